"""`Adventure-v1`, `Battles-v0` and `Expedition-v0`."""

import hashlib
import pickle

import gymnasium
import numpy as np
import pytest

import pvz_gym
from helpers import SHARED_IDS, assert_same, legal_choice, named, play_out
from pvz_gym import Game

TEXT = """
version = 2
name = "Mine"
packets = ["repeater", "gatling"]
arrivals = [{ turn = 2, row = 3, zombie = "ogre" }, { turn = 3, row = 3, zombie = "giant" }]
plants.gatling = { like = "repeater", cost = 70, damage = 2 }
zombies.ogre = { like = "giant", endurance = 1000 }
"""


def scenarios_played(env, count, **reset):
    env.reset(**reset)
    return [play_out(env, lambda: 0)[-1][4]["scenario"] for _ in range(count)]


def openings(count, **settings):
    envs = gymnasium.make_vec("pvz/Battles-v0", count, **settings)
    seen, _ = envs.reset(seed=0)
    return {it.tobytes() + more.tobytes() for it, more in zip(*seen.values(), strict=True)}


def test_the_three_share_their_spaces_and_those_stay_as_they_are():
    first, *others = (gymnasium.make(env_id).unwrapped for env_id in SHARED_IDS)

    def described(env):
        commands = [env.action_to_command(action) for action in range(env.action_space.n)]
        return "\n".join([*env.plane_names, *env.scalar_names, *commands])

    for env in others:
        assert env.observation_space == first.observation_space
        assert described(env) == described(first)
    assert len({*first.plane_names}) == len(first.plane_names)
    assert len({*first.scalar_names}) == len(first.scalar_names)
    assert hashlib.sha256(described(first).encode()).hexdigest()[:16] == "0939a336f850ff0e"


def test_the_built_in_scenarios_can_be_listed():
    groups = ["campaign", "chapter-two", "puzzle", "ladder"]
    listed = [pvz_gym.scenarios(group) for group in groups]
    assert [len(ids) for ids in listed] == [24, 12, 12, 100]
    assert pvz_gym.scenarios() == [name for ids in listed for name in ids]
    with pytest.raises(ValueError, match="choose from campaign, chapter-two, puzzle, ladder"):
        pvz_gym.scenarios("puzzles")


def test_a_scenario_is_an_id_a_path_a_text_or_a_list(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(TEXT, encoding="utf-8-sig")
    env = gymnasium.make("pvz/Adventure-v1", scenario=["ladder-3", path, TEXT])
    ordered = [play_out(env, lambda: 0, options={"game_seed": nth})[-1][4] for nth in range(3)]
    assert [info["scenario"] for info in ordered] == ["ladder-3", str(path), "Mine"]
    assert len(set(scenarios_played(env, 20, seed=0))) == 3
    with pytest.raises(TypeError, match="a scenario is an id, a path or a text, and not 3"):
        gymnasium.make("pvz/Adventure-v1", scenario=3)


def test_adventure_draws_from_the_campaign_until_a_reset_says_otherwise():
    env = gymnasium.make("pvz/Adventure-v1")
    campaign = {*pvz_gym.scenarios("campaign"), *pvz_gym.scenarios("chapter-two")}
    played = set(scenarios_played(env, 40, seed=0))
    assert played <= campaign
    assert len(played) > 15
    assert scenarios_played(env, 2, options={"scenario": "splash"}) == ["splash", "splash"]
    with pytest.raises(ValueError, match="Unknown scenario"):
        env.reset(options={"scenario": "nowhere"})
    assert scenarios_played(pickle.loads(pickle.dumps(env)), 1) == ["splash"]


def test_a_scenarios_own_kinds_take_free_places():
    env = gymnasium.make("pvz/Adventure-v1", scenario=TEXT)
    env.reset()
    action = env.unwrapped.command_to_action("add gatling 0 0")
    assert (action, env.unwrapped.action_to_command(action)) == (1, "add gatling 0 0")
    planes, scalars = named(env, env.step(action)[0])
    assert [planes[name][0, 0] for name in ("repeater", "damage", "cost")] == [1, 2, 70]
    assert [scalars[f"sunflower {it}"] for it in ("like", "cost", "recharge")] == [6, 70, 1]
    assert planes["queue 1 zombie"][3, :3].tolist() == [2, 9, 0]
    assert [scalars[f"buckethead {it}"] for it in ("like", "endurance")] == [9, 1000]


def test_an_outright_kill_has_a_small_figure():
    env = gymnasium.make(
        "pvz/Adventure-v1", scenario=TEXT.replace('"repeater", "g', '"chomper", "g')
    )
    env.reset()
    planes, scalars = named(env, env.step(env.unwrapped.command_to_action("add chomper 0 0"))[0])
    assert [planes["damage"][0, 0], scalars["chomper damage"], scalars["giant damage"]] == [30] * 3


def test_a_scenario_with_too_many_kinds_is_refused():
    names = [f"pea{nth}" for nth in range(17)]
    tables = "".join(f'plants.{name}.like = "peashooter"\n' for name in names)
    text = TEXT.replace('["repeater", "gatling"]', str(names)) + tables
    with pytest.raises(ValueError, match='"Mine" has 17 packets, and this environment has room'):
        gymnasium.make("pvz/Adventure-v1", scenario=text)


def test_each_seed_is_a_fresh_battle_and_the_splits_share_none():
    train, test = openings(2000), openings(2000, split="test")
    assert (len(train), len(test), train & test) == (2000, 2000, set())
    assert not train & openings(2000, level="hard")


def test_num_battles_limits_the_set():
    few, more = openings(500, num_battles=5), openings(500, num_battles=20)
    assert (len(few), len(more)) == (5, 20)
    assert few < more
    assert len(openings(500, num_battles=0)) == 500


def test_a_game_seed_names_a_battle_of_its_split():
    env = gymnasium.make("pvz/Battles-v0", level="hard", split="test")
    seen, _ = env.reset(options={"game_seed": 7})
    assert_same(seen, Game("battles", level="hard", split="test", seed=7).observation())


def test_a_fork_shows_both_sites_and_the_battle_remembers_its_prize():
    env = gymnasium.make("pvz/Expedition-v0")
    _, scalars = named(env, env.reset(seed=0)[0])
    assert sum(value for name, value in scalars.items() if name.endswith(" on offer")) == 3
    fork_planes, fork = named(env, env.step(0)[0])
    planes, scalars = named(env, env.step(env.unwrapped.command_to_action("visit 2"))[0])
    assert [fork[f"site 2 {it}"] for it in ("coins", "points")] == [scalars["coins"], 200]
    prizes = [name for name in scalars if name.endswith(" as prize")]
    assert [scalars[name] for name in prizes] == [fork[f"{name} of site 2"] for name in prizes]
    assert sum(scalars[name] for name in prizes) == 6
    pieces, kinds = fork_planes["site 2 piece"], list(planes.values())
    assert all(kinds[pieces[row, col] - 1][row, col] for row, col in np.argwhere(pieces))
    assert pieces.any()


@pytest.mark.parametrize("level", ["easy", "insane"])
@pytest.mark.parametrize("env_id", SHARED_IDS[1:])
def test_the_bounds_are_true(env_id, level):
    envs, random = gymnasium.make_vec(env_id, 128, level=level), np.random.default_rng(0)
    _, info = envs.reset(seed=0)
    for _ in range(100):
        seen, *_, info = envs.step(legal_choice(random, info["action_mask"]))
        assert seen in envs.observation_space
