use pvz_commands::{Assistance, MemoryStorage, RuleSet};

use crate::{run, standard, start};

const JOURNAL: &str = MemoryStorage::JOURNAL;

#[test]
fn a_journal_torn_anywhere_resumes_at_its_last_whole_line() {
    let (mut controller, storage) = start(RuleSet::standard());
    let mut ends = Vec::new();
    for line in ["add s 0 0", "catch auto", "wait 3", "undo", "undo", "redo", "add s 1 1"] {
        run(&mut controller, line);
        ends.push((storage.get(JOURNAL).unwrap().len() - 1, controller.game().digest()));
    }
    let journal = storage.get(JOURNAL).unwrap();
    for cut in 0..=journal.len() {
        let mut resumed = standard();
        let digest =
            resumed.resume("it", &journal[..cut]).reply.ok().map(|_| resumed.game().digest());
        assert_eq!(
            digest,
            ends.iter().rev().find(|(end, _)| *end <= cut).map(|(_, digest)| *digest),
            "{cut}"
        );
    }
}

#[test]
fn a_resumed_game_keeps_its_settings_history_and_standing_and_mends_the_tear() {
    let (mut controller, storage) = start(RuleSet::standard());
    run(&mut controller, "catch auto;;;undo");
    storage.set(JOURNAL, [storage.get(JOURNAL).unwrap(), b"{\"keep".to_vec()].concat());

    let mut resumed = standard().with_storage(storage.clone());
    resumed.resume("it", &storage.get(JOURNAL).unwrap()).reply.unwrap();
    assert_eq!(resumed.session().setting("catch"), Some("auto"));
    assert_eq!(resumed.session().assistance(), Some(Assistance::Undo));
    assert!(resumed.session().is_autosaved());
    run(&mut resumed, "undo;add s 0 0");

    let mut again = standard();
    again.resume("it", &storage.get(JOURNAL).unwrap()).reply.unwrap();
    assert_eq!(again.game().digest(), resumed.game().digest());
}

#[test]
fn damage_before_the_last_line_is_reported() {
    let (mut controller, storage) = start(RuleSet::standard());
    run(&mut controller, ";;");
    let damaged =
        String::from_utf8(storage.get(JOURNAL).unwrap()).unwrap().replacen("keep", "k", 1);
    let error = standard().resume("it", damaged.as_bytes()).reply.unwrap_err();
    assert_eq!(
        error.to_string(),
        "Cannot resume it: it is damaged: line 2 is not a change to the game"
    );
}

#[test]
fn a_journal_starts_with_the_first_move_and_goes_with_the_last() {
    let (mut controller, storage) = start(RuleSet::standard());
    let mut exists_after = |lines| {
        run(&mut controller, lines);
        storage.get(JOURNAL).is_some()
    };
    assert!(!exists_after("list;catch auto"));
    assert!(exists_after("az sz 0 0"));
    assert!(!exists_after(""));
    assert!(exists_after("undo"));
    assert!(!exists_after("undo"));
    assert!(exists_after("redo"));
    assert!(!exists_after("reset"));
    assert!(storage.get("journal-0").is_some(), "the unfinished game is set aside");
}

#[test]
fn a_whole_last_line_that_is_malformed_is_damage_and_zeros_are_a_tear() {
    let (mut controller, storage) = start(RuleSet::standard());
    run(&mut controller, ";");
    let resume = |tail: &str| {
        standard().resume("it", &[&storage.get(JOURNAL).unwrap(), tail.as_bytes()].concat()).reply
    };
    for tail in ["{\"keep\":2}\n", "{\"keep\":2}", "{\"keep\n", "none\n", "none"] {
        assert!(resume(tail).unwrap_err().detail().ends_with("line 3 is not a change to the game"));
    }
    assert!(resume("{\"keep\0\0\0").is_ok() && resume("\0\0").is_ok());
}

#[test]
fn a_journal_that_has_gone_is_written_whole_before_the_game_is_set_aside() {
    let (mut controller, storage) = start(RuleSet::standard());
    run(&mut controller, ";;");
    pvz_commands::Journal::discard(&mut storage.clone());
    let digest = controller.game().digest();
    run(&mut controller, "reset");
    controller.resume("it", &storage.get("journal-0").unwrap()).reply.unwrap();
    assert_eq!(controller.game().digest(), digest);
}
