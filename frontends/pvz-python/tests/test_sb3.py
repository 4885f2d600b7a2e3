"""These need PyTorch, and are skipped without it."""

import gymnasium
import numpy as np
import pytest

from helpers import assert_same, legal_choice

sb3_contrib = pytest.importorskip("sb3_contrib")

from sb3_contrib.common.maskable.utils import get_action_masks  # noqa: E402
from stable_baselines3.common.monitor import Monitor  # noqa: E402
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize  # noqa: E402

from pvz_gym.sb3 import PvzVecEnv, evaluate_model  # noqa: E402


def pair(env_id, **settings):
    ours = PvzVecEnv(env_id, 4, **settings)
    settings = {"scaled": True} | settings
    theirs = DummyVecEnv([lambda: Monitor(gymnasium.make(env_id, **settings))] * 4)
    theirs._seeds = list(ours.seed(3))
    return ours, theirs


def step(envs, actions):
    """What a step gives, less the times."""
    *result, infos = envs.step(actions)
    for info in infos:
        assert info.get("episode", {}).pop("t", 0) >= 0
    return *result, infos, envs.reset_infos


@pytest.mark.parametrize(
    ("env_id", "settings"),
    [
        ("pvz/Standard-v0", {"level": "hard", "max_episode_steps": 30}),
        ("pvz/Battles-v0", {"reward": "shaped", "scaled": False, "max_episode_steps": 30}),
    ],
)
def test_steps_agree_with_a_dummy_vec_env(env_id, settings):
    ours, theirs = pair(env_id, **settings)
    for envs in (ours, theirs):
        envs.set_options([{"game_seed": 25}, {}, {}, {}])
    assert_same((ours.reset(), ours.reset_infos), (theirs.reset(), theirs.reset_infos))

    random, endings = np.random.default_rng(0), set()
    for _ in range(200):
        assert_same(get_action_masks(ours), get_action_masks(theirs))
        actions = legal_choice(random, ours.action_masks())
        result = step(ours, actions)
        assert_same(result, step(theirs, actions))
        endings |= {info["TimeLimit.truncated"] for info in result[3] if "episode" in info}
    assert endings == {False, True}


def test_calls_agree_with_a_dummy_vec_env():
    def passes(envs):
        return step(envs, np.zeros(4, int))

    calls = [
        lambda envs: envs.set_options([{"scenario": "splash"}, {}, {"game_seed": 5}, {}]),
        lambda envs: envs.reset(),
        passes,
        lambda envs: envs.env_method("reset", indices=[0]),
        lambda envs: envs.env_method("reset", seed=9, indices=2),
        lambda envs: envs.env_method("render", indices=[3, 1]),
        lambda envs: envs.env_method("action_masks", indices=[-1]),
        lambda envs: [str(game) for game in envs.env_method("game")],
        lambda envs: envs.get_attr("np_random_seed", [1, 2]),
        lambda envs: envs.get_attr("render_mode", 0),
        lambda envs: envs.set_attr("note", "all"),
        lambda envs: envs.set_attr("note", "one", 1),
        lambda envs: envs.get_attr("note"),
        lambda envs: [envs.has_attr(name) for name in ("action_masks", "nothing")],
        lambda envs: envs.env_is_wrapped(Monitor, [0, 1]),
        lambda envs: envs.render(),
        *[passes] * 20,
    ]
    ours, theirs = pair("pvz/Adventure-v1", render_mode="rgb_array")
    for number, call in enumerate(calls):
        assert_same(call(ours), call(theirs), f"call {number}")


def test_runs_with_neighbouring_seeds_share_no_game():
    def games(seed):
        envs = PvzVecEnv("pvz/Standard-v0", 256)
        envs.seed(seed)
        envs.reset()
        return {game.seed for game in envs.batch.games()}

    assert len(games(0) | games(1)) == 512
    assert games(1) == games(1)


def test_a_rollout_keeps_normalised_observations_whole():
    envs = VecNormalize(PvzVecEnv("pvz/Battles-v0", 4))
    model = sb3_contrib.MaskablePPO("MultiInputPolicy", envs, n_steps=64, n_epochs=1, seed=0)
    assert len(model.learn(256).ep_success_buffer) == len(model.ep_info_buffer) > 0
    planes = model.rollout_buffer.observations["planes"]
    assert planes.min() < 0
    assert (planes % 1 != 0).any()


@pytest.mark.parametrize(("scaled", "normalised"), [(True, False), (False, False), (True, True)])
def test_a_model_is_evaluated_on_what_it_was_trained_on(scaled, normalised):
    envs = PvzVecEnv("pvz/Battles-v0", level="hard", split="test", scaled=scaled)
    envs = VecNormalize(envs) if normalised else envs
    model = sb3_contrib.MaskablePPO("MultiInputPolicy", envs, n_steps=64, n_epochs=1, seed=0)
    model.learn(64)
    envs.training = False
    envs.set_options({"game_seed": 4})
    expected, seen, predict = envs.reset(), [], model.predict
    model.predict = lambda it, **settings: seen.append(it) or predict(it, **settings)
    assert evaluate_model(model, numbers=[4]).refusals == 0
    assert_same(seen[0], {name: array[0] for name, array in expected.items()})
