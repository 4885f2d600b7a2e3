//! The bots where planting takes no time.

use pvz_bot::{Bot, Greedy, Hint, Intentions, Random, Search, solve};
use pvz_commands::{Controller, Reply, RuleSet};
use pvz_core::{Game, GameStatus, Level, Move, Outcome};

fn scenario(rest: &str) -> RuleSet {
    pvz_adventure::rule_set()
        .read_scenario("it", format!("version = 1\nname = 'It'\n{rest}").as_bytes())
        .unwrap()
}

fn solved(rule_set: &RuleSet) -> Option<Game> {
    let mut game = Game::new(rule_set.rules(), Level::Easy, 0);
    solve(&game)?.into_iter().for_each(|chosen| game.play(chosen, &mut ()).unwrap());
    Some(game)
}

#[test]
fn in_a_siege_a_choice_is_legal_and_the_same_whatever_is_hidden() {
    let bots: [&dyn Bot; 3] = [&Random::new(3), &Greedy, &Search::with_budget(10_000)];
    for bot in bots {
        let mut game = Game::new(pvz_adventure::siege().rules(), Level::Hard, 4);
        while game.outcome().is_none() && game.cycle() < 48 {
            let chosen = bot.choose(&game);
            assert_eq!(bot.choose(&game.imagine(0x5eed)), chosen);
            assert!(game.legal_moves().contains(&chosen));
            game.play(chosen, &mut ()).unwrap();
        }
    }
}

#[test]
fn a_bot_plays_the_same_game_when_it_is_asked_for_each_move() {
    let first_day = pvz_adventure::rule_set();
    for rule_set in [first_day, pvz_adventure::siege(), pvz_adventure::expedition()] {
        for bot in [&Greedy as &dyn Bot, &Search::with_budget(30_000)] {
            let mut game = Game::new(rule_set.rules(), Level::Hard, 4);
            let mut intentions = Intentions::default();
            for expected in bot.play_out(&mut game.clone(), 40) {
                let twin = game.imagine(0x5eed);
                assert_eq!(bot.choose_with(&twin, &mut intentions.clone()), expected);
                assert_eq!(bot.choose_with(&game, &mut intentions), expected);
                assert_eq!(bot.choose_with(&game, &mut intentions), expected);
                game.play(expected, &mut ()).unwrap();
            }
        }
    }
}

#[test]
fn greedy_plans_afresh_when_its_move_is_not_followed() {
    let mut game = Game::new(pvz_adventure::rule_set().rules(), Level::Easy, 0);
    let mut intentions = Intentions::default();
    for _ in 0..2 {
        let advised = Greedy.choose_with(&game, &mut intentions);
        assert_eq!(advised, Greedy.choose(&game));
        assert_ne!(advised, Move::Wait);
        game.play(Move::Wait, &mut ()).unwrap();
    }
}

#[test]
fn following_the_hints_wins_a_battle_and_a_puzzle_with_every_star() {
    for id in ["first-day", "open-the-gate"] {
        let rule_set = pvz_adventure::rule_set().with_command(Hint).built_in(id).unwrap();
        let mut controller = Controller::new(rule_set, Level::Easy, 0);
        while let Ok(Reply::Hint(chosen, _)) = controller.run("hint").reply {
            controller.play(chosen).reply.unwrap();
        }
        assert_eq!(controller.game().outlook().stars, Some(3), "{id}");
    }
}

#[test]
fn the_solver_wins_a_battle_far_longer_than_a_plan_with_kinds_that_it_has_never_met() {
    let arrivals: String = (1..=20)
        .map(|wave| format!("{{ turn = {}, row = {}, zombie = 'brute' }},", 3 * wave, wave % 4))
        .collect();
    let kinds = "[plants.dud]\nlike = 'p'\ncost = 1\ndamage = 0\n[plants.gun]\nlike = 'p'\ndamage = 3\n[zombies.brute]\nlike = 'z'\nendurance = 30";
    let won = solved(&scenario(&format!(
        "mowers = false\npackets = ['dud', 'gun']\narrivals = [{arrivals}]\n{kinds}"
    )));
    assert_eq!(won.unwrap().outcome(), Some(Outcome::PlayerWins));
}

#[test]
fn the_solver_gives_up_on_a_battle_that_never_moves() {
    let stalemate = "turns = 1000\npackets = []\narrivals = [{ turn = 1, row = 0, zombie = 'z' }]\n[zombies.z]\nstep = 60000";
    assert!(solved(&scenario(stalemate)).is_none());
}
