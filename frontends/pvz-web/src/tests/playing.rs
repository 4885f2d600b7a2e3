use pvz_core::{GameStatus, Position};
use pvz_view::{Intent, Request};

use super::{data, open, standard};
use crate::{
    adviser::{Finding, Job},
    library::{Origin, adventure},
    play::{Device, Sequel, keys::request_of},
};

/// The tiles that a plant would reach from (2, 1).
fn reach(plant: &str) -> String {
    let text = crate::editor::BLANK.replace(
        "\"sunflower\", \"peashooter\", \"wall-nut\"]",
        &format!("\"{plant}\"]\ncoins = 999"),
    );
    let scenario = adventure().read_scenario("it", text.as_bytes()).unwrap();
    let mut play = open(Origin::scenario(scenario), &data());
    play.hover(Some(Position::new(2, 1)));
    let tiles = play.aim.unwrap().reach;
    let mark = |at: Position| if tiles.contains(&at) { '#' } else { '.' };
    let marks: Vec<char> = Position::board().map(mark).collect();
    marks.chunks(9).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_reach_of_a_plant_is_found_by_trying_it() {
    assert_eq!(reach("sunflower"), "......... ......... ......... .........");
    assert_eq!(reach("peashooter"), "......... ...#####. ......... .........");
    assert_eq!(reach("threepeater"), "...#####. ...#####. ...#####. .........");
    assert_eq!(reach("cherry-bomb"), ".###..... .###..... .###..... .........");
    assert_eq!(reach("potato-mine"), "......... ...#..... ......... .........");
    assert_eq!(reach("chomper"), "......... ...#..... ......... .........");
    assert_eq!(reach("spikeweed"), "......... ..#...... ......... .........");
}

#[test]
fn aiming_tells_nothing_of_what_will_be_drawn() {
    for seed in 0..40 {
        let mut play = open(standard(seed), &data());
        play.hover(Some(Position::new(0, 0)));
        assert_eq!(play.aim.unwrap().sentence, "With a Sunflower here, no row is in danger.");
    }
}

#[test]
fn a_tap_elsewhere_or_another_packet_previews_afresh() {
    let mut play = open(standard(25), &data());
    play.use_device(Device::Touch);
    play.press(Position::new(0, 0));
    play.press(Position::new(1, 0));
    play.take_up(1);
    play.press(Position::new(1, 0));
    assert_eq!(play.seat.game().cycle(), 0);
    play.press(Position::new(1, 0));
    assert_eq!(play.seat.game().occupant(Position::new(1, 0)).unwrap().kind().name(), "Peashooter");
}

#[test]
fn a_hint_counts_as_help_only_once_it_is_given() {
    let mut play = open(standard(25), &data());
    assert_eq!([play.run("hint"), play.run("hint")], [Sequel::None, Sequel::Think]);
    assert_eq!(play.session().assistance(), None);

    let job = Job::Hint { save: play.session().save_text().unwrap() };
    let Finding::Hint { line, reason } = job.work() else { panic!("no hint") };
    play.give_hint(line.clone(), reason);
    assert_eq!(play.hint.map(pvz_commands::command_line), Some(line));
    assert!(play.session().assistance().is_some());
}

#[test]
fn keys_work_with_caps_lock_and_in_other_alphabets() {
    let play = open(standard(25), &data());
    for key in ["c", "C", "с"] {
        assert_eq!(request_of(&play.seat, key, "KeyC"), Some(Request::Act(Intent::CatchBest)));
    }
    assert_eq!(request_of(&play.seat, "F5", "F5"), None);
}

#[test]
fn a_key_too_many_after_the_ending_is_no_error() {
    let mut play = open(standard(25), &data());
    (0..200).for_each(|_| _ = play.run("none"));
    assert!(play.scene().ending.is_some());
    assert_eq!(play.advice().0, "");
}
