//! The recipe in `docs/checking.md` catches a mutant of each sentence of the rules.

use crate::{Desk, naive};

const MUTANTS: &str = include_str!("mutants.txt");
/// The first games of the recipe are the same however many follow, so a mutant is given more only
/// while it is at large.
const GAMES: [u32; 5] = [3, 10, 25, 60, 200];

/// Each fault with its cause.
fn mutants(rules: &str) -> Vec<(&'static str, &'static str)> {
    let lines = MUTANTS.lines().skip_while(|line| *line != format!("[{rules}]")).skip(1);
    let lines = lines.take_while(|line| !line.starts_with('['));
    lines.filter_map(|line| line.split_once(" -> ")).collect()
}

/// The causes that the recipe names for each fault.
fn causes(rules: &str, games: u32, faults: &[&str]) -> Vec<String> {
    let desk = Desk::new();
    for (number, fault) in faults.iter().enumerate() {
        desk.write(&format!("class/{number:03}/faults"), fault);
    }
    let recipe = format!("--rules {rules} --games {games} --refusals --confirmed-only");
    let flags = format!("{recipe} --each class --csv marks.csv");
    let ran = desk.check(&flags, &naive(&format!("{rules} @{{}}/faults")));
    assert_ne!(ran.code, 2, "{}", ran.all);
    let marks = desk.read("marks.csv");
    let causes = |row: &str| row.split(',').nth(3).unwrap().trim_matches('"').to_owned();
    marks.lines().skip(1).map(causes).collect()
}

fn assert_caught(rules: &str) {
    assert_eq!(causes(rules, 40, &["none"]), [""], "the program without a fault fails");
    let mut at_large: Vec<_> = mutants(rules).into_iter().map(|it| (it, String::new())).collect();
    assert!(!at_large.is_empty());
    for games in GAMES {
        let faults: Vec<&str> = at_large.iter().map(|((fault, _), _)| *fault).collect();
        let named = at_large.iter().map(|it| it.0).zip(causes(rules, games, &faults));
        at_large =
            named.filter(|((_, cause), named)| named.split(' ').all(|it| it != *cause)).collect();
        if at_large.is_empty() {
            return;
        }
    }
    panic!("these got other causes, or none: {at_large:#?}");
}

#[test]
fn in_the_first_assignment() {
    assert_caught("course-1");
}

#[test]
fn in_the_assignments_of_2022() {
    assert_caught("course-2");
    assert_caught("course-3");
}

#[test]
fn in_the_assignments_of_2026() {
    assert_caught("course-2026-2");
    assert_caught("course-2026-3");
}

#[test]
fn a_program_that_goes_astray_in_every_game_is_given_no_slip_by_luck() {
    assert_eq!(causes("course-3", 200, &["other-generator"]), ["suns zombies"]);
}
