//! What is kept of a mark: all that the table, the spreadsheets and the JSON need.

use pvz_commands::{count, printable};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::json;
use crate::{Cause, Report, Submission, grade::Grade, inspection::Inspection};

/// Whose a mark is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Author {
    /// The submission's label, or the command of a single program.
    pub label: String,
    /// Where Moodle has given one, as is the id.
    pub name: Option<String>,
    pub id: Option<String>,
}

impl Author {
    pub fn of(submission: &Submission) -> Self {
        Self {
            label: submission.label().to_string_lossy().into_owned(),
            name: submission.name().map(str::to_owned),
            id: submission.id().map(str::to_owned),
        }
    }

    /// The name for a person to read.
    pub fn shown(&self) -> String {
        printable(self.name.as_ref().unwrap_or(&self.label)).into_owned()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Row {
    pub author: Author,
    pub grade: Option<Grade>,
    /// The rule set that it prints like, if that is not the exam's.
    pub other_rules: Option<String>,
    pub passed: usize,
    pub failed: usize,
    pub failed_on_interpretations: usize,
    pub play_passed: usize,
    pub transcripts_passed: usize,
    /// Each id once.
    pub causes: Vec<Cause>,
    /// Why a person should look at this mark before it is published.
    pub review: Vec<String>,
    /// The findings in full, as `--json` gives them.
    pub findings: Value,
    pub inspection: Inspection,
    /// The labels of the submissions that are the same but for comments and spacing.
    pub same_as: Vec<String>,
}

impl Row {
    pub fn new(author: Author, report: &Report) -> Self {
        let Report {
            passed,
            failed,
            failed_on_interpretations,
            play_passed,
            transcripts_passed,
            ..
        } = *report;
        let review = reasons_to_review(report);
        Self {
            author,
            grade: report.grade.clone(),
            other_rules: report.other_rules.map(str::to_owned),
            passed,
            failed,
            failed_on_interpretations,
            play_passed,
            transcripts_passed,
            causes: report.causes().into_iter().cloned().collect(),
            review,
            findings: json::findings(report),
            inspection: report.inspection.clone(),
            same_as: Vec::new(),
        }
    }

    pub fn games_passed(&self) -> usize {
        self.passed - self.transcripts_passed
    }

    pub fn cause_ids(&self) -> Vec<&str> {
        self.causes.iter().map(|cause| cause.id.as_str()).collect()
    }
}

/// Each cause with the rows that have it, the most common first.
pub fn by_cause(rows: &[Row]) -> Vec<(&Cause, Vec<&Row>)> {
    let mut spread = Vec::<(&Cause, Vec<&Row>)>::new();
    for (row, cause) in rows.iter().flat_map(|row| row.causes.iter().map(move |it| (row, it))) {
        match spread.iter_mut().find(|(known, _)| known.id == cause.id) {
            Some((_, rows)) => rows.push(row),
            None => spread.push((cause, vec![row])),
        }
    }
    spread.sort_by_key(|(cause, rows)| (std::cmp::Reverse(rows.len()), &cause.id));
    spread
}

/// What may make a mark say more about the packaging, the machine or an interpretation than about the work.
fn reasons_to_review(report: &Report) -> Vec<String> {
    let unrun = report.findings.iter().filter(|finding| finding.example.is_none());
    let mut reasons: Vec<String> = unrun.map(|finding| finding.cause.sentence.clone()).collect();
    let has_nothing =
        report.grade.as_ref().map_or(report.passed == 0, |it| it.total.points() == 0.0);
    if let Some(first) = report.findings.first().filter(|_| reasons.is_empty() && has_nothing) {
        reasons.push(format!("It earns nothing. {}", first.cause.sentence));
    }
    reasons.extend(
        report.other_rules.map(|name| format!("It prints like {name}, another assignment.")),
    );
    if report.findings.iter().any(|finding| finding.cause.id == Cause::HANG) {
        reasons.push("It runs out of time.".to_owned());
    }
    if report.failed_on_interpretations > 0 {
        let cases = count(report.failed_on_interpretations, "case");
        reasons.push(format!("It fails {cases} on this project's interpretations alone."));
    }
    reasons.extend(report.notes.iter().map(|note| printable(note).into_owned()));
    reasons.extend(report.inspection.summary());
    reasons
}
