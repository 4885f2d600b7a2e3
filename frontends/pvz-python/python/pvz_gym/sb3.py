"""The batched environment as a Stable-Baselines3 `VecEnv`. It needs the extra `pvz-gym[sb3]`."""

from collections.abc import Iterable, Sequence
from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from pvz_gym import Observation, PvzVectorEnv
from pvz_gym._base import check_options

Indices = int | Iterable[int] | None


class PvzVecEnv(VecEnv):
    """`num_envs` games of `env_id`, which takes the keywords of `gymnasium.make_vec`."""

    def __init__(self, env_id: str, num_envs: int = 1, **kwargs: Any) -> None:
        made = gymnasium.make_vec(
            env_id, num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **kwargs
        )
        self.batch = cast(PvzVectorEnv, made)
        self._actions = np.zeros(num_envs, np.int64)
        super().__init__(num_envs, made.single_observation_space, made.single_action_space)
        self.metadata = made.metadata

    def reset(self) -> Observation:
        for options in self._options:
            check_options(options, ["game_seed"])
        game_seeds = [options.get("game_seed") for options in self._options]
        observations, _ = self.batch.reset(seed=self._seeds, options={"game_seed": game_seeds})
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
        infos = [{"illegal_action": illegal} for illegal in info["illegal_action"].tolist()]
        for index in np.flatnonzero(dones):
            infos[index] = {
                "illegal_action": bool(info["final_info"]["illegal_action"][index]),
                "is_success": bool(info["final_info"]["is_success"][index]),
                "terminal_observation": info["final_obs"][index],
                "TimeLimit.truncated": not terminations[index],
            }
        return observations, rewards.astype(np.float32), dones, infos

    def action_masks(self) -> NDArray[np.bool_]:
        return self.batch.action_masks()

    def get_images(self) -> Sequence[NDArray[np.uint8]]:
        return [game.image() for game in self.batch.games()]

    def close(self) -> None:
        self.batch.close()

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        return [getattr(self.batch, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        if indices is not None:
            raise ValueError("the games of a batch share their attributes, so give no indices")
        setattr(self.batch, attr_name, value)

    def env_method(
        self, method_name: str, *args: Any, indices: Indices = None, **kwargs: Any
    ) -> list[Any]:
        """Calls a method of the batch once, and gives each environment its part of the result."""
        result = getattr(self.batch, method_name)(*args, **kwargs)
        is_split = method_name in ("action_masks", "games")
        return [result[index] if is_split else result for index in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
