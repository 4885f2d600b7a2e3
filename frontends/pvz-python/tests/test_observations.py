import pickle

import gymnasium
import numpy as np
import pytest

import pvz_gym
from helpers import named

SCENARIO = '''
version = 1
name = "Mine"
turns = 100
packets = ["gatling"]
lawn = """
sunflower . . . . . . .
shrub . . . . . . .
. . . . . . . .
. . . . . . . .
"""
arrivals = [{ turn = 90, row = 3, zombie = "boss", count = 20 }]

[plants.gatling]
like = "repeater"
cost = 70

[plants.shrub]
like = "wall-nut"
endurance = 1000

[zombies.boss]
like = "zombie"
'''


@pytest.fixture
def scenario(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(SCENARIO)
    return path


def test_steps_in_tells_who_moves_next():
    env, steps = gymnasium.make("pvz/Standard-v0", level="insane"), 0
    for seed in range(10):
        before, _ = named(env, env.reset(seed=seed)[0])
        while not (result := env.step(0))[2]:
            after, _ = named(env, result[0])
            for row, col in np.argwhere(before["pace"]):
                has_stayed = after["order"][row, col] == before["order"][row, col]
                is_due, is_free = before["steps in"][row, col] == 1, col > 0
                is_free = is_free and not before["order"][row, col - 1]
                assert has_stayed != is_due or (is_due and not is_free)
                steps += not has_stayed
            before = after
    assert steps > 100


def test_sky_sun_in_counts_down_to_the_sun():
    env = gymnasium.make("pvz/Standard-v0")
    seen = [named(env, env.reset(seed=0)[0])] + [named(env, env.step(0)[0]) for _ in range(6)]
    assert [scalars["sky sun in"] for _, scalars in seen] == [5, 4, 3, 2, 1, 5, 4]
    assert [planes["sun with 10 left"].sum() for planes, _ in seen] == [0, 0, 0, 0, 0, 1, 0]


def test_every_arrival_of_a_built_in_scenario_is_shown():
    env = gymnasium.make("pvz/Adventure-v1")
    for scenario in pvz_gym.scenarios():
        planes, scalars = named(env, env.reset(options={"scenario": scenario})[0])
        shown = sum((plane > 0).sum() for name, plane in planes.items() if "arrives in" in name)
        assert shown == scalars["zombies left"], scenario


def test_a_files_own_kinds_are_shown_and_pickled(scenario):
    env = gymnasium.make("pvz/Adventure-v1", scenario=scenario)
    env.reset()
    observation = env.step(env.unwrapped.command_to_action("add gatling 3 2"))[0]
    planes, scalars = named(env, observation)
    assert (planes["repeater"][2, 3], scalars["coins"], scalars["repeater cost"]) == (1, 30, 70)
    assert (planes["wall-nut"][1, 0], planes["endurance"][1, 0]) == (1, 255)
    assert planes["queue 3 arrives in"][3, :3].tolist() == [90, 90, 0]
    assert scalars["row 3 arrivals"] == 20

    pickled = pickle.dumps(env)
    scenario.unlink()
    assert str(pickle.loads(pickled).unwrapped.game()) == str(env.unwrapped.game())


def test_a_great_age_keeps_its_phase(scenario):
    env = gymnasium.make("pvz/Adventure-v1", scenario=str(scenario))
    env.reset()
    ages = [named(env, env.step(0)[0])[0]["age"][0, 0] for _ in range(61)]
    assert ages[-3:] == [236, 120, 124]


def test_a_bad_file_is_named(scenario):
    scenario.write_text(SCENARIO.replace("cost = 70", "cots = 70"))
    with pytest.raises(ValueError, match=r"mine\.toml, line 16"):
        gymnasium.make("pvz/Adventure-v1", scenario=scenario)
    scenario.write_text(" " * 300_000)
    with pytest.raises(ValueError, match="over the limit of 256 KiB"):
        gymnasium.make("pvz/Adventure-v1", scenario=scenario)
    with pytest.raises(FileNotFoundError, match=r"absent\.toml"):
        gymnasium.make("pvz/Adventure-v1", scenario=scenario.with_name("absent.toml"))
    with pytest.raises(OSError, match="not a regular file"):
        gymnasium.make("pvz/Adventure-v1", scenario=scenario.parent)


def test_pace_and_steps_in_count_chill():
    text = """
        version = 1
        name = "Cold"
        packets = ["snow-pea"]
        arrivals = [{ turn = 1, row = 0, zombie = "buckethead" }]
        zombies.buckethead.endurance = 50
    """
    env = gymnasium.make("pvz/Adventure-v1", scenario=text)
    env.reset()
    env.step(env.unwrapped.command_to_action("add snow-pea 0 0"))
    planes = [named(env, env.step(0)[0])[0] for _ in range(5)][1:]
    seen = [(it["buckethead"][0].argmax(), it["pace"].max(), it["steps in"].max()) for it in planes]
    assert seen == [(7, 8, 5), (7, 8, 1), (6, 8, 5), (6, 8, 1)]


def test_a_siege_still_shows_the_announced_zombies_after_the_pick():
    env = gymnasium.make("pvz/Siege-v0")
    before, after = named(env, env.reset(seed=0)[0])[1], named(env, env.step(0)[0])[1]
    expected = [name for name in before if name.endswith(" expected") and before[name]]
    assert expected
    assert (after["must choose"], [after[name] for name in expected]) == (0, [1] * len(expected))
