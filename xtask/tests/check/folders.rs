use std::fs;

use crate::{Desk, naive};

const FIGHT: &str = "cp p 0 0;az 0 7 0;;;;;;;exit";

/// A folder with all that the course's have.
fn shipped() -> Desk {
    let desk = Desk::new();
    desk.transcript("p3/00", "course-3", FIGHT, None);
    desk.transcript("p3/09", "course-3", "o;exit", Some("EASY:30"));
    fs::rename(desk.path("p3/09-easy_25-record.txt"), desk.path("p3/record-sample01.txt")).unwrap();
    desk.transcript("p3/variant/00", "standard", FIGHT, None);
    desk.write("p3/10-easy_25-expected.txt", "");
    desk.write("p3/11-easy_25-input.txt", "");
    desk.write("p3/notes-input.txt", "");
    desk
}

#[test]
fn what_can_be_run_is_run_and_the_rest_is_explained() {
    let notes = [
        "Took the rule set to be course-3",
        "10-easy_25: there is no -input.txt",
        "11-easy_25: there is no -expected.txt",
        "notes: the name is not NN-LEVEL_SEED",
        "variant: it is for another variant",
        "Gave p3/09-easy_25 the record in record-sample01.txt",
        "2 passed, 0 failed",
    ];
    shipped().check("--dir p3", &naive("course-3 none")).expect(0, &notes);
}

#[test]
fn a_record_can_be_supplied() {
    let (desk, program) = (shipped(), naive("course-3 none"));
    fs::rename(desk.path("p3/record-sample01.txt"), desk.path("best.txt")).unwrap();
    desk.check("--dir p3", &program).expect(0, &["--record 09-easy_25=FILE", "1 passed"]);
    for case in ["09", "09-easy_25", "p3/09-easy_25"] {
        desk.check(&format!("--dir p3 --record {case}=best.txt"), &program)
            .expect(0, &["2 passed"]);
    }
    desk.check("--dir p3 --record 0=best.txt", &program).expect(2, &["no case"]);
    desk.check("--dir p3 --record 09=gone.txt", &program).expect(2, &["gone.txt"]);
}

#[test]
fn the_program_tells_the_rule_set_when_the_files_do_not_tell() {
    let (desk, program) = (Desk::new(), naive("course-2 none"));
    desk.transcript("tests/p22/00", "course-2", FIGHT, None);
    desk.check("--dir tests", &program).expect(0, &["to be course-2", "1 passed"]);
    desk.transcript("tests/p3/00", "course-3", FIGHT, None);
    desk.check("--dir tests", &program)
        .expect(0, &["to be course-2, from what the program prints"]);
    desk.check("--dir tests --rules course-2", &program)
        .expect(0, &["another variant", "1 passed"]);
    desk.check("--dir tests/p22 --filter 77", &program).expect(2, &["found no transcripts"]);
    desk.check("--rules nope", &program).expect(2, &["the rule sets are"]);
}

#[test]
fn a_byte_order_mark_and_utf16_are_read_and_invisible_characters_are_shown() {
    let desk = Desk::new();
    desk.transcript("p3/00", "course-3", "o;exit", Some("EASY:30"));
    let files = ["input", "expected", "record"].map(|part| format!("p3/00-easy_25-{part}.txt"));
    let texts =
        files.each_ref().map(|file| format!("\u{feff}{}", desk.read(file).replace('\n', "\r\n")));
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.into(),
    ];
    for encode in encodings {
        files.iter().zip(&texts).for_each(|(file, text)| desk.write(file, encode(text)));
        desk.check("--dir p3", &naive("course-3 none")).expect(0, &["1 passed"]);
    }
    desk.write("p3/01-easy_25-input.txt", b"e\0\n\0");
    desk.check("--dir p3", &naive("course-3 none")).expect(0, &["with no byte order mark"]);
    desk.check("--dir p3", &naive("course-3 'Game over=>Game\u{a0}over\u{200b} '"))
        .expect(1, &[r"+ Game\u{a0}over\u{200b}·"]);
}

#[test]
fn no_student_fails_on_what_pvz_does_beyond_the_assignment() {
    let desk = Desk::new();
    desk.transcript("p3/00", "course-3", FIGHT, None);
    desk.transcript("p3/01", "course-3", "az z 5 0;exit", None);
    desk.transcript("p3/02", "course-3", ";exit", Some("what?"));
    desk.transcript("p3/03", "course-3", ";", None);
    let notes =
        ["addZombie to read a name", "a corrupt record.txt", "the end of input", "1 passed"];
    desk.check("--dir p3", &naive("course-3 none")).expect(0, &notes);
}

#[test]
fn the_teacher_is_told_how_an_expected_file_departs_from_the_reference() {
    let (desk, program) = (Desk::new(), naive("course-2 none"));
    desk.transcript("p2/00", "course-2", "exit", None);
    let file = "p2/00-easy_25-expected.txt";
    let text = desk.read(file);
    let edits = [
        (text.replace("Level", "Nivel"), "something else at its line 3"),
        (text.replace('─', "?"), "in different encodings"),
        (text.trim_end().to_owned(), "--ignore-trailing-space forgives"),
        (text + "\n\n", "--ignore-trailing-space forgives"),
    ];
    for (edited, note) in edits {
        desk.write(file, edited);
        desk.check("--dir p2 --rules course-2", &program).expect(1, &["Kept p2/00", note]);
    }
    desk.check("--dir p2 --rules course-2 --ignore-trailing-space", &program)
        .expect(0, &["1 passed"]);
}
