import json
import subprocess

import pytest

from helpers import PVZ, assert_same, every_rule_set
from pvz_gym import Game


def waited_out(game):
    while game.outcome is None:
        game.play(0)
    return str(game).splitlines()[1:]


def test_a_clone_shares_the_future_and_an_imagined_game_does_not():
    game = Game(level="hard", seed=25)
    game.play("add sunflower 0 0")
    imagined = [game.imagine(sample) for sample in (1, 1, 2)]
    assert_same(imagined[0].observation(), game.observation())
    first, again, second = map(waited_out, imagined)
    cloned = waited_out(game.clone())
    assert game.cycle == 1
    assert first == again != second
    assert first != cloned == waited_out(game)


def test_a_refused_move_says_why_and_changes_nothing():
    game = Game(seed=25)
    assert game.legal_moves() == list(range(1 + 4 * 32))
    game.play(1)
    with pytest.raises(ValueError, match="a Peashooter costs 50 and you have 30"):
        game.play("add p 1 0")
    with pytest.raises(ValueError, match="there is no action 161"):
        game.play(161)
    with pytest.raises(TypeError):
        game.play(1.0)
    assert (game.cycle, game.coins) == (1, 30)
    waited_out(game)
    assert (game.outcome, game.legal_moves()) == ("zombies", [])


@every_rule_set
@pytest.mark.parametrize("bot", ["random", "greedy", "search"])
def test_a_bot_gives_a_legal_action(rules, bot):
    game = Game(rules, seed=1, auto_catch=True)
    assert game.ask(bot) in game.legal_moves()


def test_an_unknown_bot_is_named():
    with pytest.raises(ValueError, match='unknown bot "clever"; choose from random'):
        Game().ask("clever")


@pytest.mark.parametrize(
    ("settings", "bot", "ending"),
    [
        ({"seed": 25}, "greedy", "Player wins!"),
        ({"rules": "outbreak", "seed": 25, "auto_catch": True}, "greedy", "Player wins!"),
        ({"rules": "adventure", "scenario": "sunshine"}, "greedy", "Player wins!"),
        ({"rules": "siege", "level": "hard"}, None, "Zombies win!"),
    ],
)
def test_pvz_replays_a_save(tmp_path, settings, bot, ending):
    game, path = Game(**settings), tmp_path / "game.json"
    while game.outcome is None:
        game.play(game.ask(bot) if bot else 0)
    game.save(path)
    assert json.loads(path.read_text())["assisted_by"] == "hint"
    replay = subprocess.run([PVZ, "replay", path], input="", capture_output=True, text=True)
    assert (replay.returncode, replay.stderr) == (0, "")
    assert ending in replay.stdout
    assert ending in str(game)


def test_an_imagined_game_is_not_saved(tmp_path):
    with pytest.raises(ValueError, match="an imagined game cannot be saved"):
        Game().imagine(1).save(tmp_path / "game.json")
    assert list(tmp_path.iterdir()) == []
