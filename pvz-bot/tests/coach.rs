//! Reviews, and hints that keep their plan.

use pvz_bot::{Bot, Coach, Greedy, Hint};
use pvz_commands::{Assistance, Controller, Reply, RuleSet};
use pvz_core::{Game, GameStatus, Level, Move, Outcome};

fn playing(rule_set: RuleSet, level: Level, seed: i64) -> Controller {
    Controller::new(rule_set.with_command(Hint).with_command(Coach), level, seed)
}

fn scenario(rest: &str) -> Controller {
    let text = format!("version = 2\nname = 'It'\nsky = 0\npackets = ['p']\n{rest}");
    playing(pvz_adventure::rule_set().playing(text.as_bytes()).unwrap(), Level::Easy, 0)
}

const ONE_ZOMBIE: &str = "coins = 50\narrivals = [{ turn = 1, row = 0, zombie = 'z' }]";

fn reviewed(controller: &mut Controller) -> Vec<String> {
    while controller.play(Move::Wait).reply.is_ok() {}
    controller.run("review").reply.unwrap().lines()
}

fn obey_hints(controller: &mut Controller, mut watch: impl FnMut(&Controller)) {
    while let Ok(Reply::Hint(chosen, _)) = controller.run("hint").reply {
        watch(controller);
        controller.play(chosen).reply.unwrap();
    }
}

#[test]
fn a_review_finds_the_last_turn_that_could_be_won_and_goes_on_from_it() {
    let mut controller = scenario(&format!("mowers = false\n{ONE_ZOMBIE}"));
    let lines = reviewed(&mut controller);
    let expected = [
        "From turn 3 it could still be won for 3 stars. After that it could not.",
        "You played: nothing.",
        "The coach: add peashooter 0 0.",
    ];
    assert_eq!(lines, expected);
    assert_eq!(controller.session().assistance(), None);

    assert_eq!(controller.run("review go").reply, Ok(Reply::Board));
    assert_eq!(controller.game().outlook().turn, Some(3));
    assert_eq!(controller.session().assistance(), Some(Assistance::Hint));
    obey_hints(&mut controller, |_| ());
    assert_eq!(controller.game().outcome(), Some(Outcome::PlayerWins));
}

#[test]
fn a_win_by_a_mower_is_reviewed_for_its_stars() {
    let lines = reviewed(&mut scenario(ONE_ZOMBIE));
    let expected =
        "From turn 3 it could still be won for 3 stars. After that, no better win was found.";
    assert_eq!(lines[0], expected);
}

#[test]
fn it_says_that_there_was_no_win_only_if_that_is_proved() {
    let giant = "mowers = false\narrivals = [{ turn = 1, row = 0, zombie = 'g' }]\n[zombies.g]\nlike = 'sz'\nendurance = 9999";
    let of_purse = |coins: u32| reviewed(&mut scenario(&format!("coins = {coins}\n{giant}")));
    assert_eq!(of_purse(50), ["This battle could not be won. Every line from its start loses."]);
    assert_eq!(of_purse(500), ["No win was found from any turn of this battle."]);
}

#[test]
fn there_is_nothing_to_review_before_the_end_or_after_every_star() {
    let mut controller = scenario(ONE_ZOMBIE);
    let refusal =
        |it: &mut Controller, line: &str| it.run(line).reply.unwrap_err().detail().to_owned();
    assert!(refusal(&mut controller, "review").starts_with("a review follows a loss"));
    obey_hints(&mut controller, |_| ());
    assert!(refusal(&mut controller, "review").starts_with("a review follows a loss"));

    let mut lost = scenario(ONE_ZOMBIE);
    while lost.play(Move::Wait).reply.is_ok() {}
    assert_eq!(refusal(&mut lost, "review go"), "no review has found a turn to go on from");
    assert_eq!(Coach::review(lost.session(), || true), None);
}

#[test]
fn in_a_run_it_keeps_to_the_last_battle() {
    let mut controller = playing(pvz_adventure::siege(), Level::Easy, 1);
    let mut decisions = 0;
    for chosen in Greedy.play_out(&mut controller.game().clone(), usize::MAX) {
        decisions += usize::from(controller.game().outlook().decision.is_some());
        controller.play(chosen).reply.unwrap();
        if decisions == 3 {
            break;
        }
    }
    let began = controller.session().moves_made();
    while controller.game().outcome().is_none() {
        controller.play(controller.game().legal_moves()[0]).reply.unwrap();
    }
    assert_eq!(controller.game().outcome(), Some(Outcome::ZombiesWin));
    let review = Coach::review(controller.session(), || false).unwrap();
    assert!(review.moves_kept.unwrap() >= began, "{review:?}");
}

#[test]
fn where_the_future_is_hidden_it_tells_of_trial_games() {
    let lines = reviewed(&mut playing(RuleSet::standard(), Level::Easy, 25));
    assert!(lines[0].contains("of 12 trial games. After that, no win was found."), "{lines:?}");
    assert!(lines[2].starts_with("The coach: ") && lines[2].contains("add "), "{lines:?}");
}

#[test]
fn obeying_a_hint_never_makes_the_next_one_worse() {
    let mut controller =
        playing(pvz_adventure::rule_set().built_in("hot-stuff").unwrap(), Level::Easy, 0);
    let mut promises = Vec::new();
    obey_hints(&mut controller, |controller| {
        let mut game: Game = controller.game().clone();
        controller.session().plan().into_iter().for_each(|it| game.play(it, &mut ()).unwrap());
        let (is_won, end) = (game.outcome() == Some(Outcome::PlayerWins), game.outlook());
        promises.push((is_won, end.guards.len(), is_won.then_some(std::cmp::Reverse(end.turn))));
    });
    assert!(promises[0].0 && promises.is_sorted(), "{promises:?}");
}
