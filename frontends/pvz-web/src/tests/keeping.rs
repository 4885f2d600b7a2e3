use pvz_core::GameStatus;

use super::{locker, open, standard};
use crate::{keeping::Locker, library::Origin, overview::Overview};

fn kept_cycles(locker: &Locker) -> Vec<u32> {
    let cycle = |kept| open(Origin::Journal(kept), locker).seat.game().cycle();
    locker.games().all().map(cycle).collect()
}

#[test]
fn a_tab_that_finds_its_journal_changed_starts_another() {
    let locker = locker();
    let mut first = open(standard(25), &locker);
    first.run("none");
    let mut second = open(Origin::Journal(first.journal().unwrap()), &locker);
    second.run("none");
    assert_eq!(kept_cycles(&locker), [2]);

    first.run("add s 0 0");
    first.run("none");
    assert_eq!(kept_cycles(&locker), [3, 2]);
}

#[test]
fn finishing_a_game_leaves_what_another_tab_made_of_it() {
    let locker = locker();
    let mut first = open(standard(25), &locker);
    first.run("none");
    open(Origin::Journal(first.journal().unwrap()), &locker).run("none");
    first.run("undo");
    assert_eq!(kept_cycles(&locker), [2]);
}

#[test]
fn the_game_played_last_is_listed_first() {
    let locker = locker();
    let (mut older, mut newer) = (open(standard(1), &locker), open(standard(2), &locker));
    older.run("none");
    newer.run("none");
    older.run("none");
    let overview = Overview::read(&locker, 9);
    let (title, clock) = overview.latest_game(&locker).unwrap().1;
    assert_eq!((&**title, &**clock), ("Standard · EASY · seed 1", "Cycle 2"));
}

#[test]
fn what_the_first_release_of_the_page_stored_still_opens() {
    let (locker, sample) = (locker(), include_str!("samples/storage-1.json"));
    let items: std::collections::BTreeMap<String, String> = serde_json::from_str(sample).unwrap();
    for (key, text) in &items {
        locker.store.set(key.strip_prefix("pvz/").unwrap(), text).unwrap();
    }
    let overview = Overview::read(&locker, 9);
    assert_eq!(overview.damaged, []);
    assert_eq!(overview.progress.of("first-day").stars, 3);
    assert_eq!(kept_cycles(&locker), [2]);
    assert_eq!(crate::editor::name_of(&locker.drafts().all().next().unwrap().text), "Sample");
    assert!(Origin::Save(locker.last_game().unwrap()).open(&locker).is_ok());
}
