//! What is pointed out in the sources.

use super::{check, hand_in, mark_class};
use crate::{Desk, assert_has};

/// Each line that must be remarked on ends with the kind.
const OBJECTS: &str = r#"package pvz;
import java.util.*;
abstract class Thing {
    boolean isZombie() { return false; } // is-kind
    abstract boolean esCherry(); // is-kind
    boolean isAlive() { return true; }
    boolean isZombieAt(int row) { return true; }
    public boolean equals(Object it) { return it instanceof Thing && getClass() == it.getClass(); }
    String text = "instanceof getClass() a:b /help"; /* it instanceof Thing */
    String file = "C:\\Users\\ana\\record.txt"; // absolute-path
    String other = "/home/ana/record.txt"; // absolute-path
}
abstract class Zombie extends Thing {}
abstract class CherryBomb extends Thing {}
class Container {
    boolean bites(Thing it) { return it instanceof Zombie; } // instanceof
    String name(Thing it) { return it.getClass().getName(); } // get-class
    @Deprecated
    List<? extends Thing> all() { return null; } // object-list
    CherryBomb[] bombs() { return null; } // object-list
    private List<Thing> copy() { return null; }
    static List<Zombie> getAvailableZombies() { return null; }
    List<String> names(List<Thing> things) { return null; }
    Optional<Thing> first() { return null; }
    boolean isZombie() { return false; }
}"#;

#[test]
#[ignore = "needs a JDK"]
fn what_the_assignment_forbids_is_pointed_out_and_costs_nothing() {
    let desk = Desk::new();
    hand_in(&desk, "class/ada/pvz", &[]);
    desk.write("class/ada/pvz/Thing.java", OBJECTS);
    let test = "import org.junit.*; class T { @Test void t() { getClass(); } }";
    desk.write("class/ada/test/T.java", test);
    let row = &mark_class(&desk, "--out feedback --xlsx marks.xlsx")[0];
    let marked = OBJECTS.lines().zip(1..).filter_map(|(it, n)| Some((it.split_once(" // ")?.1, n)));
    let file = std::path::Path::new("pvz").join("Thing.java");
    let remark = |(kind, line)| serde_json::json!({"file": file, "line": line, "kind": kind});
    assert_eq!(row["remarks"].as_array().unwrap(), &marked.map(remark).collect::<Vec<_>>());
    assert_eq!(row["failed"], 0);
    assert_has(&row["review"].to_string(), &["instanceof", "absolute path"]);
    assert_has(&desk.read("feedback/ada/report.txt"), &["Thing.java:16: instanceof"]);
}

#[test]
#[ignore = "needs a JDK"]
fn submissions_that_differ_only_in_comments_and_spacing_are_pointed_out_also_when_kept() {
    let desk = Desk::new();
    hand_in(&desk, "class/ada/pvz", &[]);
    hand_in(&desk, "class/bob/pvz", &[("remaining", "toCome")]);
    assert!(mark_class(&desk, "--out feedback").iter().all(|row| row["same_as"][0].is_null()));
    hand_in(&desk, "class/cy/src", &[("    ", "\t"), (" {\n", "\r\n{ // mine\r\n")]);
    let rows = mark_class(&desk, "--out feedback");
    let same: Vec<_> = rows.iter().map(|row| row["same_as"].to_string()).collect();
    assert_eq!(same, [r#"["cy"]"#, "[]", r#"["ada"]"#]);
    assert!(!desk.read("feedback/cy/report.txt").contains("ada"));
    check(&desk, "--each class --out feedback").expect(0, &["comments and spacing, as cy"]);
}
