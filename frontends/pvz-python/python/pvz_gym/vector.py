"""The batched environment."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from pvz_gym import _base
from pvz_gym._base import Observation
from pvz_gym._native import Batch, Game, Source
from pvz_gym.env import PvzEnv

Flags = NDArray[np.bool_]


class PvzVectorEnv(_base.Described, VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games that step in one call, with the GIL released. `gymnasium.make_vec` builds it.

    It returns what a `SyncVectorEnv` of `PvzEnv`s would, and takes their arguments besides these.

    Args:
        num_envs: the number of games, at most 65,536.
        max_episode_steps: the steps after which a game is truncated. As in `gymnasium.make`, None
            is the limit of the environment's id, and -1 sets no limit.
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
        scenario: _base.Scenarios | None = None,
        split: str | None = None,
        num_battles: int | None = None,
        auto_catch: bool = False,
        reward: str = "sparse",
        on_illegal: str = "warn",
        scaled: bool = False,
        render_mode: str | None = None,
        max_episode_steps: int | None = -1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        num_threads: int | None = None,
    ) -> None:
        limit = _base.STEP_LIMITS.get(rules) if max_episode_steps is None else max_episode_steps
        limit = None if limit == -1 else limit
        for name, value in [("max_episode_steps", limit), ("num_threads", num_threads)]:
            if value is not None and value < 1:
                raise ValueError(f"{name} must be positive, not {value}")
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self._batch = Batch(
            rules,
            level=level,
            scenario=scenario,
            split=split,
            num_battles=num_battles,
            auto_catch=auto_catch,
            reward=reward,
            on_illegal=on_illegal,
            scaled=scaled,
            size=num_envs,
            autoreset=self.autoreset_mode.value,
            max_steps=limit,
            max_threads=num_threads,
        )
        self._has_started = False
        self._everyone = np.ones(num_envs, np.bool_)
        self._last_seeds: list[int | None] = [None] * num_envs
        self._members: dict[int, PvzEnv] = {}
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.num_envs = num_envs
        self.render_mode = _base.check_render_mode(render_mode)
        self.single_observation_space = _base.observation_space(self._batch, scaled)
        self.single_action_space = Discrete(self._batch.action_count)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    @property  # type: ignore[override]
    def np_random(self) -> tuple[np.random.Generator, ...]:
        """Each environment's generator. Setting one for all starts a new stream in each."""
        return self.get_attr("np_random")

    @np_random.setter
    def np_random(self, value: np.random.Generator) -> None:
        self.set_attr("np_random", value)

    @property
    def np_random_seed(self) -> tuple[int, ...]:  # type: ignore[override]
        """The seed of each environment's generator."""
        return self.get_attr("np_random_seed")

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts new games. Environment `i` takes `seed + i`, or its own from a list.

        The options are those of `PvzEnv.reset`, where `game_seed` and `game` may be lists with one
        for each environment, and `reset_mask`, which picks the environments to reset.
        """
        options = options or {}
        _base.check_options(options, [*_base.RESET_OPTIONS, "reset_mask"])
        chosen = np.array(self._each("reset_mask", options.get("reset_mask", True)))
        if chosen.dtype != np.bool_:
            raise TypeError(f"reset_mask must hold booleans, not {chosen.dtype}")
        if not self._has_started and not chosen.all():
            raise ResetNeeded("the first reset must be of every environment")
        if isinstance(seed, int | np.integer):
            seed = range(int(seed), int(seed) + self.num_envs)

        game_seeds, games = (self._each(key, options.get(key)) for key in ("game_seed", "game"))
        own_options = [
            options | {"game_seed": game_seed, "game": game} if is_chosen else None
            for game_seed, game, is_chosen in zip(game_seeds, games, chosen, strict=True)
        ]
        observations, masks = self._reset_each(self._each("seed", seed), own_options)
        illegal, won = np.zeros((2, self.num_envs), np.bool_)
        return observations, _info(masks, illegal, won, chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Takes an action in each game. `info["illegal_action"]` says which passed instead."""
        if not self._has_started:
            raise ResetNeeded("call reset before step")
        actions = np.asarray(actions)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            got = f"{actions.dtype} of shape {actions.shape}"
            raise ValueError(f"expected integers of shape ({self.num_envs},), but got {got}")
        seen, results, (illegal, won), endings, final = self._batch.step(
            actions.astype(np.int64, copy=False)
        )
        (observations, masks), (rewards, terminations, truncations) = seen, results

        everyone = self._everyone.copy()
        if not final:
            info = _info(masks, illegal, won, everyone)
            info |= endings
        else:
            ended = terminations | truncations
            info = _info(masks, illegal & ~ended, won & ~ended, everyone)
            info |= _final_info(final, illegal & ended, won, ended)
            info["final_info"] |= endings
        return observations, rewards, terminations, truncations, info

    def action_masks(self) -> Flags:
        """For each game and action, whether it is legal."""
        return self._batch.masks().view(np.bool_)

    def games(self) -> list[Game]:
        """A copy of each game in play."""
        return [self._batch.game(index) for index in range(self.num_envs)]

    def render(self) -> Any:
        """Each board as text or as an image, as `render_mode` says."""
        return self.call("render")

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Calls a method of each environment, or reads an attribute of each."""
        found = (getattr(self._member(index), name) for index in range(self.num_envs))
        return tuple(it(*args, **kwargs) if callable(it) else it for it in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """An attribute of each environment."""
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """Sets an attribute of each environment: to one value, or to its own from a list."""
        values = self._each(
            name, values if isinstance(values, list | tuple) else [values] * self.num_envs
        )
        for index, value in enumerate(values):
            setattr(self._member(index), name, value)

    def _member(self, index: int) -> PvzEnv:
        """One game of the batch as an environment. It is made when it is first asked for."""
        index = range(self.num_envs)[index]
        if index not in self._members:
            member = self._members[index] = PvzEnv.__new__(PvzEnv)
            member._batch, member._index = self._batch, index
            member.spec, member.render_mode = self.spec, self.render_mode
            member.observation_space = self.single_observation_space
            member.action_space = copy.deepcopy(self.single_action_space)
            gymnasium.Env.reset(member, seed=self._last_seeds[index])
        return self._members[index]

    def _reset_each(
        self, seeds: Sequence[int | None], options: Sequence[Mapping[str, Any] | None]
    ) -> tuple[Observation, NDArray[np.int8]]:
        """Resets each environment that has options, and observes all."""
        sources: dict[int, Source | None] = {id(None): None}
        starts: list[Any] = []
        entropy = np.random.default_rng()
        for index, (seed, own) in enumerate(zip(seeds, options, strict=True)):
            if own is None:
                starts.append(None)
                continue
            if id(scenario := own.get("scenario")) not in sources:
                sources[id(scenario)] = self._batch.source(scenario)
            if seed is None and not self._batch.is_seeded(index):
                seed = _base.draw_seed(entropy)
            stream = None if seed is None else _base.stream_seed(seed)
            starts.append((stream, sources[id(scenario)], own.get("game_seed"), own.get("game")))
        seen = self._batch.reset(starts)

        self._has_started = True
        for index, (seed, own) in enumerate(zip(seeds, options, strict=True)):
            if seed is not None and own is not None:
                self._last_seeds[index] = int(seed)
                if index in self._members:
                    gymnasium.Env.reset(self._members[index], seed=int(seed))
        return seen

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
