//! The puzzles that ship. `cargo xtask prove` proves them.

use std::collections::BTreeSet;

use pvz_adventure::Puzzle;
use pvz_commands::{Controller, Date, Listing};
use pvz_core::{Game, GameStatus, Level};

use crate::read;

const DAY: i64 = 86_400;
/// 28 December 2026.
const MONDAY: i64 = 20_815 * DAY;

fn ladder() -> Vec<Listing> {
    let host = pvz_adventure::rule_set();
    host.listings().iter().filter(|it| it.group == "ladder").cloned().collect()
}

fn start(listing: &Listing) -> Game {
    Game::new(read(listing.source).unwrap().rules(), Level::Easy, 0)
}

fn daily() -> Vec<Puzzle> {
    include_str!("../../puzzles/daily.txt").lines().map(|it| it.parse().unwrap()).collect()
}

#[test]
fn the_ladder_climbs_through_five_grades_with_ground_and_perks_at_the_top() {
    let ladder = ladder();
    let grades = ladder.chunk_by(|one, next| one.grade == next.grade);
    let sizes: Vec<_> = grades.clone().map(|it| (it[0].grade.unwrap(), it.len())).collect();
    assert_eq!(sizes, [(1, 20), (2, 20), (3, 20), (4, 20), (5, 20)]);
    let has = |key: &str| -> Vec<bool> {
        grades.clone().map(|grade| grade.iter().any(|it| it.source.contains(key))).collect()
    };
    assert_eq!([has("ground ="), has("perks =")], [[false, false, false, true, true]; 2]);
}

#[test]
fn every_plant_but_the_sunflower_is_in_some_answer_and_none_in_over_a_quarter() {
    let ladder = ladder();
    for plant in pvz_adventure::Roster::SECOND.plants() {
        let uses = ladder.iter().filter(|it| it.answer.iter().any(|(kind, _)| *kind == plant));
        let allowed = if plant.word() == "sunflower" { 0..=0 } else { 1..=ladder.len() / 4 };
        assert!(allowed.contains(&uses.count()), "{plant}");
    }
}

#[test]
fn a_year_has_its_own_puzzles_and_each_week_gets_harder_from_monday() {
    let (host, year) = (pvz_adventure::rule_set(), daily());
    assert_eq!(year.len(), 52 * 7);
    assert!(year.chunks(7).all(|week| week.is_sorted_by_key(|it| it.odds)));
    let all = host.daily_puzzles().iter().cloned().chain(ladder());
    assert_eq!(BTreeSet::from_iter(all.map(|it| start(&it).digest())).len(), 52 * 7 + 100);

    let of_day = |days: i64| host.daily_puzzle(Date::at(MONDAY + days * DAY)).unwrap();
    let name = |days: i64| of_day(days).puzzle().unwrap().name.clone();
    assert_eq!([0, 6].map(name), ["Monday's puzzle", "Sunday's puzzle"]);
    assert_ne!(of_day(0).puzzle(), of_day(7).puzzle());
    assert_eq!(of_day(0).puzzle(), of_day(364).puzzle());
}

/// Stars are kept by id, and a save is known by its text.
#[test]
fn no_puzzle_that_has_shipped_changes_or_moves() {
    let host = pvz_adventure::rule_set();
    let bytes = ladder().into_iter().take(100).chain(host.daily_puzzles().iter().cloned());
    let bytes = bytes.flat_map(|it| [it.id, it.source].concat().into_bytes());
    assert_eq!(
        bytes.fold(0_u32, |sum, it| sum.wrapping_mul(31).wrapping_add(it.into())),
        4_256_904_801
    );
}

#[test]
fn a_line_reads_back_and_plays_as_its_scenario() {
    for puzzle in daily() {
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
        let text = read(&puzzle.scenario("It's \"it\"")).unwrap();
        let digest = |rules| Game::new(rules, Level::Easy, 0).digest();
        assert_eq!(digest(&puzzle.rules().unwrap()), digest(text.rules()), "{puzzle}");
    }
}

#[test]
fn a_faulty_line_is_refused_by_its_fault() {
    for (line, fault) in [
        ("1 | 20", "a puzzle has 7 fields, and not 2"),
        ("1 | 20 | lose 3 | PM | | Z@7,1 | PM@1", "\"lose 3\" is no goal"),
        ("1 | 20 | win 3 | Z | | Z@7,1 | PM@1", "\"Z\" is no plant"),
        ("1 | 20 | win 3 | PM | | Z@8,1 | PM@1", "\"Z@8,1\" is no piece"),
        ("1 | 20 | win 3 | PM | | Z@t1,4 | PM@1", "\"Z@t1,4\" is no piece"),
    ] {
        assert_eq!(line.parse::<Puzzle>(), Err(fault.to_owned()));
    }
}

#[test]
fn a_scenario_can_take_the_shovel_away_from_version_2_on() {
    let text = |version: u32| {
        format!(
            "version = {version}\nname = 'It'\nshovel = false\npackets = ['p']\n\
             arrivals = [{{ turn = 1, row = 0, zombie = 'z' }}]"
        )
    };
    let mut controller = Controller::new(read(&text(2)).unwrap(), Level::Easy, 0);
    controller.run("add p 0 0").reply.unwrap();
    let refusal = controller.run("shovel 0 0").reply.unwrap_err().to_string();
    assert!(refusal.contains("these rules have no shovel"), "{refusal}");
    assert_eq!(controller.game().objects().count(), 1);
    assert!(read(&text(1)).unwrap_err().ends_with("\"shovel\" needs \"version = 2\""));
}
