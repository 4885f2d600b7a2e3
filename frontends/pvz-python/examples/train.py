"""Trains MaskablePPO on the HARD training split, and evaluates it on the test split."""

import argparse
import statistics
import time
from typing import Any

import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn

from pvz_gym.sb3 import PvzVecEnv, evaluate_model

ROWS, LAWN_COLS = 4, 8
BLOCKS = 17  # of tiles among the actions: one for each plant, and one for the shovel
TILE, ROW, WHOLE = 16, 96, 96  # the features of each


class Rows(BaseFeaturesExtractor):
    """Reads each tile and then each row with one network, since the same rules hold in all."""

    def __init__(self, space: Any) -> None:
        planes, _, cols = space["planes"].shape
        super().__init__(space, ROWS * ROW + WHOLE)
        self.tile = nn.Linear(planes, TILE)
        self.row = nn.Linear(cols * TILE, ROW)
        self.whole = nn.Linear(space["scalars"].shape[0] + ROW, WHOLE)
        self.context = nn.Linear(WHOLE, ROW)

    def forward(self, seen: dict[str, torch.Tensor]) -> torch.Tensor:
        tiles = self.tile(seen["planes"].permute(0, 2, 3, 1)).relu()
        rows = self.row(tiles.flatten(2))
        whole = self.whole(torch.cat([seen["scalars"], rows.relu().mean(1)], 1)).relu()
        rows = (rows + self.context(whole)[:, None]).relu()
        return torch.cat([rows.flatten(1), whole], 1)


class Moves(nn.Module):
    """Scores the tiles of each row from that row's features, and the rest from the whole."""

    def __init__(self, actions: int) -> None:
        super().__init__()
        self.tiles = nn.Linear(ROW, BLOCKS * LAWN_COLS)
        self.others = nn.Linear(WHOLE, actions - BLOCKS * ROWS * LAWN_COLS)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        rows, whole = features.split([ROWS * ROW, WHOLE], 1)
        tiles = self.tiles(rows.view(-1, ROWS, ROW)).view(-1, ROWS, BLOCKS, LAWN_COLS)
        others = self.others(whole)
        return torch.cat([others[:, :1], tiles.transpose(1, 2).flatten(1), others[:, 1:]], 1)


class Policy(MaskableMultiInputActorCriticPolicy):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, features_extractor_class=Rows, net_arch=[], **kwargs)
        self.action_net = Moves(self.action_space.n)
        self.optimizer = torch.optim.Adam(self.parameters(), eps=1e-5)


def train(minutes: float) -> MaskablePPO:
    envs = PvzVecEnv("pvz/Battles-v0", 256, level="hard", reward="stars", num_threads=1)
    settings = {"n_steps": 32, "batch_size": 512, "n_epochs": 2, "ent_coef": 0.005}
    budget, start = 60 * minutes, time.process_time()

    def left() -> float:
        return 1 - (time.process_time() - start) / budget

    model = MaskablePPO(Policy, envs, lambda _: 2e-3 * max(left(), 0), seed=0, **settings)
    # A round takes a few seconds, and the last one must end within the budget.
    while left() * budget > 15:
        model.learn(32_768, reset_num_timesteps=False)
        wins = statistics.fmean(model.ep_success_buffer)
        print(f"{model.num_timesteps:,} steps: {wins:.0%} of the last games won", flush=True)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=8, help="of CPU time to train for")
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)
    print(evaluate_model(train(args.minutes)))


if __name__ == "__main__":
    main()
