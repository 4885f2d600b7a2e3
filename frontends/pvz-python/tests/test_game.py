import json
import pickle
import subprocess
from pathlib import Path

import gymnasium
import pytest

from helpers import PVZ, assert_same, every_id, every_rule_set, named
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


def test_equal_games_compare_equal_and_share_a_key(tmp_path):
    def after(text, seed=1):
        game = Game("battles", level="hard", seed=seed)
        game.play(text)
        return game

    game = after("go")
    game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    for twin in (after("none"), game.clone(), pickle.loads(pickle.dumps(game)), loaded):
        assert (twin == game, twin.key()) == (True, game.key())
    others = [after("go; go"), after("go", seed=2), Game(), Game().imagine(1), Game(level="hard")]
    assert len({it.key() for it in [game, *others]}) == 6
    assert game not in [*others, "a game"]


def test_games_that_differ_only_in_their_terms_are_not_equal():
    text = 'version = 2\nname = "It"\npackets = ["p"]\n'
    text += 'arrivals = [{ turn = 3, row = 0, zombie = "z" }]\n'
    changes = ["", "sky = 5", "turns = 9", "plants.peashooter.cost = 5", "zombies.zombie.step = 1"]
    assert len({Game("adventure", scenario=text + it).key() for it in changes}) == len(changes)


@every_rule_set
@pytest.mark.parametrize("bot", ["random", "greedy", "search"])
def test_a_bot_gives_a_legal_action(rules, bot):
    game = Game(rules, seed=1, auto_catch=True)
    assert game.ask(bot) in game.legal_moves()


def test_asking_one_bot_does_not_change_the_plan_of_another():
    alone, both = (Game("battles", seed=3) for _ in range(2))
    while alone.outcome is None:
        both.ask("greedy")
        action = alone.ask("search")
        assert both.ask("search") == action
        alone.play(action)
        both.play(action)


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
        ({"rules": "battles", "seed": 3, "split": "test"}, "greedy", "Player wins!"),
        ({"rules": "expedition", "level": "hard"}, None, "Zombies win!"),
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


def played(game, moves):
    for _ in range(moves):
        game.play(game.ask("greedy"))
    return game


@every_rule_set
@pytest.mark.parametrize("auto_catch", [False, True])
def test_a_loaded_game_goes_on_and_saves_again(tmp_path, rules, auto_catch):
    settings = {"scenario": "last-stand"} if rules == "adventure" else {"level": "hard"}
    game, path = Game(rules, seed=4, auto_catch=True, **settings), tmp_path / "a game.json"
    played(game, 6).save(path)
    loaded = Game.load(path, auto_catch=auto_catch)
    assert_same(loaded.observation(), game.observation())
    played(loaded, 6).save(path)
    assert str(Game.load(path)) == str(pickle.loads(pickle.dumps(loaded))) == str(loaded)


@every_id
def test_a_game_and_its_save_have_the_spaces_of_their_id(tmp_path, env_id):
    seen, info = gymnasium.make(env_id).reset(options={"game_seed": 3})
    game = Game(env_id, seed=3)
    game.save(tmp_path / "game.json")
    for it in (game, Game.load(tmp_path / "game.json")):
        assert_same((it.observation(), it.action_masks()), (seen, info["action_mask"] == 1))


def test_a_save_of_a_later_revision_shows_its_perks_and_plays_on():
    samples = Path(__file__).parents[3] / "pvz-cli/tests/samples"
    game = Game.load(samples / "save-3-expedition-2.json")
    _, scalars = named(gymnasium.make("pvz/Expedition-v0"), game.observation())
    assert (scalars["chain held"], scalars["short-fuse held"]) == (1, 2)
    assert "Mending" in game.describe()
    assert "Gravedigger" in game.play("go", tell=True)


def test_an_unknown_id_is_named():
    with pytest.raises(ValueError, match=r"Adventure-v0.*adventure \(pvz/Adventure-v1\)"):
        Game("pvz/Adventure-v0")


def test_a_bad_save_is_named(tmp_path):
    path = tmp_path / "game.json"
    with pytest.raises(FileNotFoundError, match=r"game\.json"):
        Game.load(path)
    path.write_text("{}")
    with pytest.raises(ValueError, match=r"game\.json"):
        Game.load(path)


@pytest.mark.parametrize(
    ("env_id", "settings"),
    [
        ("pvz/Standard-v0", {"level": "hard"}),
        ("pvz/Standard-v0", {"auto_catch": True}),
        ("pvz/Battles-v0", {"rules": "expedition"}),
        ("pvz/Adventure-v1", {"rules": "battles"}),
        ("pvz/Adventure-v1", {"rules": "adventure", "scenario": "last-stand"}),
    ],
)
def test_an_environment_can_be_reset_to_a_game(env_id, settings):
    game, env = played(Game(seed=2, **settings), 5), gymnasium.make(env_id)
    before = str(game)
    env.reset(seed=0, options={"game": game})
    assert str(env.unwrapped.game()) == before
    env.step(0)
    assert str(game) == before != str(env.unwrapped.game())
    assert str(pickle.loads(pickle.dumps(env)).unwrapped.game()) == str(env.unwrapped.game())
    assert_same(env.reset(), gymnasium.make(env_id).reset(seed=0))


def test_a_game_that_does_not_fit_is_refused():
    env, over = gymnasium.make("pvz/Standard-v0"), Game()
    waited_out(over)
    for options, message in [
        ({"game": Game("siege")}, "a game of siege, and the environment plays standard"),
        ({"game": over}, "a game that is over"),
        ({"game": Game(), "game_seed": 1}, "and not both"),
    ]:
        with pytest.raises(ValueError, match=message):
            env.reset(options=options)
