import hashlib

import pytest

from pvz_gym.evaluation import SUITES


@pytest.mark.parametrize(
    ("suite", "expected"), [("battles", "cecef3884cc0d9d5"), ("ladder", "c9c12b699ccc8c7e")]
)
def test_the_battles_never_change(suite, expected):
    """If this fails, results can no longer be compared with those that have been published."""
    digest = hashlib.sha256()
    for number in range(SUITES[suite].size):
        game = SUITES[suite].open(number, False)
        # Passing to the end pins what the zombies do, too.
        while game.outcome is None:
            seen = game.observation()
            digest.update(seen["planes"].tobytes() + seen["scalars"].astype("<f4").tobytes())
            game.play(0)
    assert digest.hexdigest()[:16] == expected
