//! Many cases in one JVM give what a JVM for each gives.

use super::{check, hand_in};
use crate::Desk;

/// A name, what is run before the game, what after it, and whether the program is still right.
/// Most print a "!" if an earlier case has left something behind.
const HABITS: &[(&str, &str, &str, bool)] = &[
    ("closes", "", "System.in.close(); System.out.close(); System.out.print('!');", true),
    ("crashes", "", "throw new IllegalStateException(new IOException(args[1]));", false),
    (
        "exit-0",
        "",
        "try { System.exit(0); } catch (Throwable t) { say(true); } finally { say(true); }",
        true,
    ),
    ("exit-256", "", "java.util.stream.IntStream.of(256).forEach(System::exit);", cfg!(unix)),
    ("exit-3", "", "System.exit(3);", false),
    ("file", "say(!new java.io.File(\"left\").mkdir());", "", true),
    ("halts", "", "Runtime.getRuntime().halt(0);", true),
    ("hashes", "", "System.out.print(new Object());", false),
    ("hook", "Runtime.getRuntime().addShutdownHook(new Thread(() -> say(true)));", "", false),
    ("locale", "", "Locale.setDefault(Locale.Category.FORMAT, Locale.JAPAN);", true),
    ("overflows", "", "recur();", false),
    ("property", "say(System.setProperty(\"left\", \"1\") != null);", "", true),
    (
        "raw-output",
        "",
        "new java.io.FileOutputStream(java.io.FileDescriptor.out).write('!');",
        false,
    ),
    ("redirects", "", "System.setOut(System.err); System.setIn(null);", true),
    ("static", "say(runs++ > 0);", "", true),
    (
        "thread",
        "",
        "new Thread(() -> { java.util.concurrent.locks.LockSupport.parkNanos(99999999); say(true); }).start();",
        false,
    ),
    ("trace", "", "new Exception(new Exception()).printStackTrace(System.out);", false),
    (
        "unflushed",
        "",
        "new java.io.FileWriter(\"record.txt\", true).write(\"!\"); System.out.write('!');",
        true,
    ),
    (
        "zone",
        "say(java.util.TimeZone.getDefault().getID().equals(\"Left\"));",
        "java.util.TimeZone.setDefault(new java.util.SimpleTimeZone(0, \"Left\"));",
        true,
    ),
];

const HELPERS: &str = "static int runs; static void recur() { recur(); } \
    static void say(boolean is) { System.out.print(is ? \"!\" : \"\"); } \
    static { say(!Locale.getDefault(Locale.Category.FORMAT).equals(Locale.US)); }";

fn hand_in_with(desk: &Desk, name: &str, start: &str, end: &str) {
    let changes = [("private PlantsVsZombies() {}", HELPERS), ("// START", start), ("// END", end)];
    hand_in(desk, &format!("class/{name}"), &changes);
}

#[test]
#[ignore = "needs a JDK"]
fn whatever_a_program_does_its_report_is_that_of_a_jvm_for_each_case() {
    for (name, start, end, is_right) in HABITS {
        let desk = Desk::new();
        hand_in_with(&desk, name, start, end);
        for title in ["tests/1", "tests/2", "tests/3"] {
            desk.transcript(title, "course-2026-3", "exit", Some(""));
        }
        // One program on transcripts gets no grade, whose many runs would each start a JVM.
        let [shared, separate] = ["", "--jvm-per-case"].map(|flag| {
            let flags = format!("--dir tests --games 0 --jobs 1 --json {flag}");
            check(&desk, &flags).json()["submissions"][0].take()
        });
        assert_eq!(shared, separate, "{name}");
        assert_eq!(shared["passed"] == 3, *is_right, "{name}: {shared}");
        assert_ne!(shared["causes"][0]["id"], "build", "{name}: {shared}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_hang_or_a_flood_fails_its_own_case_only() {
    let desk = Desk::new();
    for (title, lines) in [("tests/1", "exit"), ("tests/2", "list;exit"), ("tests/3", "exit")] {
        desk.transcript(title, "course-2026-3", lines, Some(""));
    }
    hand_in(&desk, "class/ada", &[("Printer.list(", "while (game != null) {} Printer.list(")]);
    let flood = "while (game != null) { System.err.print(\"!\".repeat(99999)); } Printer.list(";
    hand_in(&desk, "class/bob", &[("Printer.list(", flood)]);
    check(&desk, "--each class --dir tests --games 0 --timeout 5 --jobs 1 --csv marks.csv");
    crate::assert_has(&desk.read("marks.csv"), &["\"ada\",2,1,\"hang\"", "\"bob\",2,1,\"flood\""]);
}

/// The tests above would pass if nothing were shared.
#[test]
#[ignore = "needs a JDK"]
#[cfg(target_os = "linux")]
fn a_plain_program_plays_all_its_cases_in_one_jvm_even_if_it_calls_exit() {
    let desk = Desk::new();
    let log = format!(
        "try (var log = new java.io.FileWriter({:?}, true)) {{ \
           log.write(new java.io.File(\"/\" + new String(\"proc/self\")).getCanonicalPath() + \"\\n\"); }}",
        desk.path("log")
    );
    hand_in_with(&desk, "ada", &log, "System.exit(0);");
    for title in ["tests/1", "tests/2", "tests/3"] {
        desk.transcript(title, "course-2026-3", "exit", Some(""));
    }
    for flag in ["", "--jvm-per-case"] {
        desk.write("log", "");
        check(&desk, &format!("--each class --dir tests --games 0 --jobs 1 --no-sandbox {flag}"))
            .expect(0, &[]);
        let log = desk.read("log");
        let jvms = if flag.is_empty() { 1 } else { log.lines().count().max(3) };
        assert_eq!(log.lines().collect::<std::collections::BTreeSet<_>>().len(), jvms, "{log}");
    }
}
