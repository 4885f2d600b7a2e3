"""Random legal steps a second, against Gymnasium's CartPole in the same run.

The contenders take turns, and each ratio is the median over the rounds, so that a busy machine
slows all alike. The actions are chosen beforehand and played again under the clock.
"""

import argparse
import os
import random
import statistics
import time
from dataclasses import dataclass, field
from typing import Any

import gymnasium
import numpy as np

from pvz_gym import Game

SEED = 1
SINGLE_STEPS = 20_000
BATCH_STEPS = 500
SMALL_BATCH = 64


@dataclass
class Contender:
    name: str
    env: Any
    actions: list[Any]
    games: int | None = None
    wall_rates: list[float] = field(default_factory=list)
    cpu_rates: list[float] = field(default_factory=list)

    def run(self) -> None:
        step, reset = self.env.step, self.env.reset
        reset(seed=SEED)
        wall, cpu = time.perf_counter(), time.process_time()
        if self.games:
            for actions in self.actions:
                _result = step(actions)
        else:
            for action in self.actions:
                _observation, _reward, terminated, truncated, _info = step(action)
                if terminated or truncated:
                    reset()
        steps = len(self.actions) * (self.games or 1)
        self.wall_rates.append(steps / (time.perf_counter() - wall))
        self.cpu_rates.append(steps / (time.process_time() - cpu))


class Moves:
    """Stands in for an environment, and only plays its moves, on copies of its first positions."""

    def __init__(self, games: list[tuple[Game, list[int]]]) -> None:
        self.games = games
        self.copies: list[Game] = []

    def reset(self, seed: int) -> None:
        self.copies = [game.clone() for game, _ in self.games]

    def step(self, _: None) -> None:
        for game, (_opening, actions) in zip(self.copies, self.games, strict=True):
            play = game.play
            for action in actions:
                play(action)


def single(env_id: str, settings: dict[str, Any]) -> Contender:
    env: Any = gymnasium.make(env_id, **settings)
    env.action_space.seed(SEED)
    _, info = env.reset(seed=SEED)
    actions = []
    for _ in range(SINGLE_STEPS):
        actions.append(env.action_space.sample(info.get("action_mask")))
        _, _, terminated, truncated, info = env.step(actions[-1])
        if terminated or truncated:
            _, info = env.reset()
    return Contender(env_id, env, actions)


def moves_alone(env_id: str, settings: dict[str, Any]) -> Contender:
    env: Any = gymnasium.make(env_id, **settings)
    games: list[tuple[Game, list[int]]] = []
    choose, count = random.Random(SEED).choice, 0
    env.reset(seed=SEED)
    while count < SINGLE_STEPS:
        game = env.unwrapped.game()
        actions: list[int] = []
        games.append((game.clone(), actions))
        while game.outcome is None:
            actions.append(choose(game.legal_moves()))
            game.play(actions[-1])
        count += len(actions)
        env.reset()
    return Contender("  Game.play alone", Moves(games), [None], count)


def batched(env_id: str, settings: dict[str, Any], games: int, threads: int) -> Contender:
    envs = gymnasium.make_vec(env_id, games, num_threads=threads, **settings)
    generator = np.random.default_rng(SEED)
    _, info = envs.reset(seed=SEED)
    actions = []
    for _ in range(max(BATCH_STEPS, SINGLE_STEPS // games)):
        masks = info["action_mask"]
        actions.append(((1 + generator.random(masks.shape, np.float32)) * masks).argmax(axis=1))
        *_, info = envs.step(actions[-1])
    return Contender(f"  x {games}, threads: {threads}", envs, actions, games)


def ratio(rates: list[float], yardstick: list[float]) -> float:
    return statistics.median(rate / base for rate, base in zip(rates, yardstick, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", default=["pvz/Standard-v0", "pvz/Battles-v0"])
    parser.add_argument("--num-envs", type=int, default=1024)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--level")
    parser.add_argument("--scaled", action="store_true")
    args = parser.parse_args()
    settings = {"level": args.level, "scaled": args.scaled}

    cart_pole = single("CartPole-v1", {})
    contenders = [cart_pole]
    for env_id in args.ids:
        contenders += [single(env_id, settings), moves_alone(env_id, settings)]
        contenders.append(batched(env_id, settings, SMALL_BATCH, 1))
        for threads in sorted({1, os.cpu_count() or 1}):
            contenders.append(batched(env_id, settings, args.num_envs, threads))
    for _ in range(args.rounds):
        for contender in contenders:
            contender.run()

    print(f"{'':28}{'steps/s':>12}{'ratio':>8}{'steps/CPU s':>14}{'ratio':>8}")
    for it in contenders:
        wall, cpu = (
            ratio(it.wall_rates, cart_pole.wall_rates),
            ratio(it.cpu_rates, cart_pole.cpu_rates),
        )
        print(
            f"{it.name:28}{statistics.median(it.wall_rates):12,.0f}{wall:8.1f}"
            f"{statistics.median(it.cpu_rates):14,.0f}{cpu:8.1f}"
        )


if __name__ == "__main__":
    main()
