//! The puzzles in `puzzles/*.txt`. A puzzle's id comes from its place in its file, so a line is
//! never moved or taken out.

use std::sync::LazyLock;

use pvz_commands::Listing;

use super::Puzzle;

const DAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

static LADDER: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let name = |index: usize| format!("Ladder {}", index + 1);
    entries(include_str!("../../puzzles/ladder.txt"), "ladder", name)
});

static DAILY: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let name = |index: usize| format!("{}'s puzzle", DAYS[index % DAYS.len()]);
    entries(include_str!("../../puzzles/daily.txt"), "daily", name)
});

struct Entry {
    id: String,
    group: &'static str,
    name: String,
    source: String,
    puzzle: Puzzle,
}

fn entries(file: &str, group: &'static str, name: fn(usize) -> String) -> Vec<Entry> {
    let entry = |(index, line): (usize, &str)| {
        let puzzle: Puzzle = line.parse().expect("the tests read every puzzle");
        let (id, name) = (format!("{group}-{}", index + 1), name(index));
        Entry { id, group, source: puzzle.scenario(&name), name, puzzle }
    };
    file.lines().enumerate().map(entry).collect()
}

fn listing(Entry { id, group, name, source, puzzle }: &'static Entry) -> Listing {
    let mut listing = Listing::new(id, group, source);
    (listing.name, listing.about) = (name.clone(), puzzle.about());
    (listing.grade, listing.answer) = (Some(puzzle.grade()), puzzle.answer.clone());
    listing
}

pub fn ladder() -> impl Iterator<Item = Listing> {
    LADDER.iter().map(listing)
}

/// Whole weeks, from a Monday.
pub fn daily() -> impl Iterator<Item = Listing> {
    DAILY.iter().map(listing)
}
