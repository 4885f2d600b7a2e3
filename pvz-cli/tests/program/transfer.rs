//! `pvz export` and `pvz import`.

use serde_json::{Value, json};

use crate::{Sandbox, assert_has};

const SAMPLE: &str = include_str!("../samples/export-1.json");
const ALL: &str = "2 battle results, 1 record, 2 unfinished games, 1 finished game and 1 scenario";

fn with_sample() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("sample.json", SAMPLE);
    sandbox
}

fn changed(change: impl FnOnce(&mut Value)) -> String {
    let mut sample = serde_json::from_str(SAMPLE).unwrap();
    change(&mut sample);
    sample.to_string()
}

#[test]
fn the_first_export_imports_whole_and_comes_out_again_the_same() {
    let pvz = with_sample();
    assert_has(&pvz.out("import sample.json", ""), &format!("Added {ALL}.\n"));
    assert_has(&pvz.out("records", ""), "standard: EASY 30");
    assert_has(
        &pvz.out("games", ""),
        "1: standard EASY, seed 25, cycle 2\n2: adventure \"Sunshine\"",
    );
    assert_has(&pvz.out("replay", ""), "Zombies win!");
    assert_has(&pvz.out("scenarios check home/scenarios/001.toml", ""), "\"Sample\" is valid");

    assert_eq!(pvz.out("import sample.json", ""), "Added nothing.\n");
    assert_eq!(pvz.out("export again.json", ""), format!("Exported {ALL} to again.json.\n"));
    let (old, again): (Value, Value) =
        (SAMPLE.parse().unwrap(), pvz.out("export -", "").parse().unwrap());
    assert_eq!(again.to_string(), pvz.read("again.json").parse::<Value>().unwrap().to_string());
    for part in ["/progress", "/records", "/scenarios", "/games/0", "/games/1", "/last_game"] {
        let mut kept = again.pointer(part).unwrap().clone();
        if kept["format"] == "pvz-save" {
            kept.as_object_mut().unwrap().remove("id");
            kept["version"] = old.pointer(part).unwrap()["version"].clone();
        }
        assert_eq!(Some(&kept), old.pointer(part));
    }
}

#[test]
fn an_import_keeps_the_better_result_and_every_game_that_differs() {
    let pvz = with_sample();
    pvz.out("import sample.json", "");
    let other = changed(|it| {
        it["records"]["records"] = json!({ "standard": { "EASY": 10, "HARD": 50 } });
        it["progress"]["scenarios"]["first-day"]["stars"] = json!(1);
        it["games"][0]["moves"] = json!([]);
        it["games"][1]["seed"] = json!(26);
        it["scenarios"] = json!([it["scenarios"][0].as_str().unwrap().replace('\n', "\r\n"), "?"]);
    });
    pvz.write("other.json", other);
    let kept = ["home/progress.json", "home/last-game.json", "home/scenarios/001.toml"];
    let before = kept.map(|name| pvz.read(name));
    let added = pvz.out("import other.json", "");
    assert_has(&added, "Added 1 record, 1 unfinished game and 1 scenario.");
    assert_has(&pvz.out("records", ""), "standard: EASY 30, HARD 50");
    assert_eq!(kept.map(|name| pvz.read(name)), before);
}

#[test]
fn a_progress_file_and_a_records_file_import_too() {
    let pvz = Sandbox::new();
    pvz.write("progress.json", include_str!("../samples/progress-1.json"));
    pvz.write("records.json", include_str!("../samples/records-1.json"));
    assert_has(&pvz.out("import progress.json", ""), "battle results.");
    assert_has(&pvz.out("import records.json", ""), "record");
    assert_eq!(pvz.read("home/progress.json"), pvz.read("progress.json"));
    assert_eq!(pvz.read("home/records.json"), pvz.read("records.json"));
}

#[test]
fn a_part_that_fails_is_named_and_the_rest_goes_through() {
    let pvz = Sandbox::new();
    pvz.write("part.json", changed(|it| it["games"][0]["version"] = json!(9)));
    pvz.write("home/records.json", "{ oops");
    let ran = pvz.run("import part.json", "");
    assert_eq!(ran.code, 1);
    assert_has(&ran.out, "Added 2 battle results, 1 unfinished game, 1 finished game and 1 scen");
    assert_has(&ran.err, "Cannot import game 1 of part.json: it has format version 9");
    assert_has(&ran.err, "wait in records-pending.json");

    pvz.write("home/games/bad.journal", "?");
    let ran = pvz.run("export all.json", "");
    assert_eq!((ran.code, ran.err.lines().count()), (1, 2));
    assert_has(&ran.out, "1 record, 1 unfinished game");
    assert_has(&ran.err, "bad.journal: it is not a pvz save");
    assert_eq!(pvz.read("home/records.json"), "{ oops");
    std::fs::remove_file(pvz.path("home/records.json")).unwrap();
    assert_has(&pvz.out("records", ""), "standard: EASY 30");
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let pvz = Sandbox::new();
    for (text, cause) in [
        (SAMPLE[..SAMPLE.len() / 2].to_owned(), "it is cut short"),
        (String::new(), "it is not a pvz export"),
        (include_str!("../samples/save-1-standard-1.json").to_owned(), "it is not a pvz export"),
        (changed(|it| it["version"] = json!(4)), "from a newer release"),
        (changed(|it| it["gmaes"] = json!([])), "unknown field `gmaes`"),
        (changed(|it| it["scenarios"] = json!(vec![""; 2001])), "at most 2000"),
        (SAMPLE.to_owned() + &" ".repeat(64 << 20), "over the limit of 64 MiB"),
    ] {
        pvz.write("bad.json", text);
        let ran = pvz.run("import bad.json", "");
        assert_eq!((ran.code, pvz.names_in("home").len()), (1, 0));
        assert_has(&ran.err, cause);
    }
}

#[test]
fn an_export_replaces_a_file_only_when_it_is_told_to_and_lacks_nothing() {
    let pvz = with_sample();
    assert_has(&pvz.run("export sample.json", "").err, "only --force replaces it");
    assert_eq!(pvz.read("sample.json"), SAMPLE);
    assert_has(&pvz.run("export sample.json --force", "").err, "may hold more than this export");
    pvz.out("import sample.json", "");
    pvz.write("home/progress.json", "{ oops");
    assert_has(&pvz.run("export sample.json --force", "").err, "may hold more than this export");
    assert_eq!(pvz.read("sample.json"), SAMPLE);
    pvz.write("home/progress.json", "");
    assert_has(&pvz.out("export sample.json --force", ""), "Exported 1 record");
}
