//! Daily runs, and their results on disk.

use crate::{Sandbox, assert_has};

const SAMPLE: &str = include_str!("../samples/daily-1.json");
const LISTED: &str = "longest 2.
  2026-12-27 siege: INSANE, given up, score 100 (first of 2)
  2026-12-27 expedition: EASY, won, score 1250, with a hint
  2026-12-26 siege: HARD, lost, score 410 (first of 3)
";

#[test]
fn the_first_file_of_results_opens_and_travels_in_an_export() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    here.write("daily.json", SAMPLE);
    assert_eq!(here.out("import daily.json", ""), "Added 3 daily results.\n");
    assert_eq!(here.read("home/daily.json"), SAMPLE.replace("\"version\":1", "\"version\":2"));
    assert_has(&here.out("export all.json", ""), "Exported 3 daily results");
    for export in [&here.read("all.json"), include_str!("../samples/export-2.json")] {
        there.write("all.json", export);
        there.out("import all.json", "");
        assert_has(&there.out("records", ""), LISTED);
        std::fs::remove_file(there.path("home/daily.json")).unwrap();
    }
}

#[test]
fn an_import_makes_no_result_worse() {
    let pvz = Sandbox::new();
    pvz.write("home/daily.json", SAMPLE);
    pvz.write("worse.json", SAMPLE.replace("true,\"score\":1250", "false,\"score\":90"));
    assert_eq!(pvz.out("import worse.json", ""), "Added nothing.\n");
    assert_has(&pvz.out("records", ""), LISTED);
}

#[test]
fn damaged_records_are_named_and_hide_no_daily_result() {
    let pvz = Sandbox::new();
    pvz.write("home/daily.json", SAMPLE);
    pvz.write("home/records.json", "{ oops");
    let ran = pvz.run("records", "");
    assert_has(&ran.out, LISTED);
    assert_eq!((ran.code, ran.err.contains("records.json: it is not")), (1, true));
    let listed: serde_json::Value = pvz.run("records --json", "").out.parse().unwrap();
    assert_eq!([&listed["daily"][2]["score"], &listed["records"][0]["scores"]["EASY"]], [410, 0]);
}

#[test]
fn a_piped_run_is_no_attempt() {
    let pvz = Sandbox::new();
    let out = pvz.out("insane --daily --rules siege", format!("pick none{}", "\n".repeat(40)));
    assert!(out.contains("To share") && !out.contains("daily"), "{out}");
    assert_eq!(pvz.names_in("home"), [""; 0]);
}

#[cfg(unix)]
#[test]
fn an_unfinished_run_goes_on_and_a_later_attempt_is_marked() {
    use crate::pty::Pty;

    let pvz = Sandbox::new();
    let lose = "wait\r".repeat(20);
    // "Turn 2" alone is in the forecast of turn 1 as well.
    let turn_2 = "Turn 2  Battle 1";
    let mut pty = Pty::start(pvz.command("insane --daily --rules siege"), "first attempt");
    pty.at_prompt().send("pick none\r\r").see(turn_2).at_prompt().send("\x04").assert_ends_well();
    let mut pty = Pty::start(pvz.command("--daily --rules siege"), "where you left off");
    pty.see(turn_2).at_prompt().send(format!("{lose}exit\r")).assert_ends_well();
    assert_has(&String::from_utf8_lossy(&pty.raw), "(daily)");
    let mut pty = Pty::start(pvz.command("insane --daily --rules siege"), "attempt 2");
    pty.at_prompt().send(format!("pick none\r{lose}exit\r")).assert_ends_well();
    assert_has(&String::from_utf8_lossy(&pty.raw), "attempt 2)");
    let records = pvz.out("records", "");
    assert_has(&records, "Streak: 1 day, longest 1.");
    assert_has(&records, "siege: INSANE, lost, score 0 (first of 2)");
}
