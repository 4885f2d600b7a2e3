"""Trains MaskablePPO on the standard game, and sets its win rate beside the built-in bots'."""

import argparse
import time
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor

from pvz_gym import Game
from pvz_gym.sb3 import PvzVecEnv

ENV_ID = "pvz/Standard-v0"
TEST_SEEDS = range(1, 1001)
LANE_FEATURES = 32


class Lanes(BaseFeaturesExtractor):
    """Reads the four lanes with one small network, since the same rules hold in each."""

    def __init__(self, space: Any) -> None:
        planes, rows, cols = space["planes"].shape
        super().__init__(space, rows * LANE_FEATURES + space["scalars"].shape[0])
        self.lane = torch.nn.Sequential(
            torch.nn.Linear(planes * cols, LANE_FEATURES), torch.nn.ReLU()
        )

    def forward(self, seen: dict[str, torch.Tensor]) -> torch.Tensor:
        lanes = self.lane(seen["planes"].log1p().transpose(1, 2).flatten(2))
        return torch.cat([lanes.flatten(1), seen["scalars"].log1p()], dim=1)


def agent_win_rate(model: MaskablePPO, level: str) -> float:
    envs = gymnasium.make_vec(ENV_ID, len(TEST_SEEDS), level=level, auto_catch=True)
    seen, info = envs.reset(options={"game_seed": TEST_SEEDS})
    playing, wins = np.ones(envs.num_envs, bool), 0
    while playing.any():
        actions, _ = model.predict(seen, action_masks=info["action_mask"], deterministic=True)
        seen, _, terminated, truncated, info = envs.step(actions)
        wins += (info["is_success"] & playing).sum()
        playing &= ~(terminated | truncated)
    return wins / len(TEST_SEEDS)


def bot_win_rate(bot: str, level: str) -> float:
    wins = 0
    for seed in TEST_SEEDS:
        game = Game(level=level, seed=seed, auto_catch=True)
        while game.outcome is None:
            game.play(game.ask(bot, seed=seed))
        wins += game.outcome == "player"
    return wins / len(TEST_SEEDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="easy")
    parser.add_argument("--rounds", type=int, default=12, help="of 131,072 steps and a test")
    parser.add_argument("--bots", nargs="*", default=["random", "greedy", "search"])
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)
    model = MaskablePPO(
        "MultiInputPolicy",
        PvzVecEnv(ENV_ID, 256, level=args.level, auto_catch=True, reward="shaped"),
        learning_rate=2e-3,
        n_steps=32,
        batch_size=1024,
        n_epochs=3,
        ent_coef=0.01,
        policy_kwargs={"features_extractor_class": Lanes, "net_arch": [128]},
        seed=0,
    )
    print("steps,CPU seconds,win rate")
    for done in range(args.rounds + 1):
        if done:
            model.learn(131_072, reset_num_timesteps=False)
        rate = agent_win_rate(model, args.level)
        print(f"{model.num_timesteps},{time.process_time():.0f},{rate:.1%}", flush=True)
    for bot in args.bots:
        print(f"{bot}: {bot_win_rate(bot, args.level):.1%}", flush=True)


if __name__ == "__main__":
    main()
