//! With no flags, the checker catches a mutant of each sentence of the rules, and grades it fairly.

use crate::{Desk, naive};

const MUTANTS: &str = include_str!("mutants.txt");
/// The first games are the same however many follow, so a mutant is given more only while it is at
/// large. The last is the default.
const GAMES: [u32; 3] = [4, 25, 100];
/// The most that failing every game can take from a grade, where there are only seven topics.
const COST_OF_THE_GAMES: f64 = 4.0 / 7.0;

struct Mark {
    causes: String,
    grade: f64,
    play_passed: f64,
}

/// Each fault with its cause.
fn mutants(rules: &str) -> Vec<(&'static str, &'static str)> {
    let lines = MUTANTS.lines().skip_while(|line| *line != format!("[{rules}]")).skip(1);
    let lines = lines.take_while(|line| !line.starts_with('['));
    lines.filter_map(|line| line.split_once(" -> ")).collect()
}

fn marks(rules: &str, games: u32, faults: &[impl AsRef<str>]) -> Vec<Mark> {
    let desk = Desk::new();
    for (number, fault) in faults.iter().enumerate() {
        desk.write(&format!("class/{number:03}/faults"), fault.as_ref());
    }
    let flags =
        format!("--rules {rules} --games {games} --each class --no-sandbox --csv marks.csv");
    let ran = desk.check(&flags, &naive(&format!("{rules} @{{}}/faults")));
    assert_ne!(ran.code, 2, "{}", ran.all);
    let mark = |row: Result<Vec<String>, _>| {
        let row = row.unwrap();
        let [grade, play_passed] = [11, 5].map(|col| row[col].parse().unwrap());
        Mark { causes: row[3].clone(), grade, play_passed }
    };
    csv::Reader::from_path(desk.path("marks.csv")).unwrap().deserialize().map(mark).collect()
}

fn assert_caught_and_graded(rules: &str) {
    let right = marks(rules, 40, &["none"]).remove(0);
    assert_eq!((&*right.causes, right.grade), ("", 10.0), "the program without a fault");
    let mut at_large = mutants(rules);
    assert!(!at_large.is_empty());
    for games in GAMES {
        let faults: Vec<&str> = at_large.iter().map(|(fault, _)| *fault).collect();
        let marks = marks(rules, games, &faults);
        if games == GAMES[0] {
            assert_one_mistake_costs_little(&faults, &marks);
            assert_a_further_mistake_raises_no_grade(rules, &faults, &marks);
        }
        let mut marks = marks.iter();
        at_large.retain(|(fault, cause)| {
            let Mark { causes, grade, .. } = marks.next().unwrap();
            assert!(causes.is_empty() || *grade < 10.0, "{fault} costs nothing");
            causes.split(' ').all(|it| it != *cause)
        });
        if at_large.is_empty() {
            return;
        }
    }
    panic!("these got other causes, or none: {at_large:#?}");
}

/// However many of the other games it would fail.
fn assert_one_mistake_costs_little(faults: &[&str], marks: &[Mark]) {
    let least = |it: &Mark| it.grade - COST_OF_THE_GAMES * it.play_passed / f64::from(GAMES[0]);
    let low: Vec<_> = faults.iter().zip(marks.iter().map(least)).filter(|it| it.1 < 7.0).collect();
    assert!(low.is_empty(), "{low:#?}");
}

/// A mutant is paired with one half the list away, since two mistakes in one rule can cancel out.
fn assert_a_further_mistake_raises_no_grade(rules: &str, faults: &[&str], alone: &[Mark]) {
    let pairs: Vec<_> =
        (0..faults.len() / 2).step_by(2).map(|it| [it, it + faults.len() / 2]).collect();
    let both: Vec<_> = pairs.iter().map(|pair| pair.map(|it| faults[it]).join(",")).collect();
    for ((pair, both), mark) in pairs.iter().zip(&both).zip(marks(rules, GAMES[0], &both)) {
        let grades = pair.map(|it| alone[it].grade);
        assert!(
            grades.iter().all(|it| mark.grade <= *it),
            "{both}: {}, from {grades:?}",
            mark.grade
        );
    }
}

#[test]
fn in_the_first_assignment() {
    assert_caught_and_graded("course-1");
}

#[test]
fn in_the_assignments_of_2022() {
    assert_caught_and_graded("course-2");
    assert_caught_and_graded("course-3");
}

#[test]
fn in_the_assignments_of_2026() {
    assert_caught_and_graded("course-2026-2");
    assert_caught_and_graded("course-2026-3");
}

#[test]
fn a_program_that_goes_astray_in_every_game_is_given_no_slip_by_luck() {
    assert_eq!(marks("course-3", 200, &["other-generator"])[0].causes, "zombies suns");
}
