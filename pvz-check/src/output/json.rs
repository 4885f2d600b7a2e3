//! The marks for other programs.

use serde_json::{Value, json};

use super::Row;
use crate::{Case, Finding, Report, exam::Exam};

pub fn text(exam: &Exam, rows: &[Row]) -> String {
    let options = &exam.options;
    let whole = json!({
        "rules": exam.rule_set.name(),
        "transcripts": exam.transcripts(),
        "games": exam.games(),
        "seed": options.seed,
        "refusals": options.refusals,
        "confirmed_only": options.confirmed_only,
        "forgiven": options.forgive,
        "weights": exam.rubric.iter().flat_map(|it| it.topics()).map(|it| (it.name(), options.weights.of(it))).collect::<Value>(),
        "reference": options.reference,
        "notes": exam.notes,
        "submissions": rows.iter().map(submission).collect::<Value>(),
    });
    format!("{whole:#}")
}

fn submission(row: &Row) -> Value {
    let grade = row.grade.as_ref();
    let topics =
        grade.map(|it| it.topics.iter().map(|(topic, score)| (topic.name(), score.points())));
    json!({
        "submission": row.author.label,
        "name": row.author.name.as_ref().unwrap_or(&row.author.label),
        "id": row.author.id,
        "grade": grade.map(|it| it.total.points()),
        "topics": topics.map(Value::from_iter),
        "unmet": grade.map(|it| &it.unmet),
        "likely_rules": row.other_rules,
        "passed": row.passed,
        "failed": row.failed,
        "failed_on_readings": row.failed_on_interpretations,
        "play_passed": row.play_passed,
        "transcripts_passed": row.transcripts_passed,
        "games_passed": row.games_passed(),
        "review": row.review,
        "causes": row.findings,
        "remarks": row.inspection.remarks,
        "same_as": row.same_as,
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
        "topic": cause.topic,
        "is_reading": cause.is_interpretation,
        "cases": finding.cases,
        "details": evidence.details,
        "example": finding.example.as_ref().map(example),
    })
}
