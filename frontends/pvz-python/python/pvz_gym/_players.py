"""The ways in which a policy or a bot plays one battle of an evaluation."""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any, SupportsIndex, TypeAlias

from pvz_gym._base import STEP_LIMITS
from pvz_gym._native import Game

Player: TypeAlias = Callable[[Game], int]
"""Plays a game to its end or to the step limit, and returns how many of its moves were refused."""

PASS = 0
MOST_STEPS = STEP_LIMITS["battles"]
MOST_REFUSALS_IN_A_ROW = 3
REQUEST = "Reply with one or more commands, and nothing else.\n"


def by_moves(choose: Callable[[Game], SupportsIndex | str], game: Game) -> int:
    """A refused move passes, as it does in an environment."""
    refusals = 0
    for _ in range(MOST_STEPS):
        if game.outcome is not None:
            break
        move = choose(game)
        try:
            game.play(move)
        except ValueError:
            refusals += 1
            game.play(PASS)
    return refusals


def by_arrays(policy: Callable[..., Any], game: Game) -> int:
    return by_moves(lambda it: operator.index(policy(it.observation(), it.action_masks())), game)


def by_game(policy: Callable[..., Any], game: Game) -> int:
    return by_moves(lambda it: policy(it.clone()), game)


def by_text(policy: Callable[..., Any], game: Game) -> int:
    """Each prompt stands alone, and tells what came of the last reply."""
    rules, news, refusals, in_a_row = game.rules(), "", 0, 0
    for _ in range(MOST_STEPS):
        if game.outcome is not None:
            break
        reply = policy("\n".join(filter(None, [rules, news, game.describe(), REQUEST])))
        if not isinstance(reply, str):
            raise TypeError(f"a policy that sees text must return a str, and not {reply!r}")
        try:
            news, in_a_row = game.play(reply, tell=True), 0
        except ValueError as error:
            refusals, in_a_row = refusals + 1, in_a_row + 1
            news = f"Your reply {reply[:200]!r} was refused. {error}\n"
        if in_a_row == MOST_REFUSALS_IN_A_ROW:
            news += f"That makes {in_a_row} refusals in a row, so the turn is ended for you.\n"
            news, in_a_row = news + game.play(PASS, tell=True), 0
    return refusals


def _asking(bot: str, game: Game) -> int:
    return by_moves(lambda it: it.ask(bot, seed=it.seed), game)


def _solving(game: Game) -> int:
    """Where the solver finds no win, it passes."""
    actions = iter(game._solution())
    return by_moves(lambda _: next(actions, PASS), game)


BOTS: dict[str, Player] = {
    "pass": partial(by_moves, lambda _: PASS),
    "random": partial(_asking, "random"),
    "greedy": partial(_asking, "greedy"),
    "search": partial(_asking, "search"),
    "solver": _solving,
}
BY_SIGHT = {"arrays": by_arrays, "text": by_text, "game": by_game}
