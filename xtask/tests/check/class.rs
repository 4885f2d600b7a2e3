use crate::{Desk, Ran, assert_has, naive};

const CLASS: &str = "--rules course-2 --games 3 --each class";

fn build_and_check(desk: &Desk, flags: &str, build: &str) -> Ran {
    let mut command = desk.command(&format!("{CLASS} {flags}"), &naive("course-2 @{}/bin/faults"));
    command.args(["--build", build]).output().unwrap().into()
}

#[test]
fn a_class_is_built_in_copies_and_no_submission_spoils_another() {
    let desk = Desk::new();
    for (name, source) in
        [("ada", "none"), ("bob", "syntax error"), ("dee", "flood"), ("eve", "step-late")]
    {
        desk.write(&format!("class/{name}/src/my game/Main.java"), source);
    }
    desk.write("class/ada/src/._Main.java", "syntax error");
    desk.write("class/ada/src/Tests.java", "import org.junit.Test; @Test,crash");
    desk.write("class/.git/config", "");
    desk.write("class/list.txt", "");
    let ran =
        build_and_check(&desk, "--csv marks.csv --out feedback --jobs 3", &naive("build {java}"));
    ran.expect(
        1,
        &[
            "ada          10.0       3       0            3\n",
            "      0       3            0  step-late",
            "1 of 4 submissions passed every case.",
        ],
    );
    let rows = [
        "submission,passed,failed,causes,failed_on_readings,play_passed,name,id,transcripts_passed,\
         games_passed,review,grade,zombies,suns,plants,explosions,commands,refusals,reset,records,text\n",
        r#""ada",3,0,"",0,3,"ada","",0,3,"",10.0,10.0,10.0,10.0,10.0,10.0,10.0,10.0,"",10.0"#,
        r#""bob",0,3,"build",0,0,"bob","",0,0,"It does not build.",0.0,0.0,"#,
        r#""dee",0,3,"flood",0,0,"dee","",0,0,"","#,
        r#""eve",0,3,"step-late",0,0,"eve","",0,0,"",9."#,
    ];
    assert_has(&desk.read("marks.csv"), &rows);
    assert_has(&desk.read("feedback/ada/report.txt"), &["seed 0", "3 passed, 0 failed."]);
    assert_has(
        &desk.read("feedback/bob/report.txt"),
        &["does not build", "\" src", "';' expected"],
    );
    assert_eq!(pvz_check::Case::load_all(&desk.path("feedback/eve")).unwrap().len(), 1);
    assert!(!desk.path("class/ada/bin").exists());
}

#[test]
fn a_build_has_a_time_limit_and_a_missing_compiler_is_the_teachers_to_mend() {
    let desk = Desk::new();
    desk.write("class/ada/Main.java", "endless");
    let ran = build_and_check(&desk, "--build-timeout 0.2 --json", &naive("build {java}"));
    ran.expect(1, &["\"build\"", "timed out after 200ms"]);
    build_and_check(&desk, "", "./gradlew").expect(1, &["3            0  build"]);
    build_and_check(&desk, "", "no-such-javac {java}").expect(2, &["no-such-javac"]);
}

#[test]
fn a_program_that_always_hangs_is_given_up_on() {
    let desk = Desk::new();
    desk.write("class/ada/faults", "hang");
    let flags = "--rules course-2 --games 100 --each class --timeout 0.2 --jobs 8 --no-refusals \
                 --interpretations";
    desk.check(flags, &naive("course-2 @{}/faults"))
        .expect(1, &["100            0  hang, not-run"]);
}

#[test]
#[cfg(unix)]
fn any_name_is_one_argument_and_stays_text() {
    let desk = Desk::new();
    for name in ["=1+1", "@x", "O'Neil, \"Ana\"; #2 {} $HOME", "a\x1b[2J\nb", "-rf"] {
        desk.write(&format!("class/{name}/faults"), "none");
    }
    let ran = desk
        .check(&format!("{CLASS} --csv marks.csv --out class/out"), &naive("course-2 @{}/faults"));
    ran.expect(0, &["5 of 5 submissions", r"a\u{1b}[2J\u{a}b"]);
    let rows = [
        "\n\"'=1+1\",3,",
        "\n\"'@x\",3,",
        "\n\"'-rf\",3,",
        "\n\"O'Neil, \"\"Ana\"\"; #2 {} $HOME\",3,",
    ];
    assert_has(&desk.read("marks.csv"), &rows);
    assert!(desk.path("class/out/=1+1/report.txt").exists());
}

#[test]
fn a_missing_program_fails_its_student_only() {
    let desk = Desk::new();
    desk.write("class/ada/notes.txt", "");
    desk.write("class/bob/notes.txt", "");
    std::fs::copy(crate::NAIVE, desk.path("class/bob/game.exe")).unwrap();
    desk.check(CLASS, "{}/game.exe course-2 none")
        .expect(1, &["3            0  no-program", "1 of 2"]);
}

#[test]
fn a_mistake_in_the_arguments_is_refused_before_anything_runs() {
    let (desk, program) = (Desk::new(), naive("course-2 @{}/faults"));
    desk.check(CLASS, &program).expect(2, &["class: "]);
    desk.write("class/ada.txt", "");
    desk.check(CLASS, &program).expect(2, &["has no subfolders"]);
    desk.write("class/ada/faults", "none");
    desk.check(CLASS, "java Main").expect(2, &["the same for all"]);
    desk.check(&format!("{CLASS} --csv gone/marks.csv"), &program).expect(2, &["marks.csv: "]);
    desk.check(&format!("{CLASS} --out class"), &program).expect(2, &["another folder"]);
    desk.check("--rules course-2 --build make", &program).expect(2, &["--each"]);
    desk.check("--help", &program).expect(0, &["sandbox", "your rights"]);
}

#[test]
fn marking_again_leaves_no_case_of_a_mended_fault_and_keeps_other_files() {
    let (desk, flags) = (Desk::new(), format!("{CLASS} --out feedback"));
    desk.write("feedback/ada/mine-easy_1-input.txt", "exit");
    for (faults, status, cases) in [("step-late", 1, 2), ("none", 0, 1)] {
        desk.write("class/ada/faults", faults);
        desk.check(&flags, &naive("course-2 @{}/faults")).expect(status, &[]);
        assert_eq!(pvz_check::Case::load_all(&desk.path("feedback/ada")).unwrap().len(), cases);
    }
}
