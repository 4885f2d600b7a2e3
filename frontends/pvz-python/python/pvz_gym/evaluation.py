"""One way to measure a policy, so that results can be compared."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from importlib import resources
from typing import Any, Literal, TypeVar

from pvz_gym._native import Game
from pvz_gym._players import BOTS, BY_SIGHT
from pvz_gym.report import Report

T = TypeVar("T")

BASELINES = resources.files("pvz_gym") / "baselines.json"
"""For each suite and bot, the stars that it won in each battle that it has played, in order."""


@dataclass(frozen=True)
class Suite:
    size: int
    open: Callable[[int, bool], Game]
    """Gives the battle with a number, scaled or not."""


def _test_battle(number: int, scaled: bool) -> Game:
    return Game("pvz/Battles-v0", level="hard", split="test", seed=number, scaled=scaled)


def _puzzle(number: int, scaled: bool) -> Game:
    return Game("pvz/Adventure-v1", scenario=f"ladder-{number + 1}", seed=number, scaled=scaled)


SUITES = {"battles": Suite(1000, _test_battle), "ladder": Suite(100, _puzzle)}


def evaluate(
    policy: Callable[..., Any] | str,
    suite: str = "battles",
    *,
    sees: Literal["arrays", "text", "game"] = "arrays",
    scaled: bool = False,
    numbers: Iterable[int] | None = None,
) -> Report:
    """Plays each battle of a suite once. Print the report to see it beside the built-in bots.

    A battle that is not over after 2,000 calls of the policy counts as lost.

    Args:
        policy: a function, or one of the bots "pass", "random", "greedy", "search" and "solver".
        suite: "battles" is the first 1,000 HARD battles of the test split. "ladder" is the 100
            puzzles of the ladder.
        sees: what the function is given. With "arrays" it takes an observation and a boolean mask,
            and returns an action. With "game" it takes a copy of the `Game`, and returns an action
            or a command. For both, a refused move ends the turn. With "text" it takes the rules and
            the position in words, and returns commands. It is told why one was refused, and three
            refusals in a row end the turn.
        scaled: whether observations are scaled. It must be as it was in training.
        numbers: the battles to play, counted from 0, if not all. The bots are shown on the same.
    """
    battles, by_sight = _chosen("suite", suite, SUITES), _chosen("sees", sees, BY_SIGHT)
    player = _chosen("bot", policy, BOTS) if isinstance(policy, str) else partial(by_sight, policy)
    numbers = list(range(battles.size) if numbers is None else dict.fromkeys(numbers))
    if not numbers or any(number not in range(battles.size) for number in numbers):
        raise ValueError(f"numbers must hold some of the numbers from 0 to {battles.size - 1}")

    kinds, stars, refusals = [], [], 0
    for number in numbers:
        game = battles.open(number, scaled)
        kinds.append(game._kind())
        refusals += player(game)
        stars.append(game.stars)
    baselines = {}
    for bot, digits in json.loads(BASELINES.read_text())[suite].items():
        known = [it for it in zip(numbers, kinds, strict=True) if it[0] < len(digits)]
        if known:
            own_numbers, own_kinds = zip(*known, strict=True)
            own_stars = [int(digits[number]) for number in own_numbers]
            baselines[bot] = Report(list(own_numbers), list(own_kinds), own_stars)
    return Report(numbers, kinds, stars, refusals, baselines)


def _chosen(what: str, name: str, known: Mapping[str, T]) -> T:
    if name not in known:
        raise ValueError(f"unknown {what} {name!r}; choose from {', '.join(known)}")
    return known[name]
