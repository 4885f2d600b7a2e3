use pvz_core::GameStatus;

use super::{data, open, standard};
use crate::{
    library::{Origin, rule_sets},
    overview::Overview,
    storage::PlayerData,
};

fn stored_cycles(data: &PlayerData) -> Vec<u32> {
    let cycle = |stored| open(Origin::Journal(stored), data).seat.game().cycle();
    data.games().all().map(cycle).collect()
}

#[test]
fn a_tab_that_finds_its_journal_changed_starts_another() {
    let data = data();
    let mut first = open(standard(25), &data);
    first.run("none");
    let mut second = open(Origin::Journal(first.journal().unwrap()), &data);
    second.run("none");
    assert_eq!(stored_cycles(&data), [2]);

    // The first only cautions.
    first.run("add s 0 0");
    first.run("add s 0 0");
    first.run("none");
    assert_eq!(stored_cycles(&data), [3, 2]);
}

#[test]
fn finishing_a_game_leaves_what_another_tab_made_of_it() {
    let data = data();
    let mut first = open(standard(25), &data);
    first.run("none");
    open(Origin::Journal(first.journal().unwrap()), &data).run("none");
    // The first only cautions.
    first.run("undo");
    first.run("undo");
    assert_eq!(stored_cycles(&data), [2]);
}

#[test]
fn the_game_played_last_is_listed_first() {
    let data = data();
    let (mut older, mut newer) = (open(standard(1), &data), open(standard(2), &data));
    older.run("none");
    newer.run("none");
    older.run("none");
    let overview = Overview::read(&data, 9);
    let (title, clock) = overview.latest_game().unwrap().1;
    assert_eq!((&**title, &**clock), ("Standard · EASY · seed 1", "Cycle 2 · 2 moves"));
}

fn restored(sample: &str) -> PlayerData {
    let data = data();
    let items: std::collections::BTreeMap<String, String> = serde_json::from_str(sample).unwrap();
    for (key, text) in &items {
        data.store.set(key.strip_prefix("pvz/").unwrap(), text).unwrap();
    }
    data
}

#[test]
fn storage_with_past_games_opens() {
    let data = restored(include_str!("samples/storage-2.json"));
    let overview = Overview::read(&data, 9);
    assert_eq!(overview.damaged, []);
    assert_eq!(overview.profile.progress.of("where-they-will-be").stars, 3);
    assert!(overview.profile.last_win(&["where-they-will-be"]).is_some());
    assert_eq!(stored_cycles(&data), [2]);
}

#[test]
fn what_the_first_release_of_the_page_stored_still_opens() {
    let data = restored(include_str!("samples/storage-1.json"));
    let overview = Overview::read(&data, 9);
    assert_eq!(overview.damaged, []);
    assert_eq!(overview.profile.progress.of("first-day").stars, 3);
    assert_eq!(stored_cycles(&data), [2]);
    assert_eq!(crate::editor::name_of(&data.drafts().all().next().unwrap().text), "Sample");
    assert!(Origin::Save(data.last_game().unwrap().into()).open(&data).is_ok());
}

#[test]
fn the_records_of_an_earlier_revision_are_listed_if_there_are_any() {
    let data = data();
    let sieges = || {
        let rows = Overview::read(&data, 0).profile.record_rows(rule_sets()).into_iter();
        rows.filter(|row| row.rules == "siege").map(|row| row.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(sieges(), ["siege: EASY 0, HARD 0, INSANE 0"]);
    let records = r#"{"format":"pvz-records","version":1,"records":{"siege":{"HARD":980}}}"#;
    data.store.set("records.json", records).unwrap();
    assert_eq!(sieges()[1..], ["siege (revision 1): EASY 0, HARD 980, INSANE 0"]);
}
