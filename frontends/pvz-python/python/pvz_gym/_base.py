"""What the single and vector environments share."""

import operator
from collections.abc import Collection, Iterable, Mapping
from os import PathLike
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from pvz_gym._native import Batch

Observation: TypeAlias = dict[str, NDArray[Any]]
"""`planes`, of uint8 unless they are scaled, and `scalars`, of float32."""

Scenario: TypeAlias = str | PathLike[str]
Scenarios: TypeAlias = Scenario | Iterable[Scenario]

RENDER_MODES = ["ansi", "rgb_array"]
METADATA: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 4}
RESET_OPTIONS = ["game_seed", "scenario", "game"]
STEP_LIMITS = {
    "standard": 1_000,
    "outbreak": 1_000,
    "adventure": 2_000,
    "siege": 10_000,
    "battles": 2_000,
    "expedition": 10_000,
}


class Described:
    """Tells what the actions and observations mean."""

    _batch: Batch
    _index = 0

    @property
    def plane_names(self) -> list[str]:
        """The name of each of an observation's planes."""
        return self._batch.plane_names

    @property
    def scalar_names(self) -> list[str]:
        """The name of each of an observation's scalars."""
        return self._batch.scalar_names

    def action_to_command(self, action: SupportsIndex) -> str:
        """The command line of an action, such as "add sunflower 0 0"."""
        return self._batch.game(self._index).action_to_command(action)

    def command_to_action(self, command: str) -> int:
        """The action of a command line, such as "add s 0 0"."""
        return self._batch.game(self._index).command_to_action(command)


def observation_space(batch: Batch, scaled: bool) -> spaces.Space[Any]:
    planes = np.tile(np.array(batch.plane_highs, np.uint8)[:, None, None], batch.board_shape)
    scalars = np.array(batch.scalar_highs, np.float32)
    if scaled:
        return spaces.Dict(
            planes=spaces.Box(0, 1, planes.shape, np.float32),
            scalars=spaces.Box(0, 1, scalars.shape, np.float32),
        )
    return spaces.Dict(
        planes=spaces.Box(0, planes, dtype=np.uint8),
        scalars=spaces.Box(0, scalars, dtype=np.float32),
    )


def stream_seed(seed: SupportsIndex) -> int:
    """The 64 bits of a seed that the stream of games takes."""
    if operator.index(seed) < 0:
        raise ValueError(f"a seed cannot be negative, but got {seed}")
    return operator.index(seed) % 2**64


def draw_seed(random: np.random.Generator) -> int:
    return int(random.integers(2**63))


def check_options(options: Mapping[str, Any], known: Collection[str]) -> None:
    for name in options:
        if name not in known:
            raise ValueError(f"unknown option {name!r}; choose from {', '.join(known)}")


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"unknown render_mode {mode!r}; choose from {', '.join(RENDER_MODES)}")
    return mode
