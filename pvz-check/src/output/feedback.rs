//! What one student is told.

use std::{fs, io, path::Path};

use pvz_commands::{count, printable};
use serde_json::json;

use super::Author;
use crate::{Case, Error, Finding, Report, exam::Exam, grade::Grade};

const CASE_PARTS: [&str; 3] = ["input", "expected", "record"];
const REPORT: &str = "report.txt";
/// The names of the cases that were written with the report, as JSON.
const CASE_LIST: &str = "cases.json";

/// The report, given the file in which each finding's example was `saved`, if any was.
pub fn text(report: &Report, saved: &[Option<String>]) -> String {
    let mut text = report.grade.as_ref().map(topics).unwrap_or_default();
    let other_rules = report.other_rules.map(|name| {
        format!("It prints like {name}. If that is the assignment, check it with --rules {name}.")
    });
    let notes = report.notes.iter().map(|note| printable(note).into_owned());
    let opening: Vec<String> = other_rules.into_iter().chain(advice(report)).chain(notes).collect();
    text.extend((!opening.is_empty()).then(|| opening.join("\n") + "\n\n"));
    for (index, finding) in report.findings.iter().enumerate() {
        text += &format!("{}. {finding}", index + 1);
        let file = saved.get(index).and_then(Option::as_ref);
        text.extend(
            file.map(|file| format!("\n  The case is in {file}, with its -expected.txt.\n")),
        );
        text.push('\n');
    }
    text.extend(report.grade.iter().map(unmet));
    text += &report.inspection.to_string();
    text += &format!("{} passed, {} failed", report.passed, report.failed);
    let ids: Vec<&str> = report.causes().iter().map(|cause| &*cause.id).collect();
    text.extend((report.failed > 0).then(|| format!(": {}", ids.join(", "))));
    if report.play_passed > report.passed {
        let cases = count(report.play_passed, "case");
        text += &format!(".\nThe boards, figures and ending are right in {cases}");
    }
    if report.failed_on_interpretations > 0 {
        let cases = count(report.failed_on_interpretations, "case");
        text += &format!(
            ".\n{cases} failed on this project's interpretations alone. If your course reads a point \
             otherwise, your course is right"
        );
    }
    text + ".\n"
}

fn topics(grade: &Grade) -> String {
    let lines =
        grade.topics.iter().map(|(topic, score)| format!("  {:10}  {score:>4}\n", topic.name()));
    format!("Grade: {} of 10\n{}\n", grade.total, lines.collect::<String>())
}

fn advice(report: &Report) -> Option<String> {
    let of_cause = |it: &Finding| format!("{} (1 below). {}", it.cause.id, it.cause.sentence);
    let of_criterion = || Some(report.grade.as_ref()?.unmet.first()?.criterion.clone());
    let advice = report.findings.first().map(of_cause).or_else(of_criterion)?;
    Some(format!("Mend first: {advice}"))
}

fn unmet(grade: &Grade) -> String {
    let mut text = String::new();
    for of_topic in grade.unmet.chunk_by(|one, next| one.topic == next.topic) {
        text += &format!("For {}, it does not show that:\n", of_topic[0].topic.name());
        for alike in of_topic.chunk_by(|one, next| one.input == next.input) {
            text.extend(alike.iter().map(|it| format!("  {}\n", it.criterion)));
            text += &format!("    Try {}\n", alike[0].input);
        }
        text.push('\n');
    }
    text
}

/// Whether `folder` holds a report that had no case to show.
pub fn lists_no_cases(folder: &Path) -> bool {
    folder.join(CASE_LIST).is_file() && listed_cases(folder).is_empty()
}

/// The names and contents of what was saved in `folder`, the report first.
pub fn files_in(folder: &Path) -> io::Result<Vec<(String, Vec<u8>)>> {
    let cases = listed_cases(folder).into_iter();
    let parts = cases.flat_map(|name| CASE_PARTS.map(|part| format!("{name}-{part}.txt")));
    let parts = parts.filter(|file| folder.join(file).exists());
    let files = [REPORT, CASE_LIST].map(str::to_owned).into_iter().chain(parts);
    files.map(|file| fs::read(folder.join(&file)).map(|bytes| (file, bytes))).collect()
}

/// Whether a report has been saved in `folder`.
pub fn is_in(folder: &Path) -> bool {
    folder.join(REPORT).exists()
}

pub fn make_folder(folder: &Path) -> Result<(), Error> {
    fs::create_dir_all(folder).map_err(Error::at(folder))
}

/// Writes `report.txt` and the examples, which make a folder for `--dir`. Returns their inputs' names.
pub fn save(
    exam: &Exam,
    author: &Author,
    report: &Report,
    folder: &Path,
) -> Result<Vec<Option<String>>, Error> {
    make_folder(folder)?;
    let is_read_from = |dir: &Path| same_file::is_same_file(dir, folder).unwrap_or(true);
    let mut listed = listed_cases(folder);
    if !exam.options.dir.as_deref().is_some_and(is_read_from) {
        listed.drain(..).for_each(|name| remove_case(folder, &name));
    }
    let mut saved = Vec::new();
    for (finding, number) in report.findings.iter().zip(1..) {
        let case = labelled_example(finding, number);
        let input = case.as_ref().map(|case| case.save(folder)).transpose()?;
        saved.push(input.and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned())));
        listed.extend(case.map(|case| case.name));
    }
    let list = folder.join(CASE_LIST);
    fs::write(&list, json!(listed).to_string()).map_err(Error::at(&list))?;
    let (name, path) = (author.shown(), folder.join(REPORT));
    let report = format!("{name}\n{}\n\n{}", exam.description(), text(report, &saved));
    fs::write(&path, report).map_err(Error::at(&path))?;
    Ok(saved)
}

fn labelled_example(finding: &Finding, number: usize) -> Option<Case> {
    let (example, label) = (finding.example.as_ref()?, format!("{number:02}-{}", finding.cause.id));
    let mut case = Case::new(&label, example.level, example.seed, example.input.clone());
    (case.expected, case.record) = (example.expected.clone(), example.record.clone());
    Some(case)
}

/// The cases of earlier reports, which may show a fault that is gone. A name never leads elsewhere.
fn listed_cases(folder: &Path) -> Vec<String> {
    let list = fs::read(folder.join(CASE_LIST)).unwrap_or_default();
    let names: Vec<String> = serde_json::from_slice(&list).unwrap_or_default();
    names.into_iter().filter(|name| !name.contains(['/', '\\', ':'])).collect()
}

fn remove_case(folder: &Path, name: &str) {
    for part in CASE_PARTS {
        _ = fs::remove_file(folder.join(format!("{name}-{part}.txt")));
    }
}
