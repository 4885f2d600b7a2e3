//! A class as it arrives: zips, Moodle's names, the workbook, and a run that is picked up again.

use std::{
    fs::File,
    io::{self, Cursor, Write},
};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{Desk, Ran, assert_has, naive};

const ANA: &str = "Ana Pérez_12345_assignsubmission_file";

pub fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(contents).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// A zip of a project whose one source names its faults.
fn project(faults: &str) -> Vec<u8> {
    zip(&[("P2/src/Main.java", faults.as_bytes()), ("__MACOSX/P2/src/Main.java", b"syntax error")])
}

fn mark(desk: &Desk, class: &str, flags: &str) -> Ran {
    let flags = format!("--rules course-2 --games 2 --each {class} {flags}");
    let mut command = desk.command(&flags, &naive("course-2 @{}/bin/faults"));
    command.args(["--build", &naive("build {java}")]).output().unwrap().into()
}

/// Some columns of each row, as `a|b`.
fn columns(ran: &Ran, names: &[&str]) -> Vec<String> {
    let row = |row: &serde_json::Value| {
        names
            .iter()
            .map(|name| row[name].to_string().replace('"', ""))
            .collect::<Vec<_>>()
            .join("|")
    };
    ran.json()["submissions"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn moodles_zip_gives_a_row_with_a_name_and_an_id_for_each_student() {
    let desk = Desk::new();
    let twice = zip(&[("inner.ZIP", &project("none"))]);
    let class = zip(&[
        (&format!("{ANA}/práctica 2.zip"), &project("none")),
        ("Ana Pérez_12345_assignsubmission_onlinetext/onlinetext.html", b"hello"),
        ("Bo_de_Vries_007_assignsubmission_file_/outer.zip", &twice),
        ("Cy_9_assignsubmission_file_p2.zip", &project("crash")),
        ("Cy_9_assignsubmission_file_report.pdf", b""),
        (r"dee\src\Main.java", b"none"),
        ("index.html", b""),
    ]);
    desk.write("moodle.zip", class);
    let ran = mark(&desk, "moodle.zip", "--json --csv marks.csv --out feedback");
    assert_eq!(
        columns(&ran, &["name", "id", "passed"]),
        ["Ana Pérez|12345|2", "Bo_de_Vries|007|2", "Cy|9|0", "dee|null|2"]
    );
    assert_has(
        &desk.read("marks.csv"),
        &[&format!("\n\"{ANA}\",2,0,\"\",0,2,\"Ana Pérez\",12345,0,2,\"\",10.0,")],
    );
    assert_has(&desk.read(&format!("feedback/{ANA}/report.txt")), &["Ana Pérez\n", "2 passed"]);
}

#[test]
fn a_zip_of_the_class_folder_and_a_folder_of_zips_are_classes_too() {
    let desk = Desk::new();
    desk.write(
        "tp1.zip",
        zip(&[("tp1/ada.zip", &project("none")), ("tp1/bob/Main.java", b"none")]),
    );
    desk.write("class/ada.zip", project("none"));
    desk.write("class/bob.zip", project("syntax error"));
    desk.write("class/bob/Main.java", "none");
    desk.write("class/bob/backup.zip", project("syntax error"));
    for class in ["tp1.zip", "class"] {
        assert_eq!(
            columns(&mark(&desk, class, "--json"), &["submission", "passed"]),
            ["ada|2", "bob|2"]
        );
    }
    desk.write("class.txt", "ada");
    mark(&desk, "class.txt", "").expect(2, &["class.txt: it is not a zip"]);
}

#[test]
fn the_one_zip_that_was_handed_in_is_the_folder_that_a_command_names() {
    let desk = Desk::new();
    desk.write(&format!("class/{ANA}/p2.zip"), zip(&[("faults", b"none")]));
    let ran = desk.check("--rules course-2 --games 1 --each class", &naive("course-2 @{}/faults"));
    ran.expect(0, &["Ana Pérez ", "1 of 1 submission"]);
}

#[test]
fn without_folders_files_get_their_own_names_back_and_the_default_group_has_one_row() {
    let desk = Desk::new();
    let class = zip(&[
        ("Default group_assignsubmission_file_faults", b"none"),
        ("Default group_assignsubmission_file_notes.zip", &zip(&[("notes", b"")])),
        ("Default group_assignsubmission_onlinetext_onlinetext.html", b""),
        ("Grupo 1_501_assignsubmission_file_faults", b"none"),
    ]);
    desk.write("moodle.zip", &class);
    ZipArchive::new(Cursor::new(class)).unwrap().extract(desk.path("unpacked")).unwrap();
    for class in ["moodle.zip", "unpacked"] {
        let flags = format!("--rules course-2 --games 1 --json --each {class}");
        assert_eq!(
            columns(&desk.check(&flags, &naive("course-2 @{}/faults")), &["name", "id", "passed"]),
            ["Default group|null|1", "Grupo 1|501|1"]
        );
    }
}

#[test]
fn a_tar_is_unpacked_as_a_zip_is_and_any_other_archive_gets_a_row() {
    let desk = Desk::new();
    let mut tar = tar::Builder::new(Vec::new());
    for (name, kind, text) in [
        ("link", tar::EntryType::Symlink, ""),
        ("link/Main.java", tar::EntryType::Regular, "none"),
        ("../Out.java", tar::EntryType::Regular, "crash"),
    ] {
        let mut header = tar::Header::new_gnu();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_entry_type(kind);
        header.set_link_name(desk.path("")).unwrap();
        header.set_size(text.len() as u64);
        header.set_cksum();
        tar.append(&header, text.as_bytes()).unwrap();
    }
    let tar = tar.into_inner().unwrap();
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(&tar).unwrap();
    desk.write("class/ada.v2.tar", &tar);
    desk.write("class/bob.TAR.GZ", gzip.finish().unwrap());
    desk.write("class/cy.tar.xz", include_bytes!("project.tar.xz"));
    desk.write("class/dee.tar.xz", "no xz");
    desk.write("class/eve.tar.zst", "");
    let rows = columns(&mark(&desk, "class", "--json"), &["submission", "passed", "review"]);
    assert_has(&rows[0], &["ada.v2|2|", "Out.java was left out"]);
    assert_has(&rows[1], &["bob|2|"]);
    assert_eq!(rows[2], "cy|2|[]");
    assert_has(&rows[3], &["dee|", "dee.tar.xz cannot be unpacked"]);
    assert_has(&rows[4], &["eve|", "eve.tar.zst was not unpacked"]);
    assert!(!desk.path("Main.java").exists());
}

#[test]
fn a_build_of_the_teachers_own_finds_an_accented_source_under_the_name_of_its_class() {
    let desk = Desk::new();
    desk.write("class/ada.zip", zip(&[("Aran\u{303}a.java", "none,class Araña {}".as_bytes())]));
    let mut command =
        desk.command("--rules course-2 --games 1 --each class", &naive("course-2 @{}/bin/faults"));
    let ran = command.args(["--build", &naive("build Araña.java")]).output().unwrap();
    Ran::from(ran).expect(0, &["1 of 1"]);
}

/// Has the central directory claim `size` bytes for the last entry.
fn claiming(size: u32, mut zip: Vec<u8>) -> Vec<u8> {
    let header = zip.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    zip[header + 24..header + 28].copy_from_slice(&size.to_le_bytes());
    zip
}

#[test]
fn a_bad_archive_is_named_and_spoils_only_its_own_row() {
    let desk = Desk::new();
    let outside = desk.path("outside.txt");
    let climbing = format!("{}{}", "../".repeat(12), outside.display());
    let deep = (0..3).fold(project("none"), |inner, _| zip(&[("more.zip", &inner)]));
    let with_extra = || zip(&[("Main.java", b"none"), ("extra", &[0; 4096])]);
    for (name, contents) in [
        (
            "climbs.zip",
            zip(&[("Main.java", b"none"), (&climbing, b"x"), (outside.to_str().unwrap(), b"x")]),
        ),
        ("cut.zip", project("none")[..40].to_vec()),
        ("deep.zip", deep),
        ("fine.zip", project("none")),
        ("huge.zip", claiming(2 << 30, with_extra())),
        ("lies.zip", claiming(10, with_extra())),
        ("other.rar", b"Rar!".to_vec()),
    ] {
        desk.write(&format!("class/{name}"), contents);
    }
    let ran = mark(&desk, "class", "--json");
    let rows = columns(&ran, &["passed", "review"]);
    assert_has(&rows[0], &["2|", "outside.txt was left out: it leads outside its archive"]);
    assert_has(&rows[1], &["cut.zip cannot be unpacked: it is not a zip, or is damaged"]);
    assert_has(&rows[2], &["more.zip was not unpacked: it is inside 3 other zips"]);
    assert_eq!(rows[3], "2|[]");
    assert_has(&rows[4], &["0|", "cannot be copied or unpacked"]);
    assert_has(&ran.out, &["over 100,000 files or 1 GiB"]);
    assert_has(&rows[5], &["2|", "extra cannot be unpacked"]);
    assert_has(&rows[6], &["other.rar was not unpacked: only zip and tar are"]);
    assert!(!outside.exists());
}

#[test]
fn a_link_in_a_zip_is_not_made() {
    let desk = Desk::new();
    let (mut writer, options) =
        (ZipWriter::new(Cursor::new(Vec::new())), SimpleFileOptions::default());
    writer.add_symlink("src", desk.path("").to_str().unwrap(), options).unwrap();
    writer.start_file("src/Main.java", options).unwrap();
    writer.write_all(b"none").unwrap();
    desk.write("class/ada.zip", writer.finish().unwrap().into_inner());
    mark(&desk, "class", "").expect(0, &["1 of 1"]);
    assert!(!desk.path("Main.java").exists());
}

#[test]
fn only_what_is_new_or_changed_is_marked_again() {
    let desk = Desk::new();
    let kept = |flags: &str, marks: usize| {
        let ran = mark(&desk, "class", flags);
        let said = ran.out.lines().find_map(|line| line.strip_prefix("Kept ")?[..1].parse().ok());
        assert_eq!(said.unwrap_or(0), marks, "{}", ran.all);
    };
    desk.write("class/ada.zip", project("none"));
    desk.write("class/bob/Main.java", "crash");
    kept("--csv marks.csv", 0);
    let first = desk.read("marks.csv");
    kept("--csv marks.csv --jobs 1", 2);
    assert_eq!(desk.read("marks.csv"), first);

    desk.write("class/bob/Main.java", "none");
    desk.write("class/cy/Main.java", "none");
    kept("--csv marks.csv", 1);
    assert_has(&desk.read("marks.csv"), &["\"bob\",2,0", "\"cy\",2,0"]);
    kept("--csv marks.csv --fresh", 0);
    kept("--csv marks.csv --seed 1", 0);
    desk.write(".marks.csv.jsonl", "{ damaged");
    kept("--csv marks.csv --seed 1", 0);

    kept("--out feedback", 0);
    std::fs::remove_dir_all(desk.path("feedback/cy")).unwrap();
    kept("--out feedback", 2);
    assert!(desk.path("feedback/cy/report.txt").exists());
}

fn part_of(desk: &Desk, workbook: &str, part: &str) -> String {
    let mut archive = ZipArchive::new(File::open(desk.path(workbook)).unwrap()).unwrap();
    io::read_to_string(archive.by_name(part).unwrap()).unwrap()
}

#[test]
#[cfg(unix)]
fn rows_come_through_a_pipe_as_they_finish_and_an_interrupted_run_keeps_them() {
    use std::{
        io::{BufRead, BufReader},
        process::{Command, Stdio},
    };

    let desk = Desk::new();
    desk.write("class/ada/faults", "none");
    desk.write("class/bob/faults", "hang");
    let flags =
        "--rules course-2 --games 1 --each class --jobs 1 --csv marks.csv --xlsx marks.xlsx";
    let program = naive("course-2 @{}/faults");
    let mut command = desk.command(flags, &program);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("ada ")));
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    Ran::from(child.wait_with_output().unwrap()).expect(2, &["1 of 2 are marked", "interrupted"]);
    assert_eq!(desk.read("marks.csv").lines().count(), 2);
    assert_has(&part_of(&desk, "marks.xlsx", "xl/sharedStrings.xml"), &["It is not marked yet."]);

    desk.write("class/bob/faults", "none");
    desk.check(flags, &program).expect(0, &["2 of 2", "Kept 1 unchanged mark"]);
}

