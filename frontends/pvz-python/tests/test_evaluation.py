import hashlib
from collections import Counter
from pathlib import Path

import pytest

from pvz_gym import Game, Rate, evaluate
from pvz_gym._players import BOTS
from pvz_gym.evaluation import SUITES, Suite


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


def test_each_test_battle_is_played_once():
    openings = []

    def policy(game):
        if game.cycle == 0:
            openings.append(game.seed)
            assert game.seed > 3 or game == Game(
                "battles", level="hard", split="test", seed=game.seed
            )
        return 0

    report = evaluate(policy, sees="game")
    assert openings == list(range(1000))
    assert report.stars == report.baselines["pass"].stars
    assert Counter(report.kinds) == {"boss": 219, "clear": 458, "guard": 150, "hold": 173}
    assert sum(part.won.count for part in report.by_kind.values()) == report.won.count


@pytest.mark.parametrize("suite", SUITES)
@pytest.mark.parametrize(
    ("bot", "count"), [("random", 100), ("greedy", 20), ("search", 8), ("solver", 1)]
)
def test_the_stored_results_are_the_bots(suite, bot, count):
    """If this fails, run scripts/measure_baselines.py, and put its table in the manual."""
    report = evaluate(bot, suite, numbers=range(count))
    assert (report.stars, report.refusals) == (report.baselines[bot].stars, 0)


def test_the_manual_shows_the_stored_results():
    manual = (Path(__file__).parents[3] / "docs" / "learning.md").read_text(encoding="utf-8")
    heading, _, _, *rows = str(evaluate("pass")).split("\n\n")[0].splitlines()
    assert len(rows) == len(BOTS)
    for row in [heading, *rows]:
        assert " ".join(row.split()) in manual


@pytest.mark.parametrize("scaled", [False, True])
def test_a_policy_of_arrays_gets_an_observation_and_a_mask(scaled):
    def policy(observation, mask):
        assert (observation["planes"].dtype, mask.dtype) == ("float32" if scaled else "uint8", bool)
        return mask.argmin()

    report = evaluate(policy, scaled=scaled, numbers=range(20))
    assert report.stars == report.baselines["pass"].stars
    assert report.refusals > 20


def test_a_policy_cannot_play_on_the_game_that_it_is_shown():
    def policy(game):
        while game.outcome is None:
            game.play(game.ask("greedy"))
        return "go"

    report = evaluate(policy, sees="game", numbers=[0])
    assert report.stars == report.baselines["pass"].stars != report.baselines["greedy"].stars


def test_a_text_policy_can_solve_a_puzzle():
    game, prompts = Game("adventure", scenario="ladder-2"), []
    replies = iter(["add tulip 0 0", "add repeater 0 2; go", "add gust 3 2", *["go"] * 4])
    report = evaluate(
        lambda text: prompts.append(text) or next(replies), "ladder", sees="text", numbers=[1]
    )
    assert (report.clean, report.refusals, report.kinds) == (Rate(1, 1), 1, ["grade 1"])
    assert all(game.rules() in prompt for prompt in prompts)
    assert game.describe() in prompts[0]
    assert "Your reply 'add tulip 0 0' was refused. Invalid object" in prompts[1]
    assert "refused" not in prompts[2]


def test_a_text_policy_that_never_moves_has_its_turns_ended():
    prompts = []
    report = evaluate(lambda text: prompts.append(text) or "Hmm.", sees="text", numbers=range(2))
    assert report.stars == report.baselines["pass"].stars
    assert report.refusals == len(prompts)
    assert ["the turn is ended for you" in it for it in prompts[:4]] == [False] * 3 + [True]


@pytest.mark.parametrize("sees", ["text", "game"])
def test_a_policy_that_never_ends_its_turn_loses(monkeypatch, sees):
    text = """
        version = 2
        name = "Free"
        packets = ["p"]
        arrivals = [{ turn = 1, row = 0, zombie = "z" }]
        plants.peashooter = { cost = 0, recharge = 0 }
    """
    monkeypatch.setitem(SUITES, "ladder", Suite(1, lambda *_: Game("adventure", scenario=text)))
    calls = []
    report = evaluate(lambda it: calls.append(it) or "add p 0 0; shovel 0 0", "ladder", sees=sees)
    assert (report.stars, report.refusals, len(calls)) == ([0], 0, 2000)


def test_a_rate_has_wilsons_interval():
    assert [str(Rate(count, 100)) for count in (0, 17, 100)] == [
        "0.0% (0.0-3.7)",
        "17.0% (10.9-25.5)",
        "100.0% (96.3-100.0)",
    ]


def test_a_report_shows_clean_wins_first_beside_the_bots():
    heading, _, *rows = str(evaluate("pass", numbers=range(30))).splitlines()
    assert [cell.strip() for cell in heading.split("|")[3:5]] == ["clean wins", "wins"]
    assert [row.split("|")[1].strip() for row in rows[:6]] == ["your policy", *BOTS]
    assert rows[0].split("|")[2:] == rows[1].split("|")[2:]


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"policy": "clever"}, ValueError, "unknown bot 'clever'; choose from pass"),
        ({"suite": "hard"}, ValueError, "unknown suite 'hard'; choose from battles, ladder"),
        ({"sees": "words"}, ValueError, "unknown sees 'words'"),
        ({"numbers": []}, ValueError, "from 0 to 999"),
        ({"numbers": [1000]}, ValueError, "from 0 to 999"),
        ({"policy": lambda _: None, "sees": "text"}, TypeError, "must return a str"),
        ({"policy": lambda *_: 0.5}, TypeError, "integer"),
    ],
)
def test_misuse_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        evaluate(**{"policy": "pass"} | arguments)
