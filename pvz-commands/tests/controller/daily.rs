use pvz_commands::{Controller, MemoryStorage, RuleSet, Time};
use pvz_core::{GameStatus, Level};

use crate::{
    device::{day, lose},
    notices, run,
};

fn open(storage: &MemoryStorage, seed_day: i64, today: u64) -> Controller {
    Controller::new(RuleSet::standard(), Level::Insane, day(seed_day).seed())
        .with_storage(storage.clone())
        .with_clock(move || Time((1_709_000_000 + today * 86_400) * 1000))
}

fn number(controller: &Controller) -> Option<u32> {
    controller.session().daily().map(|attempt| attempt.number)
}

fn results(controller: &Controller) -> Vec<String> {
    let all = controller.session().profile().daily;
    all.iter().map(|it| format!("{} {it}, of {}", it.date, it.attempts)).collect()
}

#[test]
fn an_attempt_begins_with_a_move_and_only_the_first_counts() {
    let mut controller = open(&MemoryStorage::default(), 0, 0);
    run(&mut controller, "reset");
    assert!(controller.run("add p 9 9").reply.is_err());
    assert_eq!((number(&controller), results(&controller)), (Some(1), vec![]));
    lose(&mut controller);
    assert_eq!(number(&controller), Some(1));
    assert_eq!(controller.session().settings().count(), 0);

    let again = run(&mut controller, "reset easy 20240227");
    assert_eq!(
        notices(&again),
        ["Daily run of 2024-02-27 (UTC), attempt 2. Only the first counts."]
    );
    run(&mut controller, "cp p 0 0;cp p 0 1;cp p 0 2;cp p 0 3");
    while controller.run("").reply.is_ok() {}
    assert!(controller.game().score() > 0);
    assert_eq!(results(&controller), ["2024-02-27 INSANE, lost, score 0, of 2"]);
}

#[test]
fn beginning_again_gives_the_first_attempt_up_for_good() {
    let mut controller = open(&MemoryStorage::default(), 0, 0);
    run(&mut controller, "none;save first");
    assert_eq!(results(&controller), ["2024-02-27 INSANE, unfinished, score 0, of 1"]);
    run(&mut controller, "reset;none;load first");
    assert!(lose(&mut controller).iter().any(|notice| notice.contains("attempt 3")));
    assert_eq!(results(&controller), ["2024-02-27 INSANE, given up, score 0, of 3"]);
    assert_eq!(controller.session().daily().unwrap().streak, 1);
}

#[test]
fn playing_on_from_an_undone_ending_is_another_attempt() {
    let mut controller = open(&MemoryStorage::default(), 0, 0);
    lose(&mut controller);
    run(&mut controller, "undo 3");
    lose(&mut controller);
    assert_eq!(number(&controller), Some(2));
    assert_eq!(results(&controller), ["2024-02-27 INSANE, lost, score 0, of 2"]);
}

#[test]
fn an_earlier_save_counts_as_an_undo_in_any_later_program_and_the_latest_does_not() {
    for (save, mark) in [("early", ", with an undo"), ("late", "")] {
        let storage = MemoryStorage::default();
        run(&mut open(&storage, 0, 0), "none;save early;none;save late");
        let mut controller = open(&storage, 9, 0);
        controller.load(save).reply.unwrap();
        lose(&mut controller);
        assert_eq!(results(&controller), [format!("2024-02-27 INSANE, lost, score 0{mark}, of 1")]);
    }
}

#[test]
fn a_run_can_be_finished_on_a_later_day_and_begun_on_no_other() {
    let storage = MemoryStorage::default();
    run(&mut open(&storage, 0, 0), "none");
    let mut controller = open(&storage, 1, 1);
    controller.resume("it", &storage.get(MemoryStorage::JOURNAL).unwrap()).reply.unwrap();
    lose(&mut controller);
    for other in [-1, 0, 2] {
        let mut controller = open(&storage, other, 1);
        lose(&mut controller);
        assert_eq!(number(&controller), None);
    }
    assert_eq!(results(&controller), ["2024-02-27 INSANE, lost, score 0, of 1"]);
}

#[test]
fn finished_days_in_a_row_make_a_streak() {
    let storage = MemoryStorage::default();
    for today in [0_u8, 1, 2, 3, 5, 6] {
        lose(&mut open(&storage, today.into(), today as u64));
    }
    let mut controller = open(&storage, 7, 7);
    run(&mut controller, "none");
    let all = controller.session().profile().daily;
    assert_eq!([3, 4, 6, 7, 8].map(|today| all.streak(day(today))), [4, 4, 2, 2, 0]);
    let lines = run(&mut controller, "record").reply.unwrap().lines();
    assert_eq!(lines[2], "Daily runs, by date in UTC. Streak: 2 days, longest 4.");
    assert_eq!(lines[3], "  2024-03-05 standard: INSANE, unfinished, score 0");
}

#[test]
fn a_damaged_file_is_left_as_it_is_while_results_wait() {
    let row = r#"{"date":"2024-02-30","game":"siege","level":"easy","score":1,"cycle":1,"attempts":1,"finished":true}"#;
    let file = |rows: &str| format!(r#"{{"format":"pvz-daily","version":1,"results":[{rows}]}}"#);
    for (text, cause) in [
        (file(row), "it is damaged: \"2024-02-30\" is not a date, as YYYY-MM-DD at line 1"),
        (file("").replace(":1", ":3"), "it has format version 3, from a newer release of pvz"),
        (file(row)[..60].to_owned(), "it is cut short"),
        (file(&" ".repeat(1 << 20)), "it is over the limit of 1 MiB"),
    ] {
        let storage = MemoryStorage::default();
        storage.set("daily.json", text.as_str());
        let mut controller = open(&storage, 0, 0);
        let error = controller.session().profile().damage.remove(0).error;
        assert_eq!(error.to_string(), format!("Cannot read daily.json: {cause}"));
        let told = lose(&mut controller);
        assert_eq!(told.iter().filter(|it| it.contains("wait in daily-pending.json")).count(), 2);
        assert_eq!(number(&open(&storage, 0, 0)), Some(2));
        assert_eq!(storage.get("daily.json").unwrap(), text.as_bytes());
        storage.set("daily.json", "");
        assert_eq!(results(&controller), ["2024-02-27 INSANE, lost, score 0, of 1"]);
    }
}
