//! What one student is told.

use std::{fs, path::Path};

use pvz_check::{Case, Finding, Report};
use pvz_commands::{count, printable};

use super::{Error, Mark, Paper};

const REPORT: &str = "report.txt";
const CASE_IS_IN: &str = "  The case is in ";

/// The names of the causes, each once.
pub fn causes(report: &Report) -> Vec<&str> {
    let mut ids = Vec::new();
    for id in report.findings.iter().map(|finding| finding.cause.id.as_str()) {
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    ids
}

/// The report, given the file in which each finding's example was `saved`, if any was.
pub fn text(report: &Report, saved: &[Option<String>]) -> String {
    let mut text = String::new();
    for (index, finding) in report.findings.iter().enumerate() {
        text += &format!("{}. {finding}", index + 1);
        let file = saved.get(index).and_then(Option::as_ref);
        text.extend(file.map(|file| format!("\n{CASE_IS_IN}{file}, with its -expected.txt.\n")));
        text.push('\n');
    }
    text += &format!("{} passed, {} failed", report.passed, report.failed);
    text.extend((report.failed > 0).then(|| format!(": {}", causes(report).join(", "))));
    if report.failed_on_readings > 0 {
        let cases = count(report.failed_on_readings, "case");
        text += &format!(
            ".\n{cases} failed on this project's readings alone. If your course reads a point \
             otherwise, your course is right"
        );
    }
    text + ".\n"
}

pub fn make_folder(folder: &Path) -> Result<(), Error> {
    fs::create_dir_all(folder).map_err(Error::at(folder))
}

/// Writes `report.txt` and the examples, which make a folder for `--dir`. Returns their inputs' names.
pub fn save(paper: &Paper<'_>, mark: &Mark, folder: &Path) -> Result<Vec<Option<String>>, Error> {
    make_folder(folder)?;
    let is_read_from = |dir: &Path| same_file::is_same_file(dir, folder).unwrap_or(true);
    if !paper.cases.dir.as_deref().is_some_and(is_read_from) {
        remove_earlier_cases(folder);
    }
    let save = |(finding, number): (&Finding, usize)| {
        let Some(example) = &finding.example else { return Ok(None) };
        let label = format!("{number:02}-{}", finding.cause.id);
        let mut case = Case::new(&label, example.level, example.seed, example.input.clone());
        (case.expected, case.record) = (example.expected.clone(), example.record.clone());
        Ok(case.save(folder)?.file_name().map(|name| name.to_string_lossy().into_owned()))
    };
    let saved =
        mark.report.findings.iter().zip(1..).map(save).collect::<Result<Vec<_>, Error>>()?;
    let (name, path) = (printable(&mark.name), folder.join(REPORT));
    let report = format!("{name}\n{}\n\n{}", paper.description(), text(&mark.report, &saved));
    fs::write(&path, report).map_err(Error::at(&path))?;
    Ok(saved)
}

/// Removes the cases that the last report named, so that none shows a fault that is gone.
fn remove_earlier_cases(folder: &Path) {
    let report = fs::read_to_string(folder.join(REPORT)).unwrap_or_default();
    let named =
        report.lines().filter_map(|it| it.strip_prefix(CASE_IS_IN)?.split_once("-input.txt"));
    for (name, _) in named.filter(|(name, _)| !name.contains(['/', '\\', ':'])) {
        for part in ["input", "expected", "record"] {
            _ = fs::remove_file(folder.join(format!("{name}-{part}.txt")));
        }
    }
}
