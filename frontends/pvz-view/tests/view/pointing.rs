//! Aiming, hints and taps.

use pvz_commands::{Controller, RuleSet};
use pvz_core::{GameStatus, Level, Move, Position};
use pvz_view::{Device, Intent, Seat};

use super::{at, seat};

/// The tiles that a plant would reach from (2, 1).
fn reach(plant: &str) -> String {
    reach_over(".", plant)
}

/// The same, with `ground` at (5, 1).
fn reach_over(ground: &str, plant: &str) -> String {
    let ground = [".", ground, ".", "."].map(|it| format!(". . . . . {it} . .")).join("\n");
    let text = format!(
        "version = 2\nname = \"It\"\npackets = [\"{plant}\"]\ncoins = 999\nground = '''{ground}'''\n\
         arrivals = [{{ turn = 2, row = 1, zombie = \"zombie\" }}]"
    );
    let mut seat =
        seat(pvz_adventure::rule_set().read_scenario("it", text.as_bytes()).unwrap(), "");
    seat.act(Intent::Hover(Some(at(2, 1))));
    let tiles = &seat.aim().unwrap().reach;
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
fn ground_that_stops_shots_ends_the_reach() {
    assert_eq!(reach_over("grave", "peashooter"), "......... ...###... ......... .........");
    assert_eq!(reach_over("grave", "melon-pult"), reach("melon-pult"));
}

#[test]
fn aiming_tells_nothing_of_what_will_be_drawn() {
    for seed in 0..40 {
        let seat = Seat::new(Controller::new(RuleSet::standard(), Level::Easy, seed));
        assert_eq!(seat.aim().unwrap().sentence, "With a Sunflower here, no row is in danger.");
    }
}

#[test]
fn a_tap_elsewhere_or_another_packet_previews_afresh() {
    let mut seat = seat(RuleSet::standard(), "");
    seat.use_device(Device::Touch);
    let tap = |col| Intent::Press(at(col, 0));
    for intent in [tap(0), tap(1), Intent::Select(1), tap(1)] {
        assert!(seat.act(intent).is_none());
    }
    seat.act(tap(1));
    assert_eq!(seat.game().occupant(at(1, 0)).unwrap().kind().name(), "Peashooter");
}

#[test]
fn enter_follows_a_hint_only_while_it_is_what_is_aimed() {
    let hover = |col, row| Intent::Hover(Some(at(col, row)));
    for (intents, planted) in [
        (vec![], at(1, 1)),
        (vec![Intent::Press(at(8, 3)), hover(5, 3)], at(5, 3)),
        (vec![hover(5, 3)], at(5, 3)),
        (vec![hover(5, 3), Intent::Hover(None)], at(1, 1)),
    ] {
        let mut seat = seat(pvz_adventure::rule_set().built_in("first-day").unwrap(), "");
        let hint = Move::Plant(seat.scene().packets[0].kind, at(1, 1));
        seat.submit(|controller| controller.give_hint(hint, String::new()));
        intents.into_iter().for_each(|intent| _ = seat.act(intent));
        assert_eq!(seat.aim().unwrap().at, planted);
        seat.use_device(Device::Keyboard);
        seat.act(Intent::Confirm);
        assert_eq!(Vec::from_iter(seat.game().objects().map(|it| it.position())), [planted]);
    }
}

#[test]
fn taps_on_a_lone_balloon_ask_what_it_is_and_only_confirming_plants_beneath_it() {
    let text = "version = 1\nname = \"It\"\npackets = [\"peashooter\"]\ncoins = 50\n\
                arrivals = [{ turn = 1, row = 1, zombie = \"balloon\" }]";
    let rule_set = pvz_adventure::rule_set().read_scenario("it", text.as_bytes()).unwrap();
    let mut seat = seat(rule_set, "none;none");
    let tile = seat.scene().pieces().next().unwrap().at;
    seat.use_device(Device::Touch);
    assert!((0..3).all(|_| seat.act(Intent::Press(tile)).is_none() && seat.is_asking()));
    seat.act(Intent::Confirm);
    assert_eq!(
        seat.scene().tile(tile).fighters().map(|it| it.kind.name()).collect::<Vec<_>>(),
        ["Peashooter", "Balloon Zombie"]
    );
    seat.act(Intent::Hover(Some(tile)));
    assert!(seat.coach().contains("Peashooter: endurance 3 of 3. Balloon Zombie: endurance"));
}
