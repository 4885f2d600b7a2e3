//! Stepping through the coming turn and the last.

use pvz_commands::{RuleSet, explain::Sentence};
use pvz_core::GameStatus;
use pvz_view::{Device, Fate, Intent, Seat};

use super::{at, battle, built_in, run, seat, top_row};

fn words(sentences: &[Sentence]) -> Vec<&str> {
    sentences.iter().map(|it| it.text.as_str()).collect()
}

fn title(seat: &Seat) -> &str {
    seat.step().map_or("now", |step| &step.title)
}

#[test]
fn a_step_tells_one_cycle_in_order_and_marks_only_that() {
    let mut seat = battle(&top_row("lawn", "r . . s z . . ."));
    seat.act(Intent::StepBy(1));
    let step = seat.step().unwrap();
    assert_eq!(
        words(&step.story),
        [
            "The Repeater at (0, 0) shoots the Zombie at (4, 0) 2 times, for 2.",
            "The Zombie at (4, 0) bites the Sunflower at (3, 0) for 1.",
            "The Sunflower at (3, 0) dies."
        ]
    );
    assert_eq!(words(&step.brief), ["Row 0: R shoots Z@4 for 2; Z bites S@3 for 1; S@3 dies."]);
    let zombie = seat.shown_scene().tile(at(4, 0)).occupant.clone().unwrap();
    assert_eq!((zombie.fate, zombie.attacks), (Some(Fate::Hurt(3)), true));

    seat.act(Intent::StepBy(1));
    assert!(seat.shown_scene().tile(at(3, 0)).occupant.is_none());
    assert_eq!((seat.game().cycle(), seat.controller().session().assistance()), (0, None));
}

#[test]
fn a_tapped_plant_is_in_the_steps_and_stays_aimed() {
    let mut seat = built_in("where-they-will-be", "");
    seat.use_device(Device::Touch);
    seat.act(Intent::Press(at(4, 1)));
    seat.act(Intent::StepTo(9));
    assert_eq!(title(&seat), "Cycle 3 of 3, with a Cherry-Bomb at (4, 1)");
    assert_eq!(words(&seat.step().unwrap().story).last(), Some(&"Player wins!"));
    seat.act(Intent::Press(at(4, 1)));
    assert_eq!((title(&seat), seat.game().occupant(at(4, 1)).is_some()), ("now", true));
}

#[test]
fn the_cursor_is_in_the_steps_only_once_it_has_been_moved() {
    let mut seat = built_in("first-day", "");
    seat.act(Intent::StepBy(1));
    assert_eq!(title(&seat), "Cycle 1 of 4");
    seat.act(Intent::PointAt(at(0, 1)));
    assert_eq!(title(&seat), "Cycle 1 of 4, with a Peashooter at (0, 1)");
}

#[test]
fn the_last_turn_lies_before_the_present_and_takes_no_move() {
    let mut seat = built_in("first-day", "add p 0 1;go;add p 0 2");
    assert_eq!(seat.step_range(), -4..=4);
    seat.act(Intent::StepBy(-1));
    assert_eq!(title(&seat), "Last turn, cycle 4 of 4");
    assert!(seat.shown_scene().tile(at(0, 2)).occupant.is_none());
    assert!(seat.act(Intent::EndTurn).is_none());
    assert_eq!((title(&seat), seat.scene().turn), ("now", Some(2)));
    run(&mut seat, "preview last 1");
    assert_eq!(words(&seat.step().unwrap().story), ["A Zombie appears at (8, 1)."]);
}

#[test]
fn a_lost_game_has_only_its_last_turn_and_a_game_of_cycles_has_no_steps() {
    let mut lost = built_in("where-they-will-be", "go");
    assert_eq!(lost.step_range(), -4..=0);
    lost.act(Intent::StepBy(-1));
    assert!(lost.scene().has_panel() && !lost.shown_scene().has_panel());
    assert_eq!(seat(RuleSet::standard(), "none").step_range(), 0..=0);
}

#[test]
fn preview_says_what_is_wrong_with_its_parameters() {
    let mut seat = built_in("first-day", "");
    let mut refusal = |line| run(&mut seat, line).reply.unwrap_err().detail().to_owned();
    assert_eq!(refusal("preview 5"), "the cycle must be 1 to 4, not \"5\"");
    assert_eq!(refusal("preview last"), "no turn has ended yet");
    assert_eq!(refusal("preview 1 2"), "only \"last\" can come before the cycle, not \"1\"");
}
