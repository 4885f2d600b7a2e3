//! No slip of a finger costs a game.

use std::time::Duration;

use pvz_commands::{Controller, Reply, explain};
use pvz_core::{Choice, GameStatus, Level, Move, Outcome, plants};
use pvz_view::{Device, InputGuard, Intent, Seat, Trigger};

use super::{at, built_in, fair, run};

const PUZZLE: &str = "where-they-will-be";

fn question(seat: &mut Seat) -> Option<String> {
    match seat.act(Intent::EndTurn)?.reply.unwrap() {
        Reply::Caution(words) => Some(words),
        _ => None,
    }
}

fn tapped_once() -> Seat {
    let mut seat = built_in(PUZZLE, "");
    seat.use_device(Device::Touch);
    seat.act(Intent::Press(at(4, 1)));
    seat
}

#[test]
fn ending_the_turn_keeps_a_tapped_plant_for_one_more_tap() {
    let mut seat = tapped_once();
    assert_eq!(
        question(&mut seat).unwrap(),
        "Not done yet: plant a Cherry-Bomb at (4, 1). Tap the tile again, or end the turn again to \
         lose without it."
    );
    seat.act(Intent::Press(at(4, 1)));
    assert_eq!((question(&mut seat), seat.game().outcome()), (None, Some(Outcome::PlayerWins)));
}

#[test]
fn a_player_who_insists_is_asked_only_once() {
    for mut seat in [tapped_once(), built_in(PUZZLE, "")] {
        assert!(question(&mut seat).is_some());
        assert_eq!((question(&mut seat), seat.game().outcome()), (None, Some(Outcome::ZombiesWin)));
    }
}

#[test]
fn ending_the_turn_keeps_a_hint_that_is_on_show() {
    let mut seat = built_in("first-day", "");
    let hint = Move::Plant(seat.scene().packets[0].kind, at(1, 1));
    seat.submit(|controller| controller.give_hint(hint, String::new()));
    assert!(question(&mut seat).unwrap().contains("Follow the hint"));
    assert_eq!((seat.hint(), seat.game().cycle()), (Some(hint), 0));
}

#[test]
fn each_way_to_end_a_losing_turn_asks_at_each_try() {
    let mut seat = built_in(PUZZLE, "");
    for line in ["go", "", "wait"] {
        assert_eq!(
            run(&mut seat, line).reply.unwrap().lines(),
            [
                "This turn loses the game, and you can still buy a Cherry-Bomb. End it again to go ahead."
            ]
        );
        run(&mut seat, line);
        assert_eq!(seat.game().outcome(), Some(Outcome::ZombiesWin));
        run(&mut seat, "reset");
    }
}

#[test]
fn nobody_is_asked_with_nothing_to_buy_and_no_program_ever() {
    assert_eq!(question(&mut built_in(PUZZLE, "add cherry-bomb 0 0")), None);
    let puzzle = pvz_adventure::rule_set().built_in(PUZZLE).unwrap();
    assert_eq!(Controller::new(puzzle, Level::Easy, 0).run("go").reply, Ok(Reply::Board));
}

#[test]
fn a_double_tap_ends_one_turn_and_tapping_on_ends_more() {
    let (mut guard, mut turn) = (InputGuard::default(), 1);
    for ms in [0, 200, 400, 600, 800] {
        guard.note_turn(Some(turn));
        turn += u32::from(guard.admits(Trigger::Press(9, 9), Some(()), Duration::from_millis(ms)));
    }
    assert_eq!(turn, 3);
}

#[test]
fn a_steady_key_stops_counting_at_a_choice_until_its_rhythm_is_broken() {
    let mut guard = InputGuard::default();
    let (lawn, hidden, choice) = (Some("lawn"), None, Some("choice"));
    let presses =
        [(0, lawn), (800, lawn), (1600, hidden), (2500, choice), (3300, choice), (5000, choice)];
    let counted = presses.map(|(ms, mode)| {
        guard.admits(Trigger::Key(" ".to_owned()), mode, Duration::from_millis(ms))
    });
    assert_eq!(counted, [true, true, false, false, false, true]);
}

#[test]
fn a_swap_is_told_with_the_packet_that_it_drops() {
    let seat = fair("");
    let swap = Choice::Swap(&plants::WALL_NUT, &plants::SUNFLOWER);
    assert_eq!(
        explain::deed(seat.game(), Move::Order(seat.game().rules().orders()[1], swap)),
        "take the Wall-Nut and give up the Sunflower"
    );
}
