use std::fs;

use crate::{Sandbox, assert_has, feed};

/// Each was written by the release that brought in its format or revision. Never regenerate them.
fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn every_sample_still_opens_whole() {
    let sandbox = Sandbox::new();
    for (name, standing) in [
        ("save-1-standard-1.json", "Number of cycles: 18\nSun coins: 80\n"),
        ("save-1-outbreak-1.json", "Number of cycles: 39\nSun coins: 40\n"),
        ("save-2-adventure-1.json", "Number of cycles: 20\nSun coins: 230\n"),
        ("save-3-outbreak-1.json", "Number of cycles: 3\nSun coins: 30\n"),
        ("save-1-siege-1.json", "Number of cycles: 247\nSun coins: 50\n"),
        ("save-1-siege-2.json", "Number of cycles: 209\nSun coins: 80\n"),
        ("save-1-expedition-1.json", "Number of cycles: 118\nSun coins: 160\n"),
        ("save-3-expedition-2.json", "Number of cycles: 102\nSun coins: 85\n"),
    ] {
        sandbox.write(name, sample(name));
        assert_has(&sandbox.out(&format!("--load {name}"), ""), standing);
    }
    sandbox.write("home/games/1.journal", sample("journal-1.jsonl"));
    assert_has(&sandbox.out("games", ""), "1: standard HARD, seed -9223372036854775808, cycle 5\n");
    sandbox.write("it.toml", sample("scenario-1.toml"));
    assert_has(&sandbox.out("--scenario it.toml", "list"), "Gatling Pea (g): cost 150");
    sandbox.write("it.toml", sample("scenario-2.toml"));
    assert_has(&sandbox.out("--scenario it.toml", "info"), "Guard the Sunflower at (1, 2).");
    sandbox.write("home/progress.json", sample("progress-1.json"));
    assert_has(&sandbox.out("scenarios", ""), "***  first-day");
    assert_has(&sandbox.out("scenarios", ""), "***? where-they-will-be");
    sandbox.write("home/records.json", sample("records-1.json"));
    assert_eq!(
        sandbox.out("records", ""),
        "standard: EASY 30, HARD 0, INSANE 0\noutbreak: EASY 0, HARD 0, INSANE 0\n"
    );
}

#[test]
fn the_samples_of_a_profile_open_and_agree_with_their_export() {
    let (files, export) = (Sandbox::new(), Sandbox::new());
    files.write("home/games/1.journal", sample("journal-3.jsonl"));
    files.write("home/daily.json", sample("daily-2.json"));
    files.write("home/past.json", sample("past-1.json"));
    export.write("all.json", sample("export-3.json"));
    export.out("import all.json", "");
    for sandbox in [files, export] {
        assert_has(&sandbox.out("games", ""), "1: outbreak HARD, seed 7, cycle 3\n");
        assert_has(&sandbox.out("records", ""), "2027-01-01 siege: INSANE, lost, score 0\n");
        let all: serde_json::Value = sandbox.out("export -", "").parse().unwrap();
        assert_eq!(all["past"]["games"][0]["id"], "cb13f578431a9f0b");
        assert_eq!(all["games"][0]["trail"], "d90cd0c042c142c1c5b442c1");
    }
}

#[test]
fn a_daily_run_without_an_identity_keeps_its_day_and_its_attempt() {
    let sandbox = Sandbox::new();
    sandbox.write("home/games/1.journal", sample("journal-1-daily.jsonl"));
    let all: serde_json::Value = sandbox.out("export -", "").parse().unwrap();
    assert_eq!(all["games"][0]["opened"], "2027-01-01");
    assert_eq!(all["games"][0]["attempt"], 1);
    assert_has(&sandbox.out("--resume", ""), "Number of cycles: 20\n");
}

#[test]
fn a_save_keeps_its_name_brings_its_rules_and_can_be_replayed() {
    let sandbox = Sandbox::new();
    sandbox.out("hard 7 --rules outbreak", "add s 7 0\nmove right\nsave My  Game.Json\n");
    assert_eq!(sandbox.names_in(""), ["My  Game.Json"]);
    assert_has(&sandbox.out("easy 1", "load My  Game.Json\ninventory\n"), "You carry nothing.");

    let replay = feed(sandbox.command("replay").arg("My  Game.Json"), "").out;
    let titles: Vec<&str> = replay.lines().filter(|line| line.starts_with("Move")).collect();
    assert_eq!(titles, ["Move 1 of 2: add sunflower 7 0", "Move 2 of 2: move right"]);
    assert_eq!(replay.matches("Number of cycles").count(), 3);

    let clash = feed(sandbox.command("--rules standard --load").arg("My  Game.Json"), "");
    assert_eq!(
        (clash.code, clash.err.as_str()),
        (2, "error: that game is under --rules outbreak, not standard\n")
    );
}

