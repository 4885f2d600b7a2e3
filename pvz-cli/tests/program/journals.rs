//! Autosaves on a disk that others use too.

use std::{
    fs,
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use expectrl::process::unix::Signal;

use crate::{Sandbox, assert_has, pty::Pty, repl::repl};

const SAMPLE: &str = include_str!("../samples/journal-1.jsonl");

#[test]
fn a_journal_that_is_deleted_comes_back_with_the_next_move_or_on_leaving() {
    let sandbox = Sandbox::new();
    let mut pty = repl(&sandbox, "easy 25");
    pty.send("none\rnone\r").see("Cycle 2");
    fs::remove_dir_all(sandbox.path("home")).unwrap();
    pty.send("none\r").see("Cycle 3").signal(Signal::SIGKILL).end();
    assert_has(&sandbox.out("games", ""), "cycle 3");

    let mut pty = repl(&sandbox, "--resume");
    fs::remove_dir_all(sandbox.path("home/games")).unwrap();
    pty.send("exit\r").see("continues this game").assert_ends_well();
    assert_has(&sandbox.out("games", ""), "cycle 3");
}

#[test]
fn leaving_tries_a_failed_autosave_again_and_warns_if_it_still_fails() {
    for (args, pass, quit) in [("easy 25", "\r", "exit\r"), ("tui easy 25", " ", "\x03")] {
        for is_mended in [true, false] {
            let sandbox = Sandbox::new();
            sandbox.write("home/games", "in the way");
            let mut pty = Pty::start(sandbox.command(args), "Cycle 0");
            pty.send(pass).see("Cannot autosave");
            if is_mended {
                fs::remove_file(sandbox.path("home/games")).unwrap();
            }
            pty.send(quit).see(if is_mended { "continues this game" } else { "resumed." });
            pty.assert_ends_well();
        }
    }
}

#[test]
fn a_journal_that_cannot_be_read_is_named_with_the_cause() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("home/games/1.journal")).unwrap();
    assert_has(&sandbox.run("--resume", "").err, "1.journal: it is not a regular file");
    assert_has(&sandbox.run("games", "").err, "1.journal: it is not a regular file");

    let sandbox = Sandbox::new();
    sandbox.write("home/games", "in the way");
    for args in ["--resume", "games"] {
        assert_has(&sandbox.run(args, "").err, "home/games: Not a directory");
    }
}

#[test]
fn resuming_takes_the_right_game_while_others_list_them() {
    let (sandbox, is_done) = (Sandbox::new(), AtomicBool::new(false));
    sandbox.write("home/games/1.journal", SAMPLE);
    let failures: usize = thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                sandbox.run("games", "");
            }
        });
        let failures = (0..150).filter(|_| sandbox.run("--resume", "").code != 0).count();
        is_done.store(true, Ordering::Relaxed);
        failures
    });
    assert_eq!(failures, 0);
}

#[test]
fn games_with_the_same_seed_and_cycle_are_told_apart() {
    let sandbox = Sandbox::new();
    for line in ["none", "add s 0 0"] {
        repl(&sandbox, "easy 25").send(format!("{line}\rexit\r")).assert_ends_well();
    }
    let games = sandbox.out("games", "");
    assert_has(&games, " ago, 30 suncoins, last move \"add sunflower 0 0\"\n2: standard");
    assert_has(&games, " ago, 50 suncoins, last move \"none\"\n");
}

#[test]
fn replay_shows_the_game_that_was_finished_last() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.run("replay", "").err, "no game has been finished");
    repl(&sandbox, "easy 25")
        .send("az sz 0 1\r\rexit\r")
        .see("\"pvz replay\" shows")
        .assert_ends_well();
    repl(&sandbox, "easy 26").send("none\rexit\r").assert_ends_well();
    let replay = sandbox.out("replay", "");
    assert!(
        replay.contains("Move 1 of 2: addZombie sporty 0 1") && replay.ends_with("Zombies win!\n")
    );
}

#[test]
fn an_import_takes_over_neither_resume_nor_the_battle_under_way() {
    let sandbox = Sandbox::new();
    Pty::start(sandbox.command("adventure --view compact"), "Turn 1")
        .at_prompt()
        .send("go\rexit\r")
        .assert_ends_well();
    sandbox.write("old.json", include_str!("../samples/export-1.json"));
    sandbox.out("import old.json", "");
    let games: serde_json::Value = sandbox.out("games --json", "").parse().unwrap();
    assert_eq!((&games[0]["scenario"], &games[2]["number"]), (&"First day".into(), &3.into()));
    let mut pty = Pty::start(sandbox.command("adventure --view compact"), "where you left off");
    pty.see("First day").at_prompt().send("exit\r").assert_ends_well();
}

#[test]
fn a_game_that_is_typed_is_kept_though_its_output_is_piped() {
    let sandbox = Sandbox::new();
    let win = sandbox.out("solve --scenario first-day", "").replace('\n', "\r");
    let mut shell = sandbox.program("sh");
    shell.args(["-c", "\"$0\" --scenario first-day | tee log", crate::PVZ]);
    Pty::start(shell, "Command").send(win).assert_ends_well();
    assert_has(&sandbox.out("scenarios", ""), "***  first-day");
}
