//! The marks for other programs.

use std::io;

use pvz_check::{Case, Finding};
use serde_json::{Value, json};

use super::{Mark, Paper};

pub fn text(paper: &Paper<'_>, marks: &[Mark]) -> io::Result<String> {
    let whole = json!({
        "rules": paper.rules,
        "transcripts": paper.transcripts,
        "games": paper.games,
        "seed": paper.seed,
        "refusals": paper.cases.refusals,
        "confirmed_only": paper.cases.confirmed_only,
        "forgiven": paper.cases.forgive,
        "reference": paper.cases.reference,
        "notes": paper.notes,
        "submissions": marks.iter().map(submission).collect::<Value>(),
    });
    Ok(serde_json::to_string_pretty(&whole)?)
}

fn submission(Mark { name, report }: &Mark) -> Value {
    json!({
        "submission": name,
        "passed": report.passed,
        "failed": report.failed,
        "failed_on_readings": report.failed_on_readings,
        "play_passed": report.play_passed,
        "causes": report.findings.iter().map(cause).collect::<Value>(),
    })
}

fn cause(finding: &Finding) -> Value {
    let Finding { cause, evidence, .. } = finding;
    let example = |case: &Case| {
        json!({
            "level": case.level.name(),
            "seed": case.seed,
            "input": String::from_utf8_lossy(&case.input),
            "record": case.record.as_deref().map(String::from_utf8_lossy),
            "command": finding.command,
            "before": evidence.before,
            "expected": evidence.expected,
            "found": evidence.found,
        })
    };
    json!({
        "id": cause.id,
        "sentence": cause.sentence,
        "is_reading": cause.is_reading,
        "cases": finding.cases,
        "details": evidence.details,
        "example": finding.example.as_ref().map(example),
    })
}
