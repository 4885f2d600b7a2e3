use pvz_commands::{Assistance, Controller, MemoryStorage};
use pvz_core::{GameStatus, Level};

use crate::battle;

const PUZZLE: &str = "where-they-will-be";
const SOLUTION: &str = "add c 4 1;go";

fn play(storage: &MemoryStorage, lines: &str) -> Controller {
    let puzzle = pvz_adventure::rule_set().built_in(PUZZLE).unwrap();
    let mut controller = Controller::new(puzzle, Level::Easy, 0).with_storage(storage.clone());
    lines.split(';').for_each(|line| _ = controller.run(line).reply.unwrap());
    controller
}

fn medal(controller: &Controller) -> String {
    controller.session().progress().unwrap().of(PUZZLE).to_string()
}

#[test]
fn stars_are_for_a_win_no_mower_and_par() {
    let stars = |lawn, par: &str| {
        battle(lawn, &format!("{par}\narrivals = []")).play("wait").outlook().stars
    };
    assert_eq!(stars("Z", ""), Some(1));
    assert_eq!(stars("P . . . . . Z", "par = 1"), Some(2));
    assert_eq!(stars("P . . . . . Z", "par = 2"), Some(3));
    assert_eq!(stars("P . . . . . Z", ""), Some(3));
    assert_eq!(stars("Z", "mowers = false"), Some(0));
}

#[test]
fn undo_is_free_within_a_turn_and_assistance_past_its_end() {
    let mut battle = battle("S", "");
    assert_eq!(battle.play("go;add p 1 0;d 0 0;undo 2").0.session().assistance(), None);
    assert_eq!(battle.play("undo").0.session().assistance(), Some(Assistance::Undo));
}

#[test]
fn the_best_result_is_kept_with_whether_it_had_help_and_a_cheat_earns_nothing() {
    let storage = MemoryStorage::default();
    assert_eq!(medal(&play(&storage, "cp c 4 1;go")), "---");
    assert_eq!(medal(&play(&storage, &format!("go;undo;{SOLUTION}"))), "***?");
    assert_eq!(medal(&play(&storage, SOLUTION)), "***");
    assert_eq!(medal(&play(&storage, &format!("go;undo;{SOLUTION}"))), "***");
    assert_eq!(storage.get("records.json"), None);
}

#[test]
fn a_damaged_progress_file_is_left_as_it_is_and_stars_wait_until_it_is_gone() {
    let storage = MemoryStorage::default();
    storage.set("progress.json", "{\"format\":\"pvz-progress\",\"version\":1,\"scen");
    let before = storage.get("progress.json");
    let told = play(&storage, "add c 4 1").run("go").notices;
    assert_eq!(
        told[0].to_string(),
        "Cannot keep the stars in progress.json: it is cut short, \
        so new results wait in progress-pending.json until it is mended or deleted"
    );
    assert_eq!(storage.get("progress.json"), before);

    storage.set("progress.json", "");
    assert_eq!(medal(&play(&storage, "look 0 0")), "***");
    assert_eq!(medal(&play(&storage, &format!("go;undo;{SOLUTION}"))), "***");
    assert_eq!(storage.get("progress-pending.json"), Some(Vec::new()));
}

#[test]
fn imported_progress_only_betters_and_next_skips_what_has_a_star() {
    let storage = MemoryStorage::default();
    let mut controller = play(&storage, SOLUTION);
    let theirs = format!(
        r#"{{"format":"pvz-progress","version":1,"scenarios":{{"{PUZZLE}":{{"stars":1}},"stand-still":{{"stars":2}}}}}}"#
    );
    let added = pvz_commands::transfer::import(&storage, &[], "theirs", theirs.as_bytes());
    assert_eq!(added.unwrap().results, 1);
    assert_eq!(medal(&controller), "***");
    controller.run("next");
    assert_eq!(controller.game().rules().scenario().unwrap().title, "Open the gate");
}
