//! The marks for other programs.

use std::io;

use pvz_check::{Case, Finding, Report};
use serde_json::{Value, json};

use super::{Paper, row::Row};

pub fn text(paper: &Paper<'_>, rows: &[Row]) -> io::Result<String> {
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
        "submissions": rows.iter().map(submission).collect::<Value>(),
    });
    Ok(serde_json::to_string_pretty(&whole)?)
}

fn submission(row: &Row) -> Value {
    json!({
        "submission": row.author.label,
        "name": row.author.name.as_ref().unwrap_or(&row.author.label),
        "id": row.author.id,
        "passed": row.passed,
        "failed": row.failed,
        "failed_on_readings": row.failed_on_readings,
        "play_passed": row.play_passed,
        "transcripts_passed": row.transcripts_passed,
        "games_passed": row.games_passed(),
        "review": row.review,
        "causes": row.findings,
    })
}

pub fn findings(report: &Report) -> Value {
    report.findings.iter().map(cause).collect()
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
