"""Measures the built-in bots again, and rewrites the results that `evaluate` shows.

Run it when a bot's choices have changed. The package must be installed from this checkout.
"""

import argparse
import json
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from pvz_gym import evaluate
from pvz_gym._players import BOTS
from pvz_gym.evaluation import SUITES

FILE = Path(__file__).parents[1] / "python" / "pvz_gym" / "baselines.json"


def stars_of(bot: str, suite: str, number: int) -> str:
    return str(evaluate(bot, suite, numbers=[number]).stars[0])


def read() -> dict[str, dict[str, str]]:
    return dict(json.loads(FILE.read_text()))


def store(bot: str, suite: str, digits: str) -> None:
    stored = read()
    results = stored[suite] | {bot: digits}
    stored[suite] = {name: results[name] for name in BOTS if name in results}
    # Other threads may be reading it, and the run may be stopped at any time.
    draft = FILE.with_suffix(".new")
    draft.write_text(json.dumps(stored, indent=2) + "\n")
    draft.replace(FILE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", nargs="+", choices=BOTS, default=BOTS)
    parser.add_argument("--suites", nargs="+", choices=SUITES, default=SUITES)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="go on with a run that was stopped")
    args = parser.parse_args()

    # The bots think with the GIL released.
    pool = ThreadPoolExecutor(args.threads)
    try:
        for suite in args.suites:
            for bot in args.bots:
                digits = read()[suite].get(bot, "") if args.resume else ""
                numbers, start = range(len(digits), SUITES[suite].size), time.process_time()
                for stars in pool.map(partial(stars_of, bot, suite), numbers):
                    digits += stars
                    store(bot, suite, digits)
                print(f"{bot} on {suite}: {time.process_time() - start:.0f} s of CPU time")
    finally:
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    main()
