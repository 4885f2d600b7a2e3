"""The environment against `pvz engine`, which reaches the game by another road."""

from collections import Counter

import gymnasium
import numpy as np
import pytest

from helpers import engine, legal_choice, named

CASES = [
    ("pvz/Standard-v0", {"level": "hard"}),
    ("pvz/Standard-v0", {"level": "insane", "auto_catch": True}),
    ("pvz/Outbreak-v0", {"level": "insane"}),
    ("pvz/Outbreak-v0", {"level": "hard", "auto_catch": True}),
    ("pvz/Siege-v0", {"level": "easy"}),
]


def word(kind):
    return kind.lower().removesuffix(" zombie")


def check_objects(planes, objects):
    suns = Counter((it["endurance"], it["row"], it["col"]) for it in objects if it["kind"] == "Sun")
    for (left, row, col), count in suns.items():
        assert planes[f"sun with {left} left"][row, col] == count
    assert sum(it.sum() for name, it in planes.items() if name.startswith("sun ")) == suns.total()

    orders, described = [], set()
    for it in objects:
        kind, tile = word(it["kind"]), (it["row"], it["col"])
        if it["role"] in ("prize", "scenery") or (kind, tile) in described:
            continue
        described.add((kind, tile))
        assert planes[kind][tile] >= 1
        own = f"{kind} " if f"{kind} age" in planes else ""
        for figure in ("endurance", "max_endurance", "age"):
            assert planes[own + figure.replace("_", " ")][tile] == it[figure]
        for status in it["statuses"]:
            assert planes[status["name"]][tile] == (status["cycles_left"] or 1)
        for name, value in it["readings"].items():
            # This reading is newer than the spaces of the `-v0` ids.
            assert name == "calls made" or planes[name][tile] == value
        carried = sum(plane[tile] for name, plane in planes.items() if name.startswith("carried"))
        assert own or carried == len(it["carried"])
        orders.append(planes[own + "order"][tile])
    assert orders == sorted(set(orders))


def check_outlook(planes, scalars, state, announced):
    assert scalars["turn"] == state["turn"]
    for name, value in state["readings"].items():
        assert scalars[name] == value
    for row, mower in enumerate(state["mowers"]):
        queue = [it for it in state["arrivals"] if it["row"] == row]
        assert (scalars[f"row {row} guarded"], scalars[f"row {row} arrivals"]) == (
            mower,
            len(queue),
        )
        for place, it in enumerate(queue[:9]):
            assert planes[f"arriving {it['zombie']}"][row, place] == 1
            assert planes["arrives in"][row, place] == it["after"] + 1

    def flagged(suffix):
        return {name.removesuffix(suffix) for name, on in scalars.items() if suffix in name and on}

    assert flagged(" in hand") == {it["plant"] for it in state["packets"]}
    assert flagged(" on offer") == set(state["offer"])
    assert flagged(" expected") == set(announced)
    for it in state["packets"]:
        for figure in ("cost", "recharge"):
            assert scalars[f"{it['plant']} {figure}"] == it[figure]


@pytest.mark.parametrize(("env_id", "settings"), CASES)
@pytest.mark.parametrize("seed", [1, 25, -7])
def test_every_step_agrees(env_id, settings, seed):
    env, random = gymnasium.make(env_id, **settings).unwrapped, np.random.default_rng(abs(seed))
    observation, info = env.reset(options={"game_seed": seed})
    results, commands = [(observation, 0, False, False, info)], []
    while not results[-1][2] and len(commands) < 150:
        mask = results[-1][4]["action_mask"].copy()
        mask[0] = 0 in env.game().legal_moves()
        is_random = "Siege" in env_id or random.random() < 0.2
        action = legal_choice(random, mask) if is_random else env.game().ask("greedy")
        commands.append(env.action_to_command(action))
        results.append(env.step(action))

    start = {"rules": env.spec.kwargs["rules"], "level": settings["level"], "seed": seed}
    opening = "catch auto" if settings.get("auto_catch") else "help"
    plays = [{"op": "play", "command": command} for command in [opening, *commands]]
    replies = engine([{"op": "new", **start}, *plays])[1:]

    announced = []
    for (observation, reward, terminated, _, info), reply in zip(results, replies, strict=True):
        state, (planes, scalars) = reply["state"], named(env, observation)
        legal = {env.action_to_command(action) for action in np.flatnonzero(info["action_mask"])}
        assert legal == {"none", *reply["legal"]}
        assert terminated == (state["outcome"] is not None)
        assert reward == {None: 0, "player": 1, "zombies": -1}[state["outcome"]]
        for name in ("coins", "cycle", "score", "has_caught"):
            assert scalars[name.replace("_", " ")] == state[name]
        assert scalars["zombies left"] == state["remaining_zombies"]
        check_objects(planes, state["objects"])
        if state["turn"] is not None:
            # A siege's observation keeps the zombies that were announced at the last pick.
            if state["offer"]:
                announced = state["foes"]
            check_outlook(planes, scalars, state, announced)


@pytest.mark.parametrize("scenario", ["last-stand", "down-the-hatch", "cold-feet"])
def test_every_step_of_a_battle_agrees(scenario):
    env = gymnasium.make("pvz/Adventure-v1", scenario=scenario).unwrapped
    results, requests = [env.reset()], [{"op": "new", "scenario": scenario}]
    while env.game().outcome is None:
        action = env.game().ask("greedy")
        requests.append({"op": "play", "command": env.action_to_command(action)})
        results.append(env.step(action))

    for (observation, *_, info), reply in zip(results, engine(requests), strict=True):
        state, (planes, scalars) = reply["state"], named(env, observation)
        legal = {env.action_to_command(action) for action in np.flatnonzero(info["action_mask"])}
        assert legal == {"none", *reply["legal"]}
        assert [scalars[it] for it in ("coins", "turn")] == [state["coins"], state["turn"]]
        for it in state["objects"]:
            kind, tile = word(it["kind"]), (it["row"], it["col"])
            own = f"{kind} " if f"{kind} order" in planes else ""
            assert (planes[kind][tile], planes[own + "endurance"][tile]) == (1, it["endurance"])
        for row in range(4):
            queue = [it["after"] + 1 for it in state["arrivals"] if it["row"] == row][:9]
            assert planes["queue 1 arrives in"][row].tolist() == queue + [0] * (9 - len(queue))
        for it in state["packets"]:
            assert scalars[f"{it['plant']} recharge"] == it["recharge"]
