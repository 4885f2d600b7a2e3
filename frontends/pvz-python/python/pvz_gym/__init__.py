"""Gymnasium environments for pvz. Importing this registers them."""

import gymnasium

from pvz_gym._base import Observation
from pvz_gym._native import VERSION, Game
from pvz_gym.env import PvzEnv
from pvz_gym.vector import PvzVectorEnv

__all__ = ["Game", "Observation", "PvzEnv", "PvzVectorEnv"]
__version__ = VERSION

_STEP_LIMITS = {"standard": 1_000, "outbreak": 1_000, "adventure": 2_000, "siege": 10_000}

for _rules, _limit in _STEP_LIMITS.items():
    gymnasium.register(
        f"pvz/{_rules.capitalize()}-v0",
        entry_point="pvz_gym:PvzEnv",
        vector_entry_point="pvz_gym:PvzVectorEnv",
        max_episode_steps=_limit,
        kwargs={"rules": _rules},
    )
