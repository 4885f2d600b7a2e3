"""Times every call of pvz-gym on every environment, in steps of Gymnasium's CartPole.

Each call is made in the positions of some games of random legal moves. A bot is asked for each
move of games that it plays itself.
"""

import argparse
import copy
import pickle
import random
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

import gymnasium

from pvz_gym import Game

POSITIONS = 300
SECONDS_A_CALL = 0.05
SECONDS_A_BOT = 0.5

Position: TypeAlias = tuple[Game, int]
"""A game, and a legal action in it."""

CALLS: dict[str, Callable[[Game, int], object]] = {
    "clone": lambda game, _: game.clone(),
    "imagine": lambda game, _: game.imagine(1),
    "clone, play(action)": lambda game, action: game.clone().play(action),
    "clone, play(text)": lambda game, it: game.clone().play(game.action_to_command(it)),
    "legal_moves": lambda game, _: game.legal_moves(),
    "action_masks": lambda game, _: game.action_masks(),
    "observation": lambda game, _: game.observation(),
    "command_to_action": lambda game, it: game.command_to_action(game.action_to_command(it)),
    "stars": lambda game, _: game.stars,
    "key": lambda game, _: game.key(),
    "str": lambda game, _: str(game),
    "describe": lambda game, _: game.describe(),
    "rules": lambda game, _: game.rules(),
    "image": lambda game, _: game.image(),
    "pickle": lambda game, _: pickle.loads(pickle.dumps(game)),
    'ask("random")': lambda game, _: game.ask("random"),
}


def seconds_each(call: Callable[..., object], arguments: Sequence[tuple[Any, ...]]) -> float:
    count, start = 0, time.thread_time()
    while time.thread_time() - start < SECONDS_A_CALL:
        for each in arguments:
            call(*each)
        count += len(arguments)
    return (time.thread_time() - start) / count


def cart_pole() -> float:
    env: Any = gymnasium.make("CartPole-v1")
    env.reset(seed=1)
    actions = [(nth % 2,) for nth in range(100)]
    return seconds_each(lambda action: env.step(action)[2] and env.reset(), actions)


def games(env: Any) -> Iterator[Game]:
    env.reset(seed=1)
    while True:
        yield env.unwrapped.game()
        env.reset()


def positions(env: Any) -> list[Position]:
    found: list[Position] = []
    choose, openings = random.Random(1).choice, games(env)
    while len(found) < POSITIONS:
        game = next(openings)
        while game.outcome is None:
            found.append((game.clone(), choose(game.legal_moves())))
            game.play(found[-1][1])
    return found


def seconds_a_move(env: Any, bot: str) -> float:
    moves, openings = 0, games(env)
    next(openings).ask(bot)  # The bots study each rule set once.
    start = time.thread_time()
    while (spent := time.thread_time() - start) < SECONDS_A_BOT:
        game = next(openings)
        while game.outcome is None and time.thread_time() - start < 4 * SECONDS_A_BOT:
            game.play(game.ask(bot))
            moves += 1
    return spent / moves


def measure(env_id: str) -> dict[str, float]:
    env: Any = gymnasium.make(env_id)
    where = positions(env)
    seconds = {}
    for name, call in CALLS.items():
        seconds[name] = seconds_each(call, where)
    rules = env.spec.kwargs["rules"]
    seconds["Game()"] = seconds_each(lambda seed: Game(rules, seed=seed), [(1,), (2,), (3,)])
    seconds["make"] = seconds_each(gymnasium.make, [(env_id,)])
    seconds["reset"] = seconds_each(env.reset, [()] * 100)
    seconds["deepcopy(env)"] = seconds_each(copy.deepcopy, [(env,)])
    return seconds | {f'ask("{bot}")': seconds_a_move(env, bot) for bot in ("greedy", "search")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    every_id = [it for it in gymnasium.registry if it.startswith("pvz/")]
    parser.add_argument("ids", nargs="*", default=every_id)
    columns = {}
    for env_id in parser.parse_args().ids:
        unit = cart_pole()
        columns[env_id] = {name: it / unit for name, it in measure(env_id).items()}
    print(f"{'':20}" + "".join(f"{env_id.removeprefix('pvz/'):>15}" for env_id in columns))
    for name in next(iter(columns.values())):
        print(f"{name:20}" + "".join(f"{column[name]:15,.2f}" for column in columns.values()))


if __name__ == "__main__":
    main()
