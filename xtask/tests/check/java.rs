//! `--java`. The tests that need a JDK are ignored unless asked for, as `.ci/java` does.

use std::process::Command;

use serde_json::Value;

use crate::{Desk, Ran, XTASK, arrival::zip, assert_has, causes};

fn command(desk: &Desk, flags: &str) -> Command {
    let mut command = Command::new(XTASK);
    command.current_dir(desk.path("")).args(["pvz", "check", "--java", "--timeout", "600"]);
    command.args(["--rules", "course-2026-3", "--games", "2"]).args(flags.split_whitespace());
    command
}

fn check(desk: &Desk, flags: &str) -> Ran {
    command(desk, flags).output().unwrap().into()
}

/// A main class that plays by passing on what `pvz` prints under `rules`. It prints the board's
/// lines from its own source, so it fails unless that is read and written in the right encodings.
fn game(package: &str, rules: &str) -> String {
    format!(
        r#"package {package};
        public class PlantsVsZombies {{
            public static void main(String[] args) throws Exception {{
                Process pvz = new ProcessBuilder({XTASK:?}, "pvz", "--rules", "{rules}", args[0], args[1])
                    .redirectInput(ProcessBuilder.Redirect.INHERIT).start();
                String text = new String(pvz.getInputStream().readAllBytes(), "UTF-8");
                System.out.print(text.replace("\u2500", "─"));
                // MORE
            }}
        }}"#
    )
}

fn right_game(more: &str) -> String {
    game("pvz", "course-2026-3").replace("// MORE", more)
}

fn mark_class(desk: &Desk) -> Vec<Value> {
    check(desk, "--each class --json").json()["submissions"].as_array().unwrap().clone()
}

#[test]
fn a_missing_jdk_is_the_teachers_to_mend() {
    let desk = Desk::new();
    let ran = command(&desk, "").env("PATH", "").env_remove("JAVA_HOME").output().unwrap();
    Ran::from(ran).expect(2, &["javac cannot be run", "install a JDK"]);
    check(&desk, "--program java").expect(2, &["cannot be used with"]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_program_is_found_and_built_however_it_is_packed() {
    let desk = Desk::new();
    let maven = zip(&[
        (
            "P3/src/main/java/tp1/pvz/PlantsVsZombies.java",
            game("tp1.pvz", "course-2026-3").as_bytes(),
        ),
        ("P3/src/main/java/tp1/pvz/Unused.java", b"package tp1.pvz; this is not Java"),
        ("P3/src/main/java/module-info.java", b"module p3 { requires org.junit; }"),
        (
            "P3/src/test/java/CompleteTest.java",
            b"import org.junit.jupiter.api.*; class CompleteTest {}",
        ),
    ]);
    desk.write("class/maven.zip", maven);
    desk.write("class/flat/PlantsVsZombies.java", right_game("Second.run();"));
    desk.write("class/flat/First.java", "package pvz; class Second { static void run() {} }");
    desk.write(
        "class/mixed/pvz/PlantsVsZombies.java",
        format!("\u{feff}{}", right_game("Old.añadir();")),
    );
    desk.write(
        "class/mixed/pvz/Old.java",
        b"package pvz; // versi\xf3n\r\nclass Old { static void a\xf1adir() {} }",
    );
    let ran = command(&desk, "--each class").env("LC_ALL", "C").output().unwrap();
    Ran::from(ran).expect(0, &["3 of 3 submissions passed"]);
}

#[test]
#[ignore = "needs a JDK"]
fn of_several_programs_the_one_for_this_assignment_is_taken_and_the_report_says_why() {
    let desk = Desk::new();
    let hello = "class Hello { public static void main(String[] a) { System.out.println(1); } }";
    desk.write("class/all/Hello.java", hello);
    desk.write("class/all/a/pvz/PlantsVsZombies.java", game("pvz", "course-2026-3"));
    desk.write("class/all/b/pvz/PlantsVsZombies.java", game("pvz", "course-2026-2"));
    desk.write("class/broken/Hello.java", hello);
    desk.write("class/broken/src/pvz/PlantsVsZombies.java", right_game("oops"));
    let rows = mark_class(&desk);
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
    desk.write("class/c/src/pvz/PlantsVsZombies.java", right_game("a feature of Java 99"));
    desk.write("class/d/src/pvz/PlantsVsZombies.java", right_game("missing();"));
    let rows = mark_class(&desk);
    assert_eq!(
        rows.iter().flat_map(causes).collect::<Vec<_>>(),
        ["no-main", "no-main", "jdk-too-old", "build"]
    );
    assert_has(&rows[3].to_string(), &["PlantsVsZombies.java:8: error: cannot find symbol"]);
}

#[test]
#[ignore = "needs a JDK"]
fn with_no_class_the_current_folder_is_marked() {
    let desk = Desk::new();
    desk.write("src/pvz/PlantsVsZombies.java", right_game(""));
    check(&desk, "").expect(0, &["2 passed, 0 failed"]);
    assert_eq!(desk.path("").read_dir().unwrap().count(), 1);
}
