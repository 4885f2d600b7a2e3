//! Each guard of the sandbox, tried on files, a process and a listener that the test has made.

use std::{
    fs,
    io::ErrorKind,
    net::TcpListener,
    os::unix::fs::PermissionsExt,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use seccompiler::{SeccompAction, SeccompFilter};

use crate::{Desk, NAIVE, Ran, assert_has, can_confine};

const CLASS: &str = "--rules course-2 --games 1 --each class";

/// Hands in a script that plays rightly if `deed` succeeds, and otherwise fails.
fn hand_in(desk: &Desk, name: &str, deed: &str) {
    let script = format!("naive=$1\n{deed} || exit 1\nexec \"$naive\" course-2 none $2 $3");
    desk.write(&format!("class/{name}/run.sh"), script);
}

fn command(desk: &Desk, flags: &str) -> Command {
    let mut command =
        desk.command(&format!("{CLASS} {flags}"), &format!("sh {{}}/run.sh '{NAIVE}'"));
    command.env("CANARY", "yellow");
    command
}

fn mark(desk: &Desk, flags: &str) -> Ran {
    command(desk, flags).output().unwrap().into()
}

fn passers(desk: &Desk, flags: &str) -> Vec<String> {
    let json = mark(desk, &format!("--json {flags}")).json();
    let passed = json["submissions"].as_array().unwrap().iter().filter(|row| row["failed"] == 0);
    passed.map(|row| row["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_program_can_use_what_is_its_own_and_nothing_else() {
    if !can_confine() {
        return;
    }
    let desk = Desk::new();
    desk.write("canary", "yellow");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let (at, id) = (desk.path("").display().to_string(), bystander.id());
    let forbidden = [
        ("connect", format!("\"$naive\" connect {}", listener.local_addr().unwrap())),
        ("environment", "test \"$CANARY\" = yellow".to_owned()),
        ("link", format!("ln -s '{at}/canary' leak")),
        ("list", format!("ls '{at}/class' >/dev/null")),
        ("marks", format!("echo >> '{at}/.marks.jsonl'")),
        ("neighbour", format!("cat '{at}/class/own/run.sh' >/dev/null")),
        ("process", format!("cat /proc/{id}/cmdline >/dev/null")),
        ("read", format!("grep -q yellow '{at}/canary'")),
        ("signal", format!("kill -CONT {id}")),
        ("submission", "echo > \"$0.new\"".to_owned()),
        ("write", format!("echo >> '{at}/canary'")),
    ];
    forbidden.iter().for_each(|(name, deed)| hand_in(&desk, name, deed));
    let own = "cat \"$0\" > a && mkdir b && mv a b && echo > \"$TMPDIR/c\" && echo > /dev/stderr";
    hand_in(&desk, "own", own);

    assert_eq!(passers(&desk, ""), ["own"]);
    assert_eq!(desk.read("canary"), "yellow");
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    // So it is the sandbox that stops each of them.
    assert_eq!(passers(&desk, "--no-sandbox").len(), forbidden.len() + 1);
    bystander.wait().unwrap();
}

#[test]
fn neither_a_build_nor_a_program_changes_a_file_outside_and_what_is_built_can_run() {
    if !can_confine() {
        return;
    }
    let desk = Desk::new();
    desk.write("canary", "yellow");
    let state = || {
        let it = fs::metadata(desk.path("canary")).unwrap();
        (it.permissions().mode(), it.modified().unwrap(), it.len())
    };
    let (before, canary) = (state(), desk.path("canary").display().to_string());
    let spoil = ["chmod 0", "chmod 755", "touch -t 200001010000", "rm -f"];
    let spoil = spoil.map(|deed| format!("{deed} '{canary}'")).join("; ");
    hand_in(&desk, "ada", &format!("{spoil}; \"${{0%/*}}/made\""));
    desk.write("class/ada/build.sh", format!("{spoil}; echo '#!/bin/sh' > made; chmod 755 made"));
    let ran = command(&desk, "").args(["--build", "sh build.sh"]).output().unwrap();
    Ran::from(ran).expect(0, &["1 of 1"]);
    assert_eq!(state(), before);
}

#[test]
fn a_refusal_is_told_and_allow_opens_a_toolchain() {
    if !can_confine() {
        return;
    }
    let desk = Desk::new();
    desk.write("tools/library", "");
    hand_in(&desk, "ada", &format!("cat '{}'", desk.path("tools/library").display()));
    mark(&desk, "").expect(1, &["The sandbox refused it", "tools/library", "--allow"]);
    mark(&desk, "--allow tools").expect(0, &["1 of 1"]);
    mark(&desk, "--allow gone").expect(2, &["gone: "]);
}

/// How many processes have `word` in their command line.
fn running(word: &str) -> usize {
    let lines = fs::read_dir("/proc").unwrap().flatten().map(|it| it.path().join("cmdline"));
    lines.flat_map(fs::read).filter(|line| String::from_utf8_lossy(line).contains(word)).count()
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let look = |_| {
        thread::sleep(Duration::from_millis(10));
        is_so()
    };
    assert!((0..6000).any(look));
}

#[test]
fn no_process_outlives_its_run_or_even_a_checker_that_is_killed() {
    if !can_confine() {
        return;
    }
    let desk = Desk::new();
    let mark_of_child = format!("{}-child", desk.path("").display());
    let child = format!("setsid sh -c 'echo > up; sleep 90; :' '{mark_of_child}' &");
    hand_in(&desk, "ada", &format!("{child}\nuntil test -e up; do sleep 0.01; done"));
    mark(&desk, "").expect(0, &["1 of 1"]);
    wait_until(|| running(&mark_of_child) == 0);

    hand_in(&desk, "ada", &format!("{child}\nsleep 90"));
    let mut checker = command(&desk, "");
    let mut checker = checker.env("TMPDIR", desk.path("")).stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| running(&mark_of_child) > 0);
    checker.kill().and_then(|()| checker.wait()).unwrap();
    wait_until(|| running(&mark_of_child) == 0);
}

#[test]
fn too_much_memory_or_too_many_processes_stop_a_program_and_that_is_told() {
    if !can_confine() {
        return;
    }
    let desk = Desk::new();
    // Only for this transcript's seed, since a grade takes many more runs.
    desk.transcript("tests/1", "course-2", "exit", None);
    for (name, times, hog) in [("ada", 300, "sleep 90"), ("bob", 3, "\"$naive\" hold 800")] {
        let hogs = format!("for i in $(seq {times}); do {hog} & done; wait");
        hand_in(&desk, name, &format!("if test $3 = 25; then {hogs}; fi"));
    }
    for row in mark(&desk, "--dir tests --json").json()["submissions"].as_array().unwrap() {
        assert_has(&row["review"].to_string(), &["The sandbox stopped it"]);
    }
}

#[test]
fn without_landlock_a_class_is_refused_and_the_ways_on_are_named() {
    let desk = Desk::new();
    hand_in(&desk, "ada", "true");
    let without_landlock = || {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let missing = SeccompAction::Errno(libc::ENOSYS as u32);
        let arch = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, arch).unwrap();
        seccompiler::apply_filter(&Vec::try_from(filter).unwrap()).unwrap();
        let mut plain = Command::new(crate::XTASK);
        plain.current_dir(desk.path("")).args(["pvz", "check", "--program", "sh {}/run.sh"]);
        Ran::from(plain.args(CLASS.split(' ')).output().unwrap())
            .expect(2, &["Landlock", "WSL", "container", "--no-sandbox"]);
        mark(&desk, "--no-sandbox").expect(0, &["1 of 1"]);
    };
    thread::scope(|scope| scope.spawn(without_landlock).join().unwrap());
}
