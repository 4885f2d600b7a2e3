//! The coach shows why.

use pvz_bot::Coach;
use pvz_core::{GameStatus, Outcome};
use pvz_view::{Intent, Seat};

use super::{at, run, seat};

fn reviewed(id: &str, lines: &str) -> Seat {
    let mut seat = seat(pvz_adventure::rule_set().built_in(id).unwrap().with_command(Coach), lines);
    while seat.scene().ending.is_none() {
        seat.act(Intent::EndTurn);
    }
    run(&mut seat, "review");
    seat
}

fn shown(seat: &Seat) -> Vec<&str> {
    let step = seat.step().unwrap();
    [&step.title].into_iter().chain(step.brief.iter().map(|it| &it.text)).map(|it| &**it).collect()
}

#[test]
fn a_review_shows_the_turning_point_what_went_wrong_and_the_better_moves() {
    let mut seat = reviewed("where-they-will-be", "add cherry-bomb 0 0");
    assert_eq!((seat.is_reviewing(), seat.step_range()), (true, 1..=3));
    assert_eq!(
        shown(&seat)[..3],
        [
            "Turn 1: where it turned",
            "From turn 1 it could still be won for 3 stars.",
            "You played #1 Cherry-Bomb."
        ]
    );
    assert_eq!(seat.step().unwrap().marked, [at(0, 0)]);
    seat.act(Intent::StepBy(1));
    assert_eq!(shown(&seat), ["Turn 1: what went wrong", "Turn 1: the turns run out."]);
    seat.act(Intent::StepBy(1));
    assert_eq!(shown(&seat)[..2], ["Turn 1: the coach's moves", "The coach plays #1 Cherry-Bomb."]);
    assert!(shown(&seat)[2].starts_with("If you end the turn: you win"));
    assert!(seat.shown_scene().tile(at(4, 1)).occupant.is_some());
    seat.act(Intent::Cancel);
    assert!(seat.step().is_none() && !seat.is_reviewing());
}

#[test]
fn after_going_back_each_of_the_coachs_moves_is_in_view_in_its_turn() {
    let mut seat = reviewed("first-day", "add p 0 1");
    seat.act(Intent::Confirm);
    let first = seat.hint().unwrap();
    seat.act(Intent::Cancel);
    assert_eq!(seat.hint(), None);
    run(&mut seat, "go");
    assert_eq!(seat.hint(), None, "the player has left the coach's line");
    run(&mut seat, "undo");
    assert_eq!(seat.hint(), Some(first));
    while seat.hint().is_some() {
        seat.act(Intent::Confirm);
    }
    assert_eq!(
        (seat.game().outcome(), seat.game().outlook().stars),
        (Some(Outcome::PlayerWins), Some(3))
    );
}
