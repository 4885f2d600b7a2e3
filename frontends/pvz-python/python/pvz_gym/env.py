"""The single environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from pvz_gym import _base
from pvz_gym._base import Observation
from pvz_gym._native import Batch, Game


class PvzEnv(_base.Described, gymnasium.Env[Observation, SupportsIndex]):
    """One game after another. `gymnasium.make` builds it, and adds the limit on steps.

    Args:
        rules: "standard", "outbreak", "adventure", "siege", "battles" or "expedition".
        level: "easy", the default, "hard" or "insane". Adventure has none.
        scenario: for Adventure, a built-in scenario's id, the path of a file or its text, or a list
            of them to draw from.
        split: for Battles, "train", the default, or "test". No battle is in both.
        num_battles: for Battles, draws only from the first so many of the split.
        auto_catch: makes the best catch in each cycle, and takes catching out of the actions.
        reward: "sparse" is +1 or -1 at the end. "shaped" adds a little for each point scored.
            "stars", in Battles and Adventure, is the stars won, from 0 to 3.
        on_illegal: what an illegal action does. "warn" passes, with a warning the first time, and
            "pass" leaves the warning out. "raise" raises ValueError and changes nothing.
        scaled: gives observations as float32 from 0 to 1.
        render_mode: "ansi" or "rgb_array".
    """

    metadata = _base.METADATA

    def __init__(
        self,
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
    ) -> None:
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
        )
        self.render_mode = _base.check_render_mode(render_mode)
        self.observation_space = _base.observation_space(self._batch, scaled)
        self.action_space = gymnasium.spaces.Discrete(self._batch.action_count)

    @property
    def np_random(self) -> np.random.Generator:
        """Setting it starts a new stream of games, from a seed that is drawn from it."""
        return super().np_random

    @np_random.setter
    def np_random(self, value: np.random.Generator) -> None:
        self._np_random, self._np_random_seed = value, -1
        self._batch.reseed(self._index, _base.draw_seed(value))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts the next game of the stream that `seed` starts.

        The option `game_seed` plays that game instead, and `game` goes on from a copy of a `Game`.
        `scenario` replaces what this game and all later ones are drawn from.
        """
        options = options or {}
        _base.check_options(options, _base.RESET_OPTIONS)
        scenario = options.get("scenario")
        source = None if scenario is None else self._batch.source(scenario)
        super().reset(seed=seed)
        if seed is None and not self._batch.is_seeded(self._index):
            seed = _base.draw_seed(self.np_random)
        stream = None if seed is None else _base.stream_seed(seed)
        start = (stream, source, options.get("game_seed"), options.get("game"))
        return self._batch.reset_one(self._index, start)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes an action. `info["illegal_action"]` says whether it was replaced by a pass."""
        return self._batch.step_one(self._index, action)

    def action_masks(self) -> NDArray[np.bool_]:
        """For each action, whether it is legal."""
        return self._batch.mask(self._index)

    def game(self) -> Game:
        """A copy of the game in play."""
        return self._batch.game(self._index)

    def render(self) -> Any:
        """The board as text or as an image, as `render_mode` says."""
        if self.render_mode is None:
            return None
        return str(self.game()) if self.render_mode == "ansi" else self.game().image()
