"""The single environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from pvz_gym import _base
from pvz_gym._base import Observation
from pvz_gym._native import Game, Runner, Task


class PvzEnv(_base.Described, gymnasium.Env[Observation, SupportsIndex]):
    """One game after another. `gymnasium.make` builds it, and adds the limit on steps.

    Args:
        rules: "standard", "outbreak", "adventure" or "siege".
        level: "easy", the default, "hard" or "insane". Adventure has none.
        scenario: for Adventure, a built-in scenario's id or the path of a file.
        auto_catch: makes the best catch in each cycle, and takes catching out of the actions.
        reward: "sparse" is +1 or -1 at the end. "shaped" adds 0.01 for each point scored.
        render_mode: "ansi" or "rgb_array".
    """

    metadata = _base.METADATA

    def __init__(
        self,
        rules: str = "standard",
        *,
        level: str | None = None,
        scenario: _base.Scenario | None = None,
        auto_catch: bool = False,
        reward: str = "sparse",
        render_mode: str | None = None,
    ) -> None:
        self._task = Task(rules, level, scenario, auto_catch)
        self._runner = Runner(self._task, reward)
        self._is_seeded = False
        self.render_mode = _base.check_render_mode(render_mode)
        self.observation_space = _base.observation_space(self._task)
        self.action_space = gymnasium.spaces.Discrete(self._task.action_count)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts the next game of the stream that `seed` starts, or that of `game_seed`."""
        options = options or {}
        _base.check_options(options, ["game_seed"])
        super().reset(seed=seed)
        if seed is None and not self._is_seeded:
            seed = int(self.np_random.integers(2**63))
        stream = None if seed is None else _base.stream_seed(seed)
        started = self._runner.reset(stream, options.get("game_seed"))
        self._is_seeded = True
        return started

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes an action. An illegal one passes, and sets `info["illegal_action"]`."""
        return self._runner.step(action)

    def action_masks(self) -> NDArray[np.bool_]:
        """For each action, whether it is legal."""
        return self._runner.action_masks()

    def game(self) -> Game:
        """A copy of the game in play."""
        return self._runner.game()

    def render(self) -> Any:
        """The board as text or as an image, as `render_mode` says."""
        return _base.render(self.game(), self.render_mode) if self.render_mode else None