#[test]
fn the_workbook_counts_transcripts_and_games_apart_and_keeps_names_as_text() {
    let desk = Desk::new();
    desk.transcript("tests/00", "course-2", "exit", None);
    for (name, faults) in [("=1+1", "none"), (ANA, "syntax error"), ("bob", "syntax error")] {
        desk.write(&format!("class/{name}/Main.java"), faults);
    }
    mark(&desk, "class", "--dir tests --xlsx marks.xlsx")
        .expect(1, &["Look at these", "  bob\n    It does not build."]);
    let part = |name: &str| part_of(&desk, "marks.xlsx", &format!("xl/{name}.xml"));
    assert_has(&part("workbook"), &["\"Marks\"", "\"Causes\""]);
    let texts =
        [">=1+1<", ">12345<", "Transcripts passed, of 1", "Games passed, of 2", "Ana Pérez; bob"];
    assert_has(&part("sharedStrings"), &texts);
    let number = |sheet: &str, cell: &str| {
        let rest = part(sheet).split_once(&format!("<c r=\"{cell}\"")).unwrap().1.to_owned();
        rest.split(['>', '<']).nth(3).unwrap().to_owned()
    };
    assert_eq!(
        ["C2", "L2", "M2", "N2"].map(|cell| number("worksheets/sheet1", cell)),
        ["10", "1", "2", "3"]
    );
    assert_eq!(number("worksheets/sheet2", "B2"), "2");
    assert!(!part("worksheets/sheet1").contains("<f>"));
    mark(&desk, "class", "--xlsx gone/marks.xlsx").expect(2, &["marks.xlsx: "]);
}
