//! `pvz records`.

use pvz_commands::{DailyResult, Date, PastRun, Profile, RankGrid, RecordRow, RuleSet};
use pvz_core::{Level, Outcome};
use serde_json::{Map, Value, json};

use crate::{cli, failure::Failure, identity, launch, library::Library, output};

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
        let results = profile.lines(&library.all(), library.default_rule_set().name(), Some(today));
        [results, runs(&profile, library)].concat()
    };
    output::conclude(lines, profile.damage.iter().map(|damage| &damage.error))
}

fn runs(profile: &Profile, library: &Library) -> Vec<String> {
    let (rule_sets, grammar) = (library.all(), cli::command(library));
    let told = |run: &PastRun| {
        let date = run.played.map_or(String::new(), |time| format!("{} ", time.date()));
        // A stored name could be anything, so only one of this program's goes into a command.
        let again = run.rule_set(&rule_sets).map(|known| again(run, known.name(), &grammar));
        let details = [run.result()].into_iter().chain(run.details()).chain(again);
        let start = format!("  {date}{}", run.start(&rule_sets));
        [start].into_iter().chain(details.map(|line| format!("    {line}")))
    };
    let heading =
        (profile.runs.iter().len() > 0).then(|| "Past runs, the latest first:".to_owned());
    heading.into_iter().chain(profile.runs.iter().flat_map(told)).collect()
}

fn again(run: &PastRun, rules: &str, grammar: &clap::Command) -> String {
    let flag = if grammar.find_subcommand(rules).is_some() { "" } else { "--rules " };
    let rank = if run.rank > 0 { format!(" --rank {}", run.rank) } else { String::new() };
    let level = run.level.name().to_lowercase();
    format!("Again: {} {flag}{rules} {level} {}{rank}", identity::name(), run.seed)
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
    let grid = |RankGrid { rules, revision, kits, .. }: RankGrid| {
        let row = |ranks: Vec<Option<u8>>| {
            Value::from_iter(Level::ALL.iter().map(|level| level.name()).zip(ranks))
        };
        let kits = Value::from_iter(kits.into_iter().map(|(kit, ranks)| (kit, row(ranks))));
        json!({ "rules": rules, "revision": revision, "kits": kits })
    };
    let run = |it: &PastRun| {
        json!({
            "played": it.played, "rules": it.rules, "revision": it.revision,
            "level": it.level.name(), "seed": it.seed.to_string(), "rank": it.rank, "kit": it.kit,
            "won": it.is_won, "score": it.score, "assisted_by": it.assistance,
            "path": it.path, "hand": it.hand, "perks": it.perks,
        })
    };
    json!({
        "ranks": Value::from_iter(profile.runs.grids(rule_sets).into_iter().map(grid)),
        "runs": Value::from_iter(profile.runs.iter().map(run)),
        "records": Value::from_iter(profile.record_rows(rule_sets).into_iter().map(record)),
        "daily": Value::from_iter(profile.daily.iter().map(daily)),
        "streak": profile.daily.streak(today),
        "puzzle_streak": profile.daily.puzzle_streak(today),
    })
}
