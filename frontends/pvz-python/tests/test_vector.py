import copy
import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import pvz_gym
from helpers import assert_same, every_id, legal_choice


@every_id
@pytest.mark.parametrize("mode", AutoresetMode)
def test_a_batch_agrees_with_single_environments(env_id, mode):
    settings = {"reward": "shaped", "on_illegal": "pass", "max_episode_steps": 30}
    if "Adventure" in env_id:
        settings |= {"scenario": "kick-off", "max_episode_steps": 14}
    if "Expedition" in env_id:
        settings |= {"scaled": True, "max_episode_steps": 20}
    batch = gymnasium.make_vec(env_id, 6, autoreset_mode=mode, **settings)
    singles = gymnasium.make_vec(env_id, 6, "sync", {"autoreset_mode": mode}, **settings)
    assert isinstance(batch, pvz_gym.PvzVectorEnv)
    assert batch.metadata["autoreset_mode"] is mode
    assert batch.observation_space == singles.observation_space
    assert batch.action_space == singles.action_space
    assert_same(batch.reset(seed=7), singles.reset(seed=7))

    random, results, expected = np.random.default_rng(0), [], []
    for _ in range(150):
        assert_same(batch.action_masks(), np.stack(singles.call("action_masks")))
        actions = legal_choice(random, batch.action_masks())
        actions[:2] = 0, random.integers(batch.single_action_space.n)
        results.append(batch.step(actions))
        expected.append(copy.deepcopy(singles.step(actions)))
        ended = results[-1][2] | results[-1][3]
        if mode is AutoresetMode.DISABLED and ended.any():
            observations, info = batch.reset(options={"reset_mask": ended})
            single_observations, single_info = singles.reset(options={"reset_mask": ended})
            assert_same(observations, single_observations)
            assert_same(info["_action_mask"], single_info["_action_mask"])

    # Comparing only now shows too that no array changed after it was returned.
    assert_same(tuple(results), tuple(expected))
    assert any(terminations.any() for _, _, terminations, _, _ in results)
    assert any(truncations.any() for _, _, _, truncations, _ in results)


def pair(env_id, **settings):
    return [gymnasium.make_vec(env_id, 3, mode, **settings) for mode in (None, "sync")]


def test_calls_and_attributes_agree_with_single_environments():
    def reset_to_game(envs):
        return envs.reset(options={"game": pvz_gym.Game("battles", seed=5)})

    def new_generators(envs):
        return envs.set_attr("np_random", [np.random.default_rng(seed) for seed in range(3)])

    calls = [
        lambda envs: envs.reset(seed=7),
        lambda envs: envs.get_attr("np_random_seed"),
        lambda envs: [random.random() for random in envs.get_attr("np_random")],
        lambda envs: envs.np_random_seed,
        lambda envs: [random.random() for random in envs.np_random],
        lambda envs: envs.call("action_to_command", 40),
        lambda envs: envs.call("step", 0),
        lambda envs: envs.call("reset", seed=3),
        lambda envs: envs.step(np.zeros(3, int)),
        lambda envs: envs.set_attr("note", ["a", "b", "c"]),
        lambda envs: envs.get_attr("note"),
        lambda envs: envs.get_attr("plane_names"),
        lambda envs: envs.render(),
        lambda envs: envs.reset(options={"scenario": pvz_gym.scenarios("ladder")}),
        lambda envs: envs.reset(seed=[1, None, 2]),
        lambda envs: envs.get_attr("np_random_seed"),
        new_generators,
        *[lambda envs: envs.step(np.zeros(3, int))] * 8,
        reset_to_game,
    ]
    batch, singles = pair("pvz/Adventure-v1", render_mode="ansi")
    for number, call in enumerate(calls):
        assert_same(call(batch), call(singles), f"call {number}")
    with pytest.raises(AttributeError):
        batch.call("nothing")
    for envs in pair("pvz/Standard-v0"):
        envs.reset()
        assert envs.render() == (None,) * 3


@pytest.mark.parametrize(("limit", "is_limited"), [(None, True), (-1, False)])
def test_the_limit_on_steps_is_read_as_for_single_environments(limit, is_limited):
    text = 'version = 1\nname = "Long"\npackets = ["p"]\ncoins = 1000000\n'
    text += 'arrivals = [{ turn = 1, row = 0, zombie = "z" }]'
    for envs in pair("pvz/Adventure-v1", scenario=text, max_episode_steps=limit):
        envs.reset(seed=0)
        commands = ("add p 0 0", "shovel 0 0")
        plant, dig = (np.array(envs.call("command_to_action", line)) for line in commands)
        truncated = [envs.step(action)[3].all() for action in [plant, dig] * 1000]
        assert truncated == [False] * 1999 + [is_limited]


def test_a_reset_mask_of_integers_is_refused():
    for envs in pair("pvz/Standard-v0"):
        envs.reset(seed=0)
        with pytest.raises((TypeError, AssertionError), match="reset_mask"):
            envs.reset(options={"reset_mask": np.array([0, 1, 2])})


def test_setting_np_random_starts_new_streams_at_any_time():
    fresh, used = (gymnasium.make_vec("pvz/Standard-v0", 3) for _ in range(2))
    used.reset(seed=1)
    for envs in (fresh, used):
        envs.np_random = np.random.default_rng(5)
        envs.reset()
    assert [game.seed for game in used.games()] == [game.seed for game in fresh.games()]


