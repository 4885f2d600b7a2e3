//! `pvz scenarios`.

use std::io;

use clap::ValueHint;
use pvz_commands::{Listing, RuleSet, count, explain};
use pvz_core::{Game, GameStatus, Level};
use serde_json::{Value, json};

use crate::{failure::Failure, identity, launch, library::Library, output, scenario};

#[derive(Debug, clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    task: Option<Task>,
    /// List them as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Debug, clap::Subcommand)]
enum Task {
    /// Print a built-in scenario's file, to start your own from
    Show {
        /// As `pvz scenarios` lists it
        id: String,
    },
    /// Say whether a file is valid, whether the solver wins it, and what its par could be
    Check {
        /// A scenario file
        #[arg(value_hint = ValueHint::FilePath)]
        file: String,
    },
}

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    let host = library.with_scenarios(None).map_err(Failure::Other)?;
    let lines = match &args.task {
        None => list(library, host.listings(), args.json)?,
        Some(Task::Show { id }) => host
            .built_in(id)?
            .listing()
            .iter()
            .flat_map(|it| it.source.lines())
            .map(str::to_owned)
            .collect(),
        Some(Task::Check { file }) => check(&scenario::open(&host, file)?),
    };
    Ok(output::print_lines(lines)?)
}

fn list(library: &Library, listings: &[Listing], as_json: bool) -> Result<Vec<String>, Failure> {
    let progress = launch::idle(library)
        .session()
        .progress()
        .inspect_err(|error| output::complain(error))
        .unwrap_or_default();
    if !as_json {
        let advice = format!(
            "\"{0} adventure\" goes on with the campaign, and \"{0} tui --scenario ID\" plays any.",
            identity::name()
        );
        return Ok([explain::scenarios(listings, &progress), vec![advice]].concat());
    }
    let entry = |Listing { id, name, group, par, about, .. }: &Listing| {
        let medal = progress.of(id);
        json!({ "id": id, "name": name, "group": group, "par": par, "about": about, "stars": medal.stars, "assisted": medal.is_assisted })
    };
    Ok(vec![
        serde_json::to_string_pretty(&listings.iter().map(entry).collect::<Value>())
            .map_err(io::Error::from)?,
    ])
}

fn check(rule_set: &RuleSet) -> Vec<String> {
    let mut game = Game::new(rule_set.rules(), Level::default(), 0);
    let title = rule_set.rules().scenario().map_or("", |scenario| &scenario.title);
    let mut lines = vec![format!("\"{title}\" is valid.")];
    let Some(moves) = pvz_bot::solve(&game) else {
        lines.push(
            "The solver found no win, so it can suggest no par. There may still be one.".to_owned(),
        );
        return lines;
    };
    let guards = game.outlook().guards;
    moves.into_iter().for_each(|chosen| _ = game.play(chosen, &mut ()));
    let won = game.outlook();
    let (turns, used) = (won.turn.unwrap_or(game.cycle()), guards.len() - won.guards.len());
    let cost = guards
        .first()
        .filter(|_| used > 0)
        .map_or(String::new(), |guard| format!(", using up {}", count(used, guard.look.label)));
    let stars = won.stars.map_or(String::new(), |stars| format!(", for {}", count(stars, "star")));
    lines.push(format!("The solver wins it in {}{cost}{stars}.", count(turns, "turn")));
    lines.push(format!("A par to match the solver: par = {turns}"));
    lines
}
