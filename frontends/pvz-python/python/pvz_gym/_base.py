"""What the single and vector environments share."""

import operator
from collections.abc import Collection, Mapping
from os import PathLike
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from pvz_gym._native import Game, Task

Observation: TypeAlias = dict[str, NDArray[Any]]
"""`planes`, of uint8, and `scalars`, of float32."""

Frame: TypeAlias = str | NDArray[np.uint8]
Scenario: TypeAlias = str | PathLike[str]

RENDER_MODES = ["ansi", "rgb_array"]
METADATA: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 4}


class Described:
    """Tells what the actions and observations of a task mean."""

    _task: Task

    @property
    def plane_names(self) -> list[str]:
        """The name of each of an observation's planes."""
        return self._task.plane_names

    @property
    def scalar_names(self) -> list[str]:
        """The name of each of an observation's scalars."""
        return self._task.scalar_names

    def action_to_command(self, action: SupportsIndex) -> str:
        """The command line of an action, such as "add sunflower 0 0"."""
        return self._task.action_to_command(action)

    def command_to_action(self, command: str) -> int:
        """The action of a command line, such as "add s 0 0"."""
        return self._task.command_to_action(command)


def observation_space(task: Task) -> spaces.Space[Any]:
    highs = np.frombuffer(task.plane_highs, np.uint8)
    planes = np.tile(highs[:, None, None], task.board_shape)
    return spaces.Dict(
        planes=spaces.Box(0, planes, dtype=np.uint8),
        scalars=spaces.Box(0, task.scalar_high, (len(task.scalar_names),), np.float32),
    )


def stream_seed(seed: SupportsIndex) -> int:
    """The 64 bits of a seed that the stream of games takes."""
    if operator.index(seed) < 0:
        raise ValueError(f"a seed cannot be negative, but got {seed}")
    return operator.index(seed) % 2**64


def check_options(options: Mapping[str, Any], known: Collection[str]) -> None:
    for name in options:
        if name not in known:
            raise ValueError(f"unknown option {name!r}; choose from {', '.join(known)}")


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"unknown render_mode {mode!r}; choose from {', '.join(RENDER_MODES)}")
    return mode


def render(game: Game, mode: str) -> Frame:
    return str(game) if mode == "ansi" else game.image()