@pytest.mark.parametrize(
    ("env_id", "mode"), [("pvz/Standard-v0", "SameStep"), ("pvz/Battles-v0", "NextStep")]
)
def test_threads_change_nothing(env_id, mode):
    settings = {"level": "insane", "autoreset_mode": mode, "max_episode_steps": 14}
    one, three = (
        gymnasium.make_vec(env_id, 1601, num_threads=count, **settings) for count in (1, 3)
    )
    assert_same(three.reset(seed=0), one.reset(seed=0))
    random = np.random.default_rng(0)
    for _ in range(16):
        actions = legal_choice(random, one.action_masks())
        assert_same(three.step(actions), one.step(actions))


@pytest.mark.parametrize(
    ("env_id", "request_"),
    [
        *[
            (env_id, request)
            for env_id in ("pvz/Adventure-v1", "pvz/Battles-v0")
            for request in ({}, {"seed": 4}, {"options": {"game_seed": 3}})
        ],
        ("pvz/Adventure-v1", {"options": {"scenario": "kick-off"}}),
    ],
)
def test_a_reset_after_an_end_gets_the_game_that_it_asks_for(env_id, request_):
    # Of Battles, only the first draws its next games as soon as these end.
    eager, plain = (
        gymnasium.make_vec(env_id, 4, max_episode_steps=1, autoreset_mode=mode)
        for mode in ("NextStep", "Disabled")
    )
    for envs in (eager, plain):
        envs.reset(seed=1)
        assert envs.step([0] * 4)[3].all()
    twin = copy.deepcopy(eager)
    expected = plain.reset(**request_)
    assert_same(eager.reset(**request_), expected)
    assert_same(twin.reset(**request_), expected)


def test_an_action_far_out_of_range_is_illegal_however_the_array_is_laid_out():
    envs = gymnasium.make_vec("pvz/Standard-v0", 5, on_illegal="pass")
    actions = np.array([1, 2**16, 2**16 + 1, -1, 1 - 2**16])
    for given in (actions, actions[::-1].copy()[::-1], np.repeat(actions, 2)[::2]):
        envs.reset(seed=0)
        assert envs.step(given)[-1]["illegal_action"].tolist() == [False] + [True] * 4


def test_seeds_can_be_given_one_by_one():
    envs = gymnasium.make_vec("pvz/Standard-v0", 3)

    def seeds(**reset):
        envs.reset(**reset)
        return [game.seed for game in envs.games()]

    assert len(set(seeds())) == 3
    assert seeds(seed=[6, 5, 4]) == seeds(seed=4)[::-1]
    assert seeds(options={"game_seed": 25}) == [25, 25, 25]
    assert seeds(options={"game_seed": np.arange(3)}) == [0, 1, 2]


def test_gymnasiums_wrappers_apply():
    envs = RecordEpisodeStatistics(gymnasium.make_vec("pvz/Standard-v0", 2, render_mode="ansi"))
    _, info = envs.reset(seed=0)
    while "episode" not in info:
        *_, info = envs.step(np.zeros(2, np.uint8))
    assert set(info["episode"]["r"][info["_episode"]]) == {-1}
    assert any("Zombies win!" in board for board in envs.render())


def test_misuse_is_named_and_changes_nothing():
    envs = gymnasium.make_vec("pvz/Standard-v0", 2, max_episode_steps=1, autoreset_mode="Disabled")
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset(seed=0)
    for actions in ([0], [[0, 0]], [0.0, 1.5]):
        with pytest.raises(ValueError, match=r"expected integers of shape \(2,\)"):
            envs.step(actions)
    with pytest.raises(ValueError, match="seed has 3 values for 2 environments"):
        envs.reset(seed=[1, 2, 3])
    envs.step([0, 0])
    envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(ValueError, match="environment 1 has ended"):
        envs.step([0, 0])
    assert [game.cycle for game in envs.games()] == [0, 1]
    for size in (0, -1, 65_537):
        with pytest.raises(ValueError, match="num_envs must be from 1 to 65536"):
            gymnasium.make_vec("pvz/Standard-v0", size)


def test_a_batch_warns_once_of_illegal_actions_or_refuses_the_whole_step():
    envs = gymnasium.make_vec("pvz/Standard-v0", 2)
    envs.reset(seed=0)
    with pytest.warns(UserWarning, match="an illegal action was taken"):
        envs.step([0, -1])
    assert envs.step([-1, 0])[4]["illegal_action"].tolist() == [True, False]

    envs = gymnasium.make_vec("pvz/Standard-v0", 2, on_illegal="raise", max_episode_steps=1)
    envs.reset(seed=0)
    with pytest.raises(ValueError, match="environment 1: there is no action -1"):
        envs.step([0, -1])
    assert [game.cycle for game in envs.games()] == [0, 0]
    envs.step([0, 0])
    # A step that only resets takes no action.
    assert not envs.step([-1, -1])[4]["illegal_action"].any()


def test_a_step_lets_other_threads_run():
    envs, go, ran = gymnasium.make_vec("pvz/Standard-v0", 256), threading.Event(), []
    envs.reset(seed=0)
    # NumPy can release the GIL too, so this goes straight to the native step.
    step, actions = envs._batch.step, np.zeros(256, np.int64)
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    other.start()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        go.set()
        assert any(step(actions) and ran for _ in range(5000))
    finally:
        sys.setswitchinterval(interval)
        other.join()
