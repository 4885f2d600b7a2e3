//! The bots are fair, legal and ranked as they should be.

use pvz_bot::{Bot, Greedy, Hint, Random, Search, solve};
use pvz_commands::{Assistance, Controller, ErrorKind, RuleSet};
use pvz_core::{Game, GameStatus, Level, Move, Outcome, Rules};

fn quick_search() -> Search {
    Search::with_budget(40_000)
}

fn all_rules() -> [Rules; 3] {
    [Rules::standard(), Rules::course(), pvz_outbreak::rules()]
}

fn wins(bot: &dyn Bot, rules: &Rules, level: Level, games: i64) -> usize {
    let is_won = |seed: &i64| {
        let mut game = Game::new(rules, level, *seed);
        bot.play_out(&mut game, 1000);
        game.outcome() == Some(Outcome::PlayerWins)
    };
    (1..=games).filter(is_won).count()
}

#[test]
fn a_choice_is_legal_no_cheat_and_the_same_whatever_the_generator_holds() {
    let bots: [&dyn Bot; 3] = [&Random::new(3), &Greedy, &quick_search()];
    for rules in all_rules() {
        for (bot, seed) in bots.into_iter().flat_map(|bot| [(bot, 2), (bot, -9)]) {
            let mut game = Game::new(&rules, Level::Insane, seed);
            while game.outcome().is_none() && game.cycle() < 100 {
                let (chosen, twin) = (bot.choose(&game), game.imagine(0x5eed));
                assert_ne!(twin.digest(), game.digest());
                assert_eq!(bot.choose(&twin), chosen);
                assert!(game.legal_moves().contains(&chosen));
                game.play(chosen, &mut ()).unwrap();
            }
            assert!(game.outcome().is_none() || bot.choose(&game) == Move::Wait);
        }
    }
}

#[test]
fn the_rule_of_thumb_usually_wins_and_chance_does_not() {
    let (standard, outbreak) = (Rules::standard(), pvz_outbreak::rules());
    assert!(wins(&Greedy, &standard, Level::Easy, 300) >= 294);
    assert!(wins(&Greedy, &standard, Level::Insane, 300) >= 240);
    assert!(wins(&Greedy, &outbreak, Level::Easy, 300) >= 285);
    assert!(wins(&Random::new(1), &standard, Level::Insane, 300) <= 3);
}

#[test]
fn search_wins_games_that_the_rule_of_thumb_loses() {
    let rules = Rules::standard();
    let games = (1..=100).map(|seed| Game::new(&rules, Level::Insane, seed));
    let wins_with = |bot: &dyn Bot, game: &Game| {
        let mut game = game.clone();
        bot.play_out(&mut game, 1000);
        game.outcome() == Some(Outcome::PlayerWins)
    };
    let lost: Vec<Game> = games.filter(|game| !wins_with(&Greedy, game)).collect();
    let saved = lost.iter().filter(|game| wins_with(&Search::with_budget(150_000), game)).count();
    assert!(saved * 4 >= lost.len() && saved > 0, "{saved} of {}", lost.len());
}

#[test]
fn a_solution_wins_without_cheats() {
    for rules in all_rules() {
        for seed in [2, 3, 360, i64::MIN] {
            let mut game = Game::new(&rules, Level::Insane, seed);
            for chosen in solve(&game).unwrap() {
                assert!(!chosen.is_cheat());
                game.play(chosen, &mut ()).unwrap();
            }
            assert_eq!(game.outcome(), Some(Outcome::PlayerWins));
        }
    }
}

#[test]
fn the_solver_gives_up_on_a_lost_cause() {
    let mut controller = Controller::new(RuleSet::standard(), Level::Easy, 1);
    controller.run("az sz 0 0").reply.unwrap();
    assert_eq!(solve(controller.game()), None);
}

#[test]
fn hints_can_be_typed_change_nothing_and_win_the_game() {
    for rule_set in [RuleSet::standard(), pvz_outbreak::rule_set()] {
        let mut controller = Controller::new(rule_set.with_command(Hint), Level::Easy, 25);
        while controller.game().outcome().is_none() {
            let before = controller.game().digest();
            let lines = controller.run("hint").reply.unwrap().lines();
            assert_eq!((controller.game().digest(), lines.len()), (before, 2));
            controller.run(lines[0].strip_prefix("Hint: ").unwrap()).reply.unwrap();
        }
        assert_eq!(controller.game().outcome(), Some(Outcome::PlayerWins));
        assert_eq!(controller.session().assistance(), Some(Assistance::Hint));
        assert_eq!(controller.run("hint").reply.unwrap_err().kind(), ErrorKind::GameOver);
    }
}

#[test]
fn a_hint_says_when_every_line_loses_even_if_it_is_a_catch() {
    for lines in
        [&["add p 0 3", "az sz 1 0"][..], &["az sz 0 0"], &["add s 0 3", "", "", "az sz 0 0"]]
    {
        let mut controller =
            Controller::new(RuleSet::standard().with_command(Hint), Level::Easy, 1);
        lines.iter().for_each(|line| _ = controller.run(line).reply.unwrap());
        assert!(
            controller.run("hint").reply.unwrap().lines()[1].starts_with("Every line"),
            "{lines:?}"
        );
    }
}
