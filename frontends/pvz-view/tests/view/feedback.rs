//! What the player is told, and which inputs count.

use std::time::Duration;

use pvz_commands::{Assistance, RuleSet};
use pvz_core::Move;
use pvz_view::{Feedback, InputGuard, Intent, Seat, Trigger};

use super::seat;

fn run(feedback: &mut Feedback, seat: &mut Seat, line: &str) {
    feedback.track(seat, |seat| Some(seat.submit(|controller| controller.run(line))));
}

#[test]
fn the_log_has_the_moves_from_before_it_was_opened_and_none_that_was_undone() {
    let mut seat =
        seat(pvz_adventure::rule_set().built_in("first-day").unwrap(), "add p 0 1;go;go");
    let mut feedback = Feedback::of(&seat);
    ["none", "undo"].iter().for_each(|line| run(&mut feedback, &mut seat, line));
    let story = feedback.log.entries().flat_map(|entry| &entry.story);
    assert_eq!(Vec::from_iter(story.map(|it| &it.text)), ["The Zombie at (5, 1) dies."]);
    assert_eq!(feedback.latest().unwrap().0, "Undid \"end the turn\".");
}

#[test]
fn a_loss_says_where_and_why() {
    let cause = |rule_set, lines| {
        let mut seat = seat(rule_set, lines);
        while seat.scene().ending.is_none() {
            seat.act(Intent::EndTurn);
        }
        let ending = seat.scene().ending.clone().unwrap();
        format!("{:?}: {}", ending.lost_row, ending.cause.unwrap())
    };
    let puzzle = pvz_adventure::rule_set().built_in("where-they-will-be").unwrap();
    assert_eq!(cause(puzzle, ""), "None: The turns run out.");
    assert_eq!(
        cause(RuleSet::standard(), "az sz 0 3"),
        "Some(3): The Sporty Zombie in row 3 reached your house."
    );
    assert_eq!(
        cause(pvz_outbreak::rule_set(), "az bz 3 2"),
        "Some(2): The BucketHead Zombie killed the Gardener at (2, 2)."
    );
}

#[test]
fn the_line_to_share_says_when_a_run_was_assisted() {
    let ending = |is_helped: bool| {
        let mut seat = seat(pvz_adventure::siege(), "");
        seat.act(Intent::Confirm);
        if is_helped {
            seat.play_for_player(Move::Wait);
        }
        while seat.scene().ending.is_none() {
            seat.act(if seat.question().is_some() { Intent::Confirm } else { Intent::EndTurn });
        }
        seat.scene().ending.clone().unwrap()
    };
    let (honest, helped) = (ending(false), ending(true));
    assert_eq!((honest.assistance, helped.assistance), (None, Some(Assistance::Hint)));
    assert_eq!(helped.share.unwrap(), honest.share.unwrap() + " (assisted by a hint)");
}

#[test]
fn a_run_of_one_key_stops_counting_at_the_ending_until_the_player_pauses() {
    let mut seat = seat(RuleSet::standard(), "az sz 1 0");
    let (feedback, mut guard) = (Feedback::default(), InputGuard::default());
    let mut press = |ms: u64| {
        let (key, now) = (Trigger::Key(" ".to_owned()), Duration::from_millis(ms));
        let counts = guard.admits(key, Some(feedback.mode(&seat)), now);
        counts.then(|| seat.act(Intent::EndTurn)).is_some()
    };
    assert_eq!([0, 100, 400, 800, 1400].map(&mut press), [true, true, false, false, true]);
}

#[test]
fn what_is_hidden_or_has_only_just_appeared_takes_no_input() {
    let (mut guard, ms) = (InputGuard::default(), Duration::from_millis);
    assert!(!guard.admits(Trigger::Press(0, 0), None, ms(0)));
    assert!(!guard.admits(Trigger::Press(5, 5), Some(()), ms(100)));
    assert!(guard.admits(Trigger::Press(90, 5), Some(()), ms(200)));
    guard.note_appearance(ms(1000));
    assert!(!guard.admits(Trigger::Press(0, 0), Some(()), ms(1100)));
}
