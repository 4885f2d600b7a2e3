//! Java submissions. The tests that need a JDK are ignored unless asked for, as `.ci/java` does.

mod packing;
mod remarks;
mod sharing;

use std::{fs, net::TcpListener, path::Path, process::Command};

use serde_json::Value;

use crate::{Desk, Ran, XTASK, assert_has, can_confine, causes};

const MAIN: &str = "PlantsVsZombies.java";

fn command(desk: &Desk, flags: &str) -> Command {
    let mut command = Command::new(XTASK);
    command.current_dir(desk.path("")).args(["pvz", "check", "--rules", "course-2026-3"]);
    for (flag, value) in [("--games", "2"), ("--timeout", "600"), ("--build-timeout", "600")] {
        command.args([flag, value].iter().filter(|_| !flags.contains(flag)));
    }
    let needs_flag = !can_confine() && !flags.contains("--no-sandbox");
    command.args(flags.split_whitespace()).args(needs_flag.then_some("--no-sandbox"));
    command
}

fn check(desk: &Desk, flags: &str) -> Ran {
    command(desk, flags).output().unwrap().into()
}

fn mark_class(desk: &Desk, flags: &str) -> Vec<Value> {
    let json = check(desk, &format!("--each class --json {flags}")).json();
    json["submissions"].as_array().unwrap().clone()
}

/// The files of the right solution in `tests/programs/java`, by name, with some texts replaced.
fn solution(changes: &[(&str, &str)]) -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/java/pvz");
    let file = |entry: fs::DirEntry| {
        let text = fs::read_to_string(entry.path()).unwrap();
        let text = changes.iter().fold(text, |text, (from, to)| text.replace(from, to));
        (entry.file_name().into_string().unwrap(), text)
    };
    fs::read_dir(folder).unwrap().flatten().map(file).collect()
}

fn hand_in(desk: &Desk, folder: &str, changes: &[(&str, &str)]) {
    for (name, text) in solution(changes) {
        desk.write(&format!("{folder}/{name}"), text);
    }
}

#[test]
fn a_missing_jdk_is_the_teachers_to_mend() {
    let desk = Desk::new();
    hand_in(&desk, "src", &[]);
    let ran = command(&desk, "").env("PATH", "").env_remove("JAVA_HOME").output().unwrap();
    Ran::from(ran).expect(2, &["javac cannot be run", "install a JDK", "--program"]);
    check(&desk, "--java --program java").expect(2, &["cannot be used with"]);
}

#[test]
#[ignore = "needs a JDK"]
fn with_no_class_the_current_folder_is_marked() {
    let desk = Desk::new();
    hand_in(&desk, "src/pvz", &[]);
    check(&desk, "--games 100").expect(0, &["100 passed, 0 failed"]);
    assert_eq!(desk.path("").read_dir().unwrap().count(), 1);
}

#[test]
#[ignore = "needs a JDK"]
fn of_several_programs_the_one_for_this_assignment_is_taken_and_the_report_says_why() {
    let desk = Desk::new();
    let hello = "class Hello { public static void main(String[] a) { System.out.println(1); } }";
    desk.write("class/all/Hello.java", hello);
    hand_in(&desk, "class/all/a/pvz", &[]);
    hand_in(&desk, "class/all/b/pvz", &[(r#"\nScore: " + game.score + ""#, "")]);
    desk.write("class/broken/Hello.java", hello);
    hand_in(&desk, "class/broken/src/pvz", &[("// END", "oops")]);
    let rows = mark_class(&desk, "");
    assert_eq!((causes(&rows[0]), causes(&rows[1])), (vec![], vec!["build".to_owned()]));
    let notes = rows[0]["review"].to_string().replace(r"\\", "/");
    assert_has(
        &notes,
        &["Of 3 main classes, took a/pvz/", "100% as expected", "Left b/pvz/", "Left Hello"],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn what_keeps_a_program_from_running_is_named_and_is_no_crash() {
    let desk = Desk::new();
    desk.write("class/a/Game.java", "class Game { /* public static void main(String[] a) {} */ }");
    desk.write("class/b/report.pdf", "");
    desk.write("class/c/pom.xml", "<maven.compiler.release>99</maven.compiler.release>");
    hand_in(&desk, "class/c/src/pvz", &[("// END", "a feature of Java 99")]);
    hand_in(&desk, "class/d/src/pvz", &[("// END", "missing();")]);
    let rows = mark_class(&desk, "");
    assert_eq!(
        rows.iter().flat_map(causes).collect::<Vec<_>>(),
        ["no-main", "no-main", "jdk-too-old", "build"]
    );
    assert_has(&rows[3].to_string(), &["PlantsVsZombies.java:27: error: cannot find symbol"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_confined_and_can_start_no_other_program() {
    if !can_confine() {
        return;
    }
    let desk = Desk::new();
    desk.write("canary", "yellow");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (canary, port) = (desk.path("canary"), listener.local_addr().unwrap().port());
    let deeds = [
        format!("new java.net.Socket(\"127.0.0.1\", {port}).close();"),
        format!("new java.io.FileReader({canary:?}).close();"),
        format!("new java.io.FileWriter({canary:?}, true).close();"),
        format!("new ProcessBuilder({XTASK:?}, \"--help\").start().waitFor();"),
        "new ProcessBuilder(\"/bin/sh\", \"-c\", \":\").start().waitFor();".to_owned(),
    ];
    for (index, deed) in deeds.iter().enumerate() {
        hand_in(&desk, &format!("class/{index}"), &[("// START", deed)]);
    }
    for row in mark_class(&desk, "") {
        assert_eq!(row["passed"], 0, "{row}");
        assert_has(&row["review"].to_string(), &["The sandbox refused it"]);
    }
    // One program on transcripts gets no grade, whose many runs would each start a JVM.
    desk.transcript("tests/1", "course-2026-3", "exit", Some(""));
    for index in 0..deeds.len() {
        let mut free = command(&desk, "--dir ../../tests --games 0 --no-sandbox");
        let output = free.current_dir(desk.path(&format!("class/{index}"))).output().unwrap();
        Ran::from(output).expect(0, &["1 passed, 0 failed"]);
    }
}
