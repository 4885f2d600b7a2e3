"""Trains MaskablePPO on some battles, and tests it and the built-in bots on those and on others."""

import argparse
import statistics
import time
from typing import Any

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn

from pvz_gym import Game
from pvz_gym.sb3 import PvzVecEnv

ENV_ID = "pvz/Battles-v0"
ROWS, LAWN_COLS = 4, 8
BLOCKS = 17  # of tiles among the actions: one for each plant, and one for the shovel
TILE, LANE, WHOLE = 16, 96, 96  # the features of each


class Lanes(BaseFeaturesExtractor):
    """Reads each tile and then each lane with one network, since the same rules hold in all."""

    def __init__(self, space: Any) -> None:
        planes, _, cols = space["planes"].shape
        super().__init__(space, ROWS * LANE + WHOLE)
        self.tile = nn.Linear(planes, TILE)
        self.lane = nn.Linear(cols * TILE, LANE)
        self.whole = nn.Linear(space["scalars"].shape[0] + LANE, WHOLE)
        self.context = nn.Linear(WHOLE, LANE)

    def forward(self, seen: dict[str, torch.Tensor]) -> torch.Tensor:
        tiles = self.tile(seen["planes"].sqrt().permute(0, 2, 3, 1)).relu()
        lanes = self.lane(tiles.flatten(2))
        whole = self.whole(torch.cat([seen["scalars"].log1p(), lanes.relu().mean(1)], 1)).relu()
        lanes = (lanes + self.context(whole)[:, None]).relu()
        return torch.cat([lanes.flatten(1), whole], 1)


class Moves(nn.Module):
    """Scores the tiles of each lane from that lane's features, and the rest from the whole."""

    def __init__(self, actions: int) -> None:
        super().__init__()
        self.tiles = nn.Linear(LANE, BLOCKS * LAWN_COLS)
        self.others = nn.Linear(WHOLE, actions - BLOCKS * ROWS * LAWN_COLS)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        lanes, whole = features.split([ROWS * LANE, WHOLE], 1)
        tiles = self.tiles(lanes.view(-1, ROWS, LANE)).view(-1, ROWS, BLOCKS, LAWN_COLS)
        others = self.others(whole)
        return torch.cat([others[:, :1], tiles.transpose(1, 2).flatten(1), others[:, 1:]], 1)


class Policy(MaskableMultiInputActorCriticPolicy):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, features_extractor_class=Lanes, net_arch=[], **kwargs)
        self.action_net = Moves(self.action_space.n)
        self.optimizer = torch.optim.Adam(self.parameters(), eps=1e-5)


def train(level: str, battles: int, minutes: float) -> MaskablePPO:
    envs = PvzVecEnv(
        ENV_ID, 256, level=level, num_battles=battles, reward="shaped", num_threads=1, scaled=False
    )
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


def agent_stars(model: MaskablePPO, level: str, split: str, battles: int) -> list[int]:
    envs = gymnasium.make_vec(ENV_ID, battles, level=level, split=split)
    seen, info = envs.reset(options={"game_seed": range(battles)})
    stars: dict[int, int] = {}
    while len(stars) < battles:
        actions, _ = model.predict(seen, action_masks=info["action_mask"], deterministic=True)
        seen, _, terminated, truncated, info = envs.step(actions)
        for index in (terminated | truncated).nonzero()[0]:
            stars.setdefault(index, int(info["stars"][index]) if terminated[index] else 0)
    return list(stars.values())


def bot_stars(bot: str, level: str, split: str, battle: int) -> int:
    game = Game("battles", level=level, split=split, seed=battle)
    moves = 0
    while game.outcome is None:
        game.play(game.ask(bot, seed=1000 * battle + moves))
        moves += 1
    return game.stars


def report(player: str, split: str, stars: list[int]) -> None:
    won = statistics.fmean(count > 0 for count in stars)
    clean = statistics.fmean(count == 3 for count in stars)
    print(
        f"{player}, {len(stars)} of {split}: {won:.1%} won, {clean:.1%} with no mower", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="hard")
    parser.add_argument("--battles", type=int, default=200, help="to train on, and to test on")
    parser.add_argument("--minutes", type=float, default=15, help="of CPU time; 0 trains no agent")
    parser.add_argument("--bots", nargs="*", default=["random", "greedy", "search"])
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)
    if args.minutes:
        model = train(args.level, args.battles, args.minutes)
        for split in ("train", "test"):
            report("agent", split, agent_stars(model, args.level, split, args.battles))
    for bot in args.bots:
        for split in ("train", "test"):
            report(bot, split, [bot_stars(bot, args.level, split, n) for n in range(args.battles)])


if __name__ == "__main__":
    main()
