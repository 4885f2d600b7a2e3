//! `--moodle`: the worksheet and the feedback that go back to Moodle.

use std::{
    fs::File,
    io::{self, Cursor, Read},
};

use zip::ZipArchive;

use crate::{Desk, Ran, assert_has, naive};

const SPANISH: &str = "\u{feff}Identificador,Nombre completo,Número de ID,Estado,Calificación,\
Calificación máxima,La calificación puede ser cambiada,Última modificación (calificación),Comentarios
Participante 501,Ana Pérez,77,Enviado,,\"100,00\",Sí,-,
Participante 502,Ben O'Cole,78,Enviado,,\"100,00\",Sí,-,\"=Muy bien,\nde verdad\"
Participante 50,Cy Ruiz,79,Sin entrega,,\"100,00\",Sí,-,
Participante 504,Dee Li,80,Calificado,\"35,00\",\"100,00\",Sí,ayer,
";

fn class(students: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    for (student, faults) in students {
        desk.write(&format!("class/{student}_assignsubmission_file/faults"), faults);
    }
    desk
}

fn mark(desk: &Desk, worksheet: impl AsRef<[u8]>) -> Ran {
    desk.write("notas.csv", worksheet);
    desk.check("--games 2 --each class --moodle notas.csv", &naive("course-1 @{}/faults"))
}

fn feedback(desk: &Desk) -> ZipArchive<File> {
    ZipArchive::new(File::open(desk.path("notas-feedback.zip")).unwrap()).unwrap()
}

/// The participant and the file name that Moodle reads from each entry.
fn received(desk: &Desk) -> Vec<String> {
    let mut zip = feedback(desk);
    let read = |index| {
        let name = zip.by_index(index).unwrap().enclosed_name().unwrap().display().to_string();
        let [_, id, "assignsubmission", "file", file] = name.splitn(5, '_').collect::<Vec<_>>()[..]
        else {
            panic!("Moodle ignores {name}")
        };
        format!("{id} {file}")
    };
    (0..feedback(desk).len()).map(read).collect()
}

#[test]
fn only_the_empty_grades_of_a_worksheet_change_in_any_language_and_however_it_was_saved() {
    let desk = class(&[
        ("Ana Pérez_501", "none"),
        ("Ben OCole_502", "never-starts"),
        ("Dee Li_504", "none"),
        ("Eva Gone_9", "none"),
    ]);
    let filled = SPANISH
        .replace("77,Enviado,", "77,Enviado,\"100,00\"")
        .replace("78,Enviado,", "78,Enviado,\"0,00\"");
    let by_excel = SPANISH.replace(',', ";").replace(";00", ",00").replace("bien;", "bien,");
    let utf16: Vec<u8> = SPANISH.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for worksheet in [SPANISH.as_bytes(), &SPANISH.as_bytes()[3..], by_excel.as_bytes(), &utf16] {
        let notes =
            ["2 grades in notas-graded.csv", "Dee Li keeps the grade 35,00", "Eva Gone is not in"];
        mark(&desk, worksheet).expect(1, &notes);
        assert_eq!(desk.read("notas-graded.csv"), filled);
        assert_eq!(std::fs::read(desk.path("notas.csv")).unwrap(), worksheet);
    }
    assert_eq!(
        received(&desk),
        ["501 report.txt", "502 report.txt", "502 feedback.zip", "504 report.txt"]
    );
    let mut zip = feedback(&desk);
    assert_has(
        &io::read_to_string(zip.by_index(0).unwrap()).unwrap(),
        &["Ana Pérez", "Grade: 10.0"],
    );
    let mut inner = Vec::new();
    zip.by_index(2).unwrap().read_to_end(&mut inner).unwrap();
    ZipArchive::new(Cursor::new(inner)).unwrap().extract(desk.path("home")).unwrap();
    desk.check("--dir home/feedback", &naive("course-1 none")).expect(0, &["1 passed"]);
}

#[test]
fn a_groups_grade_goes_to_its_members_and_not_to_the_participant_with_its_id() {
    let desk = class(&[("Pair 1_7", "none"), ("Default group", "never-starts")]);
    let worksheet = "Identifier,Full name,Status,Group,Grade,Maximum grade,Grade can be changed\r
Participant 5,Ana,Submitted,Pair_1,,10.00,Yes\r
Participant 6,Ben,Submitted,Pair_1,,10.00,Yes\r
Participant 7,Cy,No submission,Pair_11,,10.00,Yes\r
Participant 8,Dee,Submitted,Default group,,10.00,Yes\r
";
    mark(&desk, worksheet).expect(1, &["3 grades"]);
    assert_has(
        &desk.read("notas-graded.csv"),
        &["Ana,Submitted,Pair_1,10.00,", "Ben,Submitted,Pair_1,10.00,", "Pair_11,,", "group,0.00,"],
    );
    assert_eq!(received(&desk), ["8 report.txt", "8 feedback.zip", "5 report.txt", "6 report.txt"]);
}

#[test]
fn hidden_identities_are_matched_by_their_ids() {
    let desk = class(&[("Teilnehmer in_12", "none")]);
    let worksheet = "ID,Status,Bewertung,Bestwertung,Änderbar\nTeilnehmer/in12,Abgegeben,,5,Ja\n";
    mark(&desk, worksheet).expect(0, &["1 grade"]);
    assert_has(&desk.read("notas-graded.csv"), &["Abgegeben,5.00,5,Ja"]);
}

#[test]
fn a_file_that_cannot_take_the_grades_is_refused_before_anything_is_marked() {
    let desk = class(&[("Ana Pérez_501", "none")]);
    let on_a_scale = SPANISH.replace("100,00", "Apto\nNo apto");
    for (worksheet, why) in [
        (&b""[..], "not Moodle's grading worksheet"),
        (b"name,grade\nAna,\n", "not Moodle's grading worksheet"),
        (on_a_scale.as_bytes(), "graded in points"),
        (b"Calificaci\xf3n", "not in UTF-8"),
        (SPANISH.replace("501", "601").as_bytes(), "none of these students"),
    ] {
        mark(&desk, worksheet).expect(2, &["notas.csv: ", why]);
        assert!(!desk.path("notas-feedback").exists());
    }
}
