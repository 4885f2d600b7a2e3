import json
import os
import subprocess

import numpy as np
import pytest

SHARED_IDS = ["pvz/Adventure-v1", "pvz/Battles-v0", "pvz/Expedition-v0"]
IDS = ["pvz/Standard-v0", "pvz/Outbreak-v0", "pvz/Siege-v0", *SHARED_IDS]
RULES = ["standard", "outbreak", "adventure", "siege", "battles", "expedition"]
PVZ = os.environ.get("PVZ", "pvz")

every_id = pytest.mark.parametrize("env_id", IDS)
every_rule_set = pytest.mark.parametrize("rules", RULES)


def legal_choice(random, mask):
    """A random legal action for a mask, or for each of a batch of them."""
    return ((1 + random.random(mask.shape)) * mask).argmax(axis=-1)


def play_out(env, choose, **reset):
    env.reset(**reset)
    results = [env.step(choose())]
    while not any(results[-1][2:4]):
        results.append(env.step(choose()))
    return results


def assert_same(actual, expected, path="result"):
    """Compares nested results, and the types of their arrays."""
    if isinstance(expected, dict):
        assert actual.keys() == expected.keys(), path
        for key in expected:
            assert_same(actual[key], expected[key], f"{path}[{key!r}]")
    elif isinstance(expected, tuple | list) or getattr(expected, "dtype", None) == np.object_:
        for index, pair in enumerate(zip(actual, expected, strict=True)):
            assert_same(*pair, f"{path}[{index}]")
    else:
        assert np.asarray(actual).dtype == np.asarray(expected).dtype, path
        assert np.array_equal(actual, expected), path


def named(env, observation):
    """An observation's planes and scalars, each by name."""
    env = env.unwrapped
    planes = dict(zip(env.plane_names, observation["planes"], strict=True))
    return planes, dict(zip(env.scalar_names, observation["scalars"], strict=True))


def engine(requests):
    """The replies of `pvz engine`."""
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    run = subprocess.run([PVZ, "engine"], input=lines, capture_output=True, text=True, check=True)
    return [json.loads(line) for line in run.stdout.splitlines()]
