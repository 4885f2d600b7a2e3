"""The batched environment as a Stable-Baselines3 `VecEnv`. It needs the extra `pvz-gym[sb3]`."""

import time
from collections.abc import Iterable, Sequence
from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.base_class import BaseAlgorithm
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import VecEnv

from pvz_gym import Observation, PvzVectorEnv, Report, evaluate
from pvz_gym._base import RESET_OPTIONS, check_options, draw_seed

Indices = int | Iterable[int] | None


class PvzVecEnv(VecEnv):
    """`num_envs` games of `env_id`, which takes the keywords of `gymnasium.make_vec`.

    It behaves as a `DummyVecEnv` of such environments does, with a `Monitor` around each, except
    for `seed`. It is scaled unless told otherwise, because a rollout keeps the type of the
    observation space, and would cut what `VecNormalize` makes of uint8 down to whole numbers.
    """

    def __init__(
        self, env_id: str, num_envs: int = 1, *, scaled: bool = True, **kwargs: Any
    ) -> None:
        made = gymnasium.make_vec(
            env_id, num_envs, autoreset_mode=AutoresetMode.SAME_STEP, scaled=scaled, **kwargs
        )
        self.batch = cast(PvzVectorEnv, made)
        self._actions = np.zeros(num_envs, np.int64)
        self._returns, self._lengths = np.zeros(num_envs), np.zeros(num_envs, np.int64)
        self._start_time = time.time()
        super().__init__(num_envs, made.single_observation_space, made.single_action_space)
        self.metadata = made.metadata

    def seed(self, seed: int | None = None) -> Sequence[int | None]:
        """Draws each environment's seed for the next reset from `seed`, and returns them.

        With the usual `seed + i`, runs with seeds 0 and 1 would share all but one of their streams.
        """
        random = np.random.default_rng(seed)
        self._seeds: list[int | None] = [draw_seed(random) for _ in range(self.num_envs)]
        return self._seeds

    def reset(self) -> Observation:
        options = [own or {} for own in self._options]
        for own in options:
            check_options(own, RESET_OPTIONS)
        observations, masks = self.batch._reset_each(self._seeds, options)
        self.reset_infos = [_opening_info(mask) for mask in masks]
        self._returns[:] = self._lengths[:] = 0
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self._actions = actions

    def step_wait(
        self,
    ) -> tuple[Observation, NDArray[np.float32], NDArray[np.bool_], list[dict[str, Any]]]:
        observations, rewards, terminations, truncations, info = self.batch.step(self._actions)
        dones = terminations | truncations
        self._returns += rewards
        self._lengths += 1
        infos = [
            {
                "action_mask": mask,
                "illegal_action": illegal,
                "is_success": False,
                "TimeLimit.truncated": False,
            }
            for mask, illegal in zip(
                info["action_mask"], info["illegal_action"].tolist(), strict=True
            )
        ]
        for index in np.flatnonzero(dones).tolist():
            self.reset_infos[index] = _opening_info(info["action_mask"][index].copy())
            infos[index] = _part(info["final_info"], index) | {
                "terminal_observation": info["final_obs"][index],
                "TimeLimit.truncated": not terminations[index],
                "episode": self._take_statistics(index),
            }
        return observations, rewards.astype(np.float32), dones, infos

    def action_masks(self) -> NDArray[np.bool_]:
        return self.batch.action_masks()

    def get_images(self) -> Sequence[NDArray[np.uint8]]:
        return [game.image() for game in self.batch.games()]

    def close(self) -> None:
        self.batch.close()

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        """An attribute of each environment, or else that of the batch."""
        members = (self.batch._member(index) for index in self._get_indices(indices))
        return [getattr(it if hasattr(it, attr_name) else self.batch, attr_name) for it in members]

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        for index in self._get_indices(indices):
            setattr(self.batch._member(index), attr_name, value)

    def env_method(
        self, method_name: str, *args: Any, indices: Indices = None, **kwargs: Any
    ) -> list[Any]:
        chosen = list(self._get_indices(indices))
        if method_name in ("action_masks", "games"):
            # The batch gives them all in one call, and MaskablePPO asks at every step.
            result = getattr(self.batch, method_name)(*args, **kwargs)
            return [result[index] for index in chosen]
        results = [method(*args, **kwargs) for method in self.get_attr(method_name, chosen)]
        if method_name == "reset":
            self._returns[chosen] = self._lengths[chosen] = 0
        return results

    def env_is_wrapped(self, wrapper_class: type, indices: Indices = None) -> list[bool]:
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

    def _take_statistics(self, index: int) -> dict[str, float]:
        statistics = {
            "r": round(float(self._returns[index]), 6),
            "l": int(self._lengths[index]),
            "t": round(time.time() - self._start_time, 6),
        }
        self._returns[index] = self._lengths[index] = 0
        return statistics


def evaluate_model(
    model: BaseAlgorithm, suite: str = "battles", *, numbers: Iterable[int] | None = None
) -> Report:
    """`pvz_gym.evaluate` for a model's likeliest actions, with observations as it was trained on.

    A model that was trained under `VecNormalize` must still have that environment.
    """
    normalizer = model.get_vec_normalize_env()

    def policy(observation: Observation, mask: NDArray[np.bool_]) -> int:
        seen = observation if normalizer is None else normalizer.normalize_obs(observation)
        masking = {"action_masks": mask} if isinstance(model, MaskablePPO) else {}
        return int(model.predict(seen, deterministic=True, **masking)[0])

    scaled = model.observation_space["planes"].dtype != np.uint8
    return evaluate(policy, suite, scaled=scaled, numbers=numbers)


def _opening_info(mask: NDArray[np.int8]) -> dict[str, Any]:
    return {"action_mask": mask, "illegal_action": False, "is_success": False}


def _part(info: dict[str, Any], index: int) -> dict[str, Any]:
    """One environment's own part of a batch's info."""
    keys = (key for key in info if not key.startswith("_") and info[f"_{key}"][index])
    return {
        key: info[key].item(index) if info[key].ndim == 1 else info[key][index].copy()
        for key in keys
    }
