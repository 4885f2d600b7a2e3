//! `pvz records`.

use pvz_commands::{DailyResult, Date, Profile, RecordRow, RuleSet};
use pvz_core::Outcome;
use serde_json::{Map, Value, json};

use crate::{failure::Failure, launch, library::Library, output};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// List them as JSON, with every daily result
    #[arg(long)]
    json: bool,
}

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    let (profile, today) = (launch::results(), launch::now().date());
    let lines = if args.json {
        vec![format!("{:#}", in_json(&profile, &library.all(), today))]
    } else {
        profile.lines(&library.all(), library.default_rule_set().name(), Some(today))
    };
    output::conclude(lines, profile.damage.iter().map(|damage| &damage.error))
}

fn in_json(profile: &Profile, rule_sets: &[RuleSet], today: Date) -> Value {
    let record = |RecordRow { rules, revision, scores, .. }: RecordRow| {
        let scores =
            Map::from_iter(scores.iter().map(|(level, it)| (level.to_string(), json!(it))));
        json!({ "rules": rules, "revision": revision, "scores": scores })
    };
    let daily = |it: &DailyResult| {
        json!({
            "date": it.date, "game": it.game, "level": it.level.name(), "score": it.score,
            "won": it.outcome.map(|outcome| outcome == Outcome::PlayerWins),
            "assisted_by": it.assistance, "attempts": it.attempts,
        })
    };
    json!({
        "records": Value::from_iter(profile.record_rows(rule_sets).into_iter().map(record)),
        "daily": Value::from_iter(profile.daily.iter().map(daily)),
        "streak": profile.daily.streak(today),
        "puzzle_streak": profile.daily.puzzle_streak(today),
    })
}
