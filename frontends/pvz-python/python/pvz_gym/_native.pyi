from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Any, ClassVar, Literal, SupportsIndex, TypeAlias, final, overload

import numpy as np
from numpy.typing import NDArray

__all__ = ["ENVIRONMENTS", "VERSION", "Batch", "Game", "Source", "scenarios", "wait_for_helpers"]

_Path: TypeAlias = str | PathLike[str]
_Flags: TypeAlias = NDArray[np.bool_]
_Observation: TypeAlias = dict[str, NDArray[Any]]
_Seen: TypeAlias = tuple[_Observation, NDArray[np.int8]]
_Scenarios: TypeAlias = _Path | Iterable[_Path]
_Start: TypeAlias = tuple[int | None, Source | None, int | None, Game | None]

ENVIRONMENTS: list[tuple[str, str]]
VERSION: str

def scenarios(group: str | None = None) -> list[str]:
    """The ids of the built-in scenarios in order: all, or those of one group."""

def wait_for_helpers() -> None:
    """Waits until no thread of any batch is at work, so that the process can fork."""

@final
class Game:
    """One game as a value, for search and imitation. Its moves are the environments' actions.

    `rules` is an environment's id, such as "pvz/Battles-v0", or its name, such as "battles".
    """

    def __new__(
        cls,
        rules: str = "standard",
        *,
        level: str | None = None,
        seed: int = 0,
        scenario: _Scenarios | None = None,
        split: str | None = None,
        auto_catch: bool = False,
        scaled: bool = False,
    ) -> Game: ...
    @staticmethod
    def load(path: _Path, *, auto_catch: bool = False, scaled: bool = False) -> Game:
        """Reads a save, and gives the game as it stood."""
    @property
    def seed(self) -> int: ...
    @property
    def cycle(self) -> int: ...
    @property
    def coins(self) -> int: ...
    @property
    def score(self) -> int: ...
    @property
    def stars(self) -> int: ...
    @property
    def battles_won(self) -> int: ...
    @property
    def outcome(self) -> Literal["player", "zombies"] | None: ...
    def clone(self) -> Game:
        """An independent game that goes on in just the same way, so it knows what will be drawn."""
    def imagine(self, sample: int) -> Game:
        """A copy that looks the same, with all that is hidden drawn afresh for each `sample`."""
    def legal_moves(self) -> list[int]:
        """The actions that the game would accept, in order. There are none once it is over."""
    @overload
    def play(self, move: SupportsIndex | str, *, tell: Literal[False] = False) -> None:
        """Plays an action, or commands as they are typed at the prompt.

        If any is refused, it raises ValueError and changes nothing.
        """
    @overload
    def play(self, move: SupportsIndex | str, *, tell: Literal[True]) -> str:
        """The same, and returns what happened, in words."""
    def describe(self) -> str:
        """All that the player can know of the position, in words."""
    def rules(self) -> str:
        """The rules that hold throughout the game, and the commands that make moves, in words."""
    def key(self) -> int:
        """A number that equal games share, and others do not. It holds only in this process."""
    def __eq__(self, other: object, /) -> bool: ...
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def _solution(self) -> list[int]: ...
    def _kind(self) -> str: ...
    def ask(self, bot: str, *, seed: int = 0) -> int:
        """The action that "random", "greedy" or "search" would take. `seed` is for "random"."""
    def observation(self) -> _Observation: ...
    def action_masks(self) -> _Flags: ...
    def action_to_command(self, action: SupportsIndex) -> str: ...
    def command_to_action(self, command: str) -> int: ...
    def image(self) -> NDArray[np.uint8]: ...
    def save(self, path: _Path) -> None:
        """Writes a save, which `pvz replay` and the browser show."""
    def __copy__(self) -> Game: ...
    def __deepcopy__(self, _memo: object) -> Game: ...

@final
class Source: ...

@final
class Batch:
    def __new__(
        cls,
        rules: str,
        *,
        auto_catch: bool,
        scaled: bool,
        level: str | None,
        scenario: _Scenarios | None,
        split: str | None,
        num_battles: int | None,
        reward: str,
        on_illegal: str,
        size: int = 1,
        autoreset: str = "Disabled",
        max_steps: int | None = None,
        max_threads: int | None = None,
    ) -> Batch: ...
    @property
    def action_count(self) -> int: ...
    @property
    def board_shape(self) -> tuple[int, int]: ...
    @property
    def plane_names(self) -> list[str]: ...
    @property
    def plane_highs(self) -> list[int]: ...
    @property
    def scalar_names(self) -> list[str]: ...
    @property
    def scalar_highs(self) -> list[int]: ...
    def source(self, scenario: Any) -> Source: ...
    def reset(self, starts: Sequence[_Start | None]) -> _Seen: ...
    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[
        _Seen,
        tuple[NDArray[np.float64], _Flags, _Flags],
        tuple[_Flags, _Flags],
        dict[str, Any],
        list[_Seen],
    ]: ...
    def masks(self) -> NDArray[np.int8]: ...
    def reset_one(self, index: int, start: _Start) -> tuple[_Observation, dict[str, Any]]: ...
    def step_one(
        self, index: int, action: SupportsIndex
    ) -> tuple[_Observation, float, bool, bool, dict[str, Any]]: ...
    def mask(self, index: int) -> _Flags: ...
    def game(self, index: int) -> Game: ...
    def is_seeded(self, index: int) -> bool: ...
    def reseed(self, index: int, seed: int) -> None: ...
    def __deepcopy__(self, _memo: object) -> Batch: ...
