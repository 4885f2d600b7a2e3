"""Random legal steps a second, against Gymnasium's CartPole in the same run.

The contenders take turns, and each ratio is the median over the rounds, so that a busy machine
slows all alike. The actions are chosen beforehand and played again under the clock.
"""

import argparse
import statistics
import time
from dataclasses import dataclass, field
from typing import Any

import gymnasium
import numpy as np

import pvz_gym  # noqa: F401

SEED = 1
SINGLE_STEPS = 20_000
BATCH_STEPS = 200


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


def single(env_id: str) -> Contender:
    env: Any = gymnasium.make(env_id)
    env.action_space.seed(SEED)
    _, info = env.reset(seed=SEED)
    actions = []
    for _ in range(SINGLE_STEPS):
        actions.append(env.action_space.sample(info.get("action_mask")))
        _, _, terminated, truncated, info = env.step(actions[-1])
        if terminated or truncated:
            _, info = env.reset()
    return Contender(env_id, env, actions)


def batched(env_id: str, games: int, threads: int | None) -> Contender:
    envs = gymnasium.make_vec(env_id, games, num_threads=threads)
    random = np.random.default_rng(SEED)
    _, info = envs.reset(seed=SEED)
    actions = []
    for _ in range(BATCH_STEPS):
        masks = info["action_mask"]
        actions.append(((1 + random.random(masks.shape)) * masks).argmax(axis=1))
        *_, info = envs.step(actions[-1])
    return Contender(
        f"  x {games}, {'one thread' if threads else 'all cores'}", envs, actions, games
    )


def ratio(rates: list[float], yardstick: list[float]) -> float:
    return statistics.median(rate / base for rate, base in zip(rates, yardstick, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", default=["pvz/Standard-v0"])
    parser.add_argument("--num-envs", type=int, default=1024)
    parser.add_argument("--rounds", type=int, default=15)
    args = parser.parse_args()

    cart_pole = single("CartPole-v1")
    contenders = [cart_pole]
    for env_id in args.ids:
        contenders.append(single(env_id))
        contenders += [batched(env_id, args.num_envs, threads) for threads in (1, None)]
    for _ in range(args.rounds):
        for contender in contenders:
            contender.run()

    print(f"{'':26}{'steps/s':>12}{'ratio':>8}{'steps/CPU s':>14}{'ratio':>8}")
    for it in contenders:
        wall, cpu = (
            ratio(it.wall_rates, cart_pole.wall_rates),
            ratio(it.cpu_rates, cart_pole.cpu_rates),
        )
        print(
            f"{it.name:26}{statistics.median(it.wall_rates):12,.0f}{wall:8.1f}"
            f"{statistics.median(it.cpu_rates):14,.0f}{cpu:8.1f}"
        )


if __name__ == "__main__":
    main()
