"""The batched environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from pvz_gym import _base
from pvz_gym._base import Observation
from pvz_gym._native import Batch, Game, Task

Flags = NDArray[np.bool_]


class PvzVectorEnv(_base.Described, VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games that step in one call, with the GIL released. `gymnasium.make_vec` builds it.

    It returns what a `SyncVectorEnv` of `PvzEnv`s would, and takes their arguments besides these.

    Args:
        num_envs: the number of games, at most 65,536.
        max_episode_steps: the steps after which a game is truncated. None or -1 sets no limit.
        autoreset_mode: when a game that has ended is replaced.
        num_threads: the most threads that a step uses, each for at least 256 games. None allows
            one for each core.
    """

    metadata = _base.METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        rules: str = "standard",
        *,
        level: str | None = None,
        scenario: _base.Scenario | None = None,
        auto_catch: bool = False,
        reward: str = "sparse",
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        num_threads: int | None = None,
    ) -> None:
        limit = None if max_episode_steps == -1 else max_episode_steps
        for name, value in [("max_episode_steps", limit), ("num_threads", num_threads)]:
            if value is not None and value < 1:
                raise ValueError(f"{name} must be positive, not {value}")
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self._task = Task(rules, level, scenario, auto_catch)
        self._batch = Batch(
            self._task, num_envs, reward, self.autoreset_mode.value, limit, num_threads
        )
        self._has_started = False
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.num_envs = num_envs
        self.render_mode = _base.check_render_mode(render_mode)
        self.single_observation_space = _base.observation_space(self._task)
        self.single_action_space = Discrete(self._task.action_count)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts new games. Environment `i` takes `seed + i`, or its own from a list.

        The options are `game_seed`, for all or as a list, and `reset_mask`, which picks the
        environments to reset.
        """
        options = options or {}
        _base.check_options(options, ["game_seed", "reset_mask"])
        chosen = self._each("reset_mask", options.get("reset_mask", True))
        game_seeds = self._each("game_seed", options.get("game_seed"))
        if not self._has_started and not all(chosen):
            raise ResetNeeded("the first reset must be of every environment")

        starts = zip(self._streams(seed), game_seeds, strict=True)
        observations, masks = self._batch.reset(
            [start if is_chosen else None for start, is_chosen in zip(starts, chosen, strict=True)]
        )
        self._has_started = True
        illegal, won = np.zeros((2, self.num_envs), np.bool_)
        return observations, _info(masks, illegal, won, np.array(chosen, np.bool_))

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Takes an action in each game. An illegal one passes, as `info["illegal_action"]` says."""
        if not self._has_started:
            raise ResetNeeded("call reset before step")
        actions = np.asarray(actions)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            got = f"{actions.dtype} of shape {actions.shape}"
            raise ValueError(f"expected integers of shape ({self.num_envs},), but got {got}")
        seen, results, (illegal, won), final = self._batch.step(
            actions.astype(np.int64, copy=False)
        )
        (observations, masks), (rewards, terminations, truncations) = seen, results

        everyone = np.ones(self.num_envs, np.bool_)
        if not final:
            info = _info(masks, illegal, won, everyone)
        else:
            ended = terminations | truncations
            info = _info(masks, illegal & ~ended, won & ~ended, everyone)
            info |= _final_info(final, illegal & ended, won, ended)
        return observations, rewards, terminations, truncations, info

    def action_masks(self) -> Flags:
        """For each game and action, whether it is legal."""
        return self._batch.masks().view(np.bool_)

    def games(self) -> list[Game]:
        """A copy of each game in play."""
        return self._batch.games()

    def render(self) -> Any:
        """Each board as text or as an image, as `render_mode` says."""
        mode = self.render_mode
        return tuple(_base.render(game, mode) for game in self.games()) if mode else None

    def _streams(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        """The seed of each environment's stream, or None where that goes on."""
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds = self._each("seed", seed)
        if not self._has_started:
            fresh = self.np_random.integers(2**63, size=self.num_envs)
            seeds = [new if own is None else own for own, new in zip(seeds, fresh, strict=True)]
        return [None if own is None else _base.stream_seed(own) for own in seeds]

    def _each(self, name: str, value: Any) -> list[Any]:
        """A value for each environment, from one for all or from a list."""
        values = list(value) if np.iterable(value) else [value] * self.num_envs
        if len(values) != self.num_envs:
            raise ValueError(f"{name} has {len(values)} values for {self.num_envs} environments")
        return values


def _info(masks: NDArray[np.int8], illegal: Flags, won: Flags, valid: Flags) -> dict[str, Any]:
    return {
        "action_mask": masks,
        "_action_mask": valid,
        "illegal_action": illegal,
        "_illegal_action": valid.copy(),
        "is_success": won,
        "_is_success": valid.copy(),
    }


def _final_info(
    final: list[tuple[Observation, NDArray[np.int8]]], illegal: Flags, won: Flags, ended: Flags
) -> dict[str, Any]:
    """Spreads what was last seen of the games that have `ended` out over all environments."""
    observations, masks = zip(*final, strict=True)
    all_observations = np.full(len(ended), None, object)
    all_masks = np.zeros((len(ended), len(masks[0])), np.int8)
    all_observations[ended], all_masks[ended] = observations, masks
    return {
        "final_obs": all_observations,
        "_final_obs": ended,
        "final_info": _info(all_masks, illegal, won, ended.copy()),
        "_final_info": ended.copy(),
    }