#[test]
fn what_cannot_be_loaded_is_named_with_its_cause() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("folder")).unwrap();
    fs::File::create(sandbox.path("huge")).unwrap().set_len(1 << 32).unwrap();
    for (name, cause) in [
        ("gone", "there is no such file"),
        ("folder", "it is not a regular file"),
        ("huge", "it is over the limit of 16 MiB"),
    ] {
        for args in ["--load", "replay"] {
            let ran = sandbox.run(&format!("{args} {name}"), "");
            assert_eq!((ran.code, ran.err), (1, format!("pvz: Cannot load {name}: {cause}\n")));
        }
    }
    assert_eq!(sandbox.run("--resume", "").err, "pvz: there is no unfinished game to resume\n");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_whole_and_the_game_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.out("easy 25", "save it\n");
    let old = sandbox.read("it");
    let mut limited = sandbox.program("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" easy 25", crate::PVZ]);
    let ran = feed(&mut limited, "none\nsave it\nsave nowhere/it\nnone\n");
    assert_eq!(ran.out.matches("Error: Cannot save").count(), 2, "{ran:?}");
    assert_has(&ran.out, "Number of cycles: 2");
    assert_eq!((sandbox.read("it"), sandbox.names_in("")), (old, vec!["it".to_owned()]));
}

#[test]
fn a_piped_course_3_game_writes_record_txt_and_nothing_else() {
    let sandbox = Sandbox::new();
    let win = sandbox.out("solve easy 25 --rules course-3", "");
    let score = sandbox
        .out("easy 25 --rules course-3", &win)
        .rsplit("New record!: ")
        .next()
        .unwrap()
        .to_owned();
    assert_eq!(
        (sandbox.read("record.txt"), sandbox.names_in("").len()),
        (format!("EASY:{score}"), 1)
    );
    assert!(
        sandbox.out("easy 25 --rules course-3", &win).ends_with(&format!("wins!\nRecord: {score}"))
    );

    sandbox.write("record.txt", "EASY=5");
    let ran = sandbox.run("easy 25 --rules course-3", &win);
    assert_has(&ran.err, "record.txt: it is damaged: line 1, \"EASY=5\", is not LEVEL:number");
    assert_eq!((ran.code, sandbox.read("record.txt").as_str()), (0, "EASY=5"));
}

#[cfg(unix)]
#[test]
fn a_save_goes_through_a_link_that_leads_nowhere_yet() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("saves")).unwrap();
    std::os::unix::fs::symlink("real", sandbox.path("saves/link")).unwrap();
    std::os::unix::fs::symlink("loop", sandbox.path("loop")).unwrap();
    assert_has(&sandbox.out("easy 25", "save saves/link\nsave loop\n"), "Cannot save loop");
    assert!(sandbox.path("saves/link").is_symlink() && sandbox.path("loop").is_symlink());
    assert_has(&sandbox.read("saves/real"), "pvz-save");
}

#[test]
fn a_write_sweeps_the_drafts_of_killed_games_and_nothing_else() {
    let sandbox = Sandbox::new();
    for (name, text) in
        [(".pvz-aB3dE9.draft", "{}"), (".pvz-backup", "{}"), (".pvz-inUse1.draft", "")]
    {
        sandbox.write(name, text);
    }
    let in_use = fs::File::options().write(true).open(sandbox.path(".pvz-inUse1.draft")).unwrap();
    in_use.lock().unwrap();
    sandbox.out("easy 25", "save it\n");
    assert_eq!(sandbox.names_in(""), [".pvz-backup", ".pvz-inUse1.draft", "it"]);
}

#[test]
fn a_record_waits_for_its_turn_and_says_if_that_never_comes() {
    let sandbox = Sandbox::new();
    let win = sandbox.out("solve easy 25 --rules course-3", "");
    let lock = fs::File::create(sandbox.path(".record.txt.lock")).unwrap();
    lock.lock().unwrap();
    assert_has(&sandbox.run("easy 25 --rules course-3", &win).err, "locked for 3 seconds");
    drop(lock);
    assert_has(&sandbox.out("easy 25 --rules course-3", &win), "New record!");
    assert_eq!(sandbox.names_in(""), ["record.txt"]);
}
