//! Right solutions that must not fail for how they were saved or packed.

use super::{MAIN, command, hand_in, mark_class, solution};
use crate::{Desk, Ran, arrival::zip, causes};

/// The right solution in `folder` of a zip, with `more` files.
fn zipped(folder: &str, changes: &[(&str, &str)], more: &[(&str, &[u8])]) -> Vec<u8> {
    let files = solution(changes).into_iter().map(|(name, text)| (format!("{folder}{name}"), text));
    let files: Vec<_> = files.collect();
    let own = files.iter().map(|(name, text)| (&**name, text.as_bytes()));
    zip(&own.chain(more.iter().copied()).collect::<Vec<_>>())
}

#[test]
#[ignore = "needs a JDK"]
fn a_program_is_found_and_built_however_it_is_packed() {
    let desk = Desk::new();
    let maven = zipped(
        "P3/src/main/java/tp1/pvz/",
        &[("package pvz;", "package tp1.pvz;")],
        &[
            ("P3/src/main/java/tp1/pvz/Unused.java", b"package tp1.pvz; this is not Java"),
            ("P3/src/main/java/module-info.java", b"module p3 { requires org.junit; }"),
            (
                "P3/src/test/java/Complete.java",
                b"import org.junit.jupiter.api.*; class Complete {}",
            ),
        ],
    );
    desk.write("class/maven.zip", maven);

    hand_in(&desk, "class/flat", &[("// END", "Second.run();")]);
    desk.write(
        "class/flat/First.java",
        "package pvz; class First {} class Second { static void run() {} }",
    );
    desk.write("class/flat/Game (1).java", "package pvz; class Game {}");

    hand_in(
        &desk,
        "class/mixed/pvz",
        &[("package", "\u{feff}package"), ("// END", "Old.añadir();")],
    );
    let old = b"package pvz; // versi\xf3n\r\nclass Old { static void a\xf1adir() {} }";
    desk.write("class/mixed/pvz/Old.java", old);

    let imports = "package pvz; import org.junit.Test; import static org.junit.Assert.*;";
    hand_in(&desk, "class/junit/pvz", &[("package pvz;", imports)]);

    let spider = ("pvz/Aran\u{303}a.java", "package pvz; public class Araña {}".as_bytes());
    let unused = ("pvz/Sinónimo.java", "package pvz; class Sinónimo {}".as_bytes());
    let aux = ("pvz/Aux.java", "package pvz; public class Aux {}".as_bytes());
    let uses = [("// END", "new Araña(); new Aux();")];
    desk.write("class/mac.zip", zipped("pvz/", &uses, &[spider, unused, aux]));

    let area = ("pvz/#rea.java", "package pvz; public class Área {}".as_bytes());
    let mut cp850 = zipped("pvz/", &[("// END", "new Área();")], &[area]);
    while let Some(at) = cp850.windows(9).position(|it| it == b"#rea.java") {
        cp850[at] = 0xb5;
    }
    desk.write("class/windows.zip", cp850);

    for (name, text) in solution(&[]) {
        desk.write(&format!("class/Ana_501_assignsubmission_file_{name}"), text);
    }

    // In Turkish, the upper case of "i" is not "I".
    let in_turkish = r#"if (!"i".toUpperCase().equals("I")) { return; }"#;
    let changes = [("Locale.setDefault(", "String.valueOf("), ("// START", in_turkish)];
    hand_in(&desk, "class/locale", &changes);

    for flags in ["--each class", "--each class --no-sandbox"] {
        let mut command = command(&desk, flags);
        command.env("LC_ALL", "C").env("JAVA_TOOL_OPTIONS", "-Duser.language=tr");
        Ran::from(command.output().unwrap()).expect(0, &["8 of 8 submissions passed"]);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn newer_syntax_passes_or_blames_the_jdk() {
    let desk = Desk::new();
    let pattern = "record P(int x) {} if ((Object) new P(1) instanceof P(int x)) {}";
    hand_in(&desk, "class/pattern", &[("// END", pattern)]);
    hand_in(&desk, "class/module", &[("import java.util.Random;", "import module java.base;")]);
    hand_in(&desk, "class/compact", &[("package pvz;", "")]);
    let main = desk.read(&format!("class/compact/{MAIN}"));
    let main =
        main.replace("public final class PlantsVsZombies {", "").replace("public static", "");
    let main = main.replace("private PlantsVsZombies() {}", "");
    desk.write(&format!("class/compact/{MAIN}"), main.trim_end().trim_end_matches('}'));
    for row in mark_class(&desk, "") {
        assert!(causes(&row).iter().all(|cause| cause == "jdk-too-old"), "{row}");
    }
}
