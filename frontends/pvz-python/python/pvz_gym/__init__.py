"""Gymnasium environments for pvz. Importing this registers them."""

import os

import gymnasium

from pvz_gym._base import STEP_LIMITS, Observation
from pvz_gym._native import ENVIRONMENTS, VERSION, Game, scenarios, wait_for_helpers
from pvz_gym.env import PvzEnv
from pvz_gym.evaluation import evaluate
from pvz_gym.report import Rate, Report
from pvz_gym.vector import PvzVectorEnv

__all__ = [
    "Game",
    "Observation",
    "PvzEnv",
    "PvzVectorEnv",
    "Rate",
    "Report",
    "evaluate",
    "scenarios",
]
__version__ = VERSION

if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=wait_for_helpers)

for _id, _rules in ENVIRONMENTS:
    gymnasium.register(
        _id,
        entry_point="pvz_gym:PvzEnv",
        vector_entry_point="pvz_gym:PvzVectorEnv",
        max_episode_steps=STEP_LIMITS[_rules],
        kwargs={"rules": _rules},
    )
