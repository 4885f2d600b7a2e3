"""These need PyTorch, and are skipped without it."""

import gymnasium
import numpy as np
import pytest

from helpers import assert_same, legal_choice

sb3_contrib = pytest.importorskip("sb3_contrib")

from sb3_contrib.common.maskable.utils import get_action_masks  # noqa: E402
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor  # noqa: E402

from pvz_gym.sb3 import PvzVecEnv  # noqa: E402


def test_the_adapter_agrees_with_a_dummy_vec_env():
    settings = {"level": "hard", "max_episode_steps": 30}
    ours = PvzVecEnv("pvz/Standard-v0", 4, **settings)
    theirs = DummyVecEnv([lambda: gymnasium.make("pvz/Standard-v0", **settings)] * 4)
    for envs in (ours, theirs):
        envs.seed(3)
        envs.set_options([{"game_seed": 25}, {}, {}, {}])
    assert_same(ours.reset(), theirs.reset())

    random, truncations = np.random.default_rng(0), set()
    for _ in range(200):
        assert_same(get_action_masks(ours), get_action_masks(theirs))
        actions = legal_choice(random, ours.action_masks())
        (*result, infos), (*expected, expected_infos) = ours.step(actions), theirs.step(actions)
        assert_same(tuple(result), tuple(expected))
        for info, expected_info in zip(infos, expected_infos, strict=True):
            assert_same(info, {key: expected_info[key] for key in info})
            truncations.add(info.get("TimeLimit.truncated"))
    assert truncations == {None, False, True}


def test_maskable_ppo_learns_from_it():
    envs = VecMonitor(PvzVecEnv("pvz/Standard-v0", 4))
    model = sb3_contrib.MaskablePPO("MultiInputPolicy", envs, n_steps=128, n_epochs=1, seed=0)
    assert len(model.learn(512).ep_success_buffer) > 0
