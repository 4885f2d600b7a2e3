"""Random legal steps a second, against Gymnasium's CartPole in the same run.

The contenders take turns, and each ratio is the median over the rounds, so that a busy machine
slows all alike. The actions are chosen beforehand and played again under the clock. Under each
batch is the limit that memory sets: the rate of only making and filling arrays of the same size.
"""

import argparse
import os
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

import gymnasium
import numpy as np

import pvz_gym  # noqa: F401

SEED = 1
SINGLE_STEPS = 20_000
BATCH_STEPS = 500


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


class Arrays:
    """Stands in for a batch. Each step fills a batch's arrays `BATCH_STEPS` times over."""

    def __init__(self, bytes_a_batch: int, threads: int) -> None:
        self.shares = [bytes_a_batch // threads] * threads
        self.pool = ThreadPoolExecutor(threads)

    def reset(self, seed: int) -> None:
        pass

    def step(self, _: None) -> None:
        list(self.pool.map(self.fill, self.shares))

    @staticmethod
    def fill(size: int) -> None:
        for _ in range(BATCH_STEPS):
            # As in a batch, the last step's array is still held while the next is written.
            array = np.empty(size, np.uint8)
            array.fill(0)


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


def batched(env_id: str, settings: dict[str, Any], games: int, threads: int) -> list[Contender]:
    envs = gymnasium.make_vec(env_id, games, num_threads=threads, **settings)
    random = np.random.default_rng(SEED)
    seen, info = envs.reset(seed=SEED)
    actions = []
    for _ in range(BATCH_STEPS):
        masks = info["action_mask"]
        actions.append(((1 + random.random(masks.shape, np.float32)) * masks).argmax(axis=1))
        seen, *_, info = envs.step(actions[-1])
    size = sum(array.nbytes for array in [*seen.values(), info["action_mask"]])
    return [
        Contender(f"  x {games}, threads: {threads}", envs, actions, games),
        Contender(
            f"    only {size // games} bytes each",
            Arrays(size, threads),
            [None],
            games * BATCH_STEPS,
        ),
    ]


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
        contenders.append(single(env_id, settings))
        for threads in sorted({1, os.cpu_count() or 1}):
            contenders += batched(env_id, settings, args.num_envs, threads)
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
