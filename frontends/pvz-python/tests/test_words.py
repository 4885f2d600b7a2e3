"""Games that are read and played in words."""

import re

import gymnasium
import pytest

from helpers import engine, every_rule_set, named
from pvz_gym import Game

BATTLE = """
version = 2
name = "Mine"
coins = 200
packets = ["peashooter", "wall-nut"]
perks = ["thorns"]
lawn = '''
sunflower . . . . . . .
. . . . . . . buckethead
. . . . . . . .
. . . . . . . .
'''
arrivals = [{ turn = 9, row = 3, zombie = "balloon", count = 2 }]
"""


def test_a_description_has_the_lawn_the_hand_the_perks_and_what_each_does():
    text = Game("adventure", scenario=BATTLE).describe()
    for phrase in [
        "Row 0: Sunflower at column 0, endurance 1 of 1.",
        "at column 7, endurance 8 of 8, next step in",
        "Coming in 8 turns: 2 Balloon Zombies in row 3.",
        "You have 200 suncoins",
        "Peashooter (p): cost 50",
        "Sunflower (s): cost",
        "Thorns: ",
        "If you end the turn: ",
    ]:
        assert phrase in text


def test_a_description_has_every_arrival():
    env = gymnasium.make("pvz/Battles-v0", level="insane")
    for seed in range(60):
        _, scalars = named(env, env.reset(seed=seed)[0])
        lines = env.unwrapped.game().describe().splitlines()
        waves = " ".join(it for it in lines if it.startswith(("Coming", "Waiting")))
        assert sum(map(int, re.findall(r"[:,] (\d+) [A-Z]", waves))) == scalars["zombies left"]


def test_a_fork_describes_both_sites_and_must_be_answered():
    game = Game("expedition")
    game.play(0)
    text = game.describe()
    assert all(f'Type "visit {site}" for' in text for site in (1, 2))
    assert text.count("Against: ") == 2
    with pytest.raises(ValueError, match="Not possible"):
        game.play("go")


@every_rule_set
def test_a_description_holds_no_secret_and_the_rules_stay(rules):
    game = Game(rules, seed=2)
    opening = game.rules()
    for _ in range(12):
        assert game.imagine(1).describe() == game.describe()
        if game.outcome is None:
            game.play(game.ask("random"))
    assert game.rules() == opening


def test_the_rules_list_only_the_moves_of_the_game():
    assert "\nshovel <col> <row>: " in Game("adventure", scenario=BATTLE).rules()
    assert "shovel" not in Game("adventure", scenario="shovel = false" + BATTLE).rules()
    assert "\ncatch " in Game().rules()
    assert "\ncatch " not in Game(auto_catch=True).rules()
    assert ["mower" in Game(it).rules() for it in ("battles", "standard")] == [True, False]


@pytest.mark.parametrize(
    "text", ["add p 0 1; go", "A PEA (0, 1)\n\nnone\n", "add peashooter 0 1;; wait 1"]
)
def test_play_takes_what_the_prompt_takes(text):
    game, expected = Game("adventure", scenario=BATTLE), Game("adventure", scenario=BATTLE)
    expected.play(expected.command_to_action("a p 0 1"))
    expected.play(expected.command_to_action("go"))
    assert game.play(text) is None
    assert game == expected


@pytest.mark.parametrize(
    "command", ["add tulip 0 0", "add p 9 0", "add p 0", "plant p 0 0", "shovel 0 0", "wait x"]
)
def test_play_gives_the_prompts_errors(command):
    reply = engine([{"op": "new", "scenario": "first-day"}, {"op": "play", "command": command}])[1]
    with pytest.raises(ValueError, match=f"^{re.escape(reply['error']['message'])}$"):
        Game("adventure", scenario="first-day").play(command)


@pytest.mark.parametrize("command", ["undo", "reset", "hint", "save it", "cheatPlant p 0 0", "# a"])
def test_play_takes_only_moves(command):
    with pytest.raises(ValueError, match=r"Not a move|Unknown command"):
        Game().play(command)


def test_a_line_is_played_whole_or_not_at_all_and_stops_at_the_end():
    game = Game("adventure", scenario=BATTLE)
    with pytest.raises(ValueError, match='no command was played, because "add p 0 0" is refused'):
        game.play("add wn 3 1; go; add p 0 0")
    assert game == Game("adventure", scenario=BATTLE)
    game.play("go;" * 100)
    assert game.outcome is not None
    with pytest.raises(ValueError, match="The game is over"):
        game.play("go")


def test_play_can_tell_what_happened():
    game = Game("adventure", scenario="first-day")
    twin, story = game.clone(), game.play("add p 0 1; go", tell=True)
    assert story.startswith("A Peashooter appears at column 0, row 1.\nYou end the turn.\n")
    assert "The Peashooter shoots the Zombie at column 7, row 1 for 1." in story
    actions = [twin.command_to_action("add p 0 1"), 0]
    assert "".join(twin.play(action, tell=True) for action in actions) == story
