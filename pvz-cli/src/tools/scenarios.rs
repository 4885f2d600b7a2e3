//! `pvz scenarios`.

use std::io;

use clap::ValueHint;
use pvz_bot::Prover;
use pvz_commands::{Listing, Profile, RuleSet, count, explain};
use pvz_core::{Game, GameStatus, Level};
use serde_json::{Value, json};

use crate::{failure::Failure, identity, launch, library::Library, output, scenario};

const MOST_POSITIONS: u64 = 200_000_000;

#[derive(Debug, clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    task: Option<Task>,
    /// List them as JSON
    #[arg(long)]
    json: bool,
    /// List each puzzle of the ladder too
    #[arg(long)]
    all: bool,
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
    /// Search every line of play, and say whether a file can be won, for how little, and in which ways
    Prove {
        /// A scenario file
        #[arg(value_hint = ValueHint::FilePath)]
        file: String,
        /// Give up after so many positions. A million take some seconds, and up to 20 MB
        #[arg(long, value_name = "N", default_value_t = Prover::USUAL_BUDGET)]
        #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_POSITIONS))]
        positions: u64,
    },
}

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    let host = library.with_scenarios(None).map_err(Failure::Other)?;
    let lines = match &args.task {
        None => list(host.listings(), args)?,
        Some(Task::Show { id }) => host
            .built_in(id)?
            .listing()
            .iter()
            .flat_map(|it| it.source.lines())
            .map(str::to_owned)
            .collect(),
        Some(Task::Check { file }) => check(&scenario::open(&host, file)?),
        Some(Task::Prove { file, positions }) => {
            let game = Game::new(scenario::open(&host, file)?.rules(), Level::default(), 0);
            Prover::with_budget(*positions).prove(&game).sentences()
        }
    };
    Ok(output::print_lines(lines)?)
}

fn list(listings: &[Listing], args: &Args) -> Result<Vec<String>, Failure> {
    let Profile { progress, damage, .. } = launch::results();
    damage.iter().for_each(|damage| output::complain(&damage.error));
    if !args.json {
        let name = identity::name();
        let campaign = format!(
            "\"{name} adventure\" goes on with the campaign, and \"{name} adventure ID\" plays any."
        );
        let ladder = listings.iter().any(|listing| listing.grade.is_some()).then(|| {
            format!("\"{name} puzzle\" plays the lessons, then the ladder. \"{name} scenarios --all\" lists it.")
        });
        let table = if args.all { explain::scenarios } else { explain::scenarios_in_brief };
        return Ok(table(listings, &progress)
            .into_iter()
            .chain([campaign])
            .chain(ladder)
            .collect());
    }
    let entry = |Listing { id, name, group, par, about, grade, .. }: &Listing| {
        let medal = progress.of(id);
        json!({ "id": id, "name": name, "group": group, "par": par, "grade": grade, "about": about, "stars": medal.stars, "assisted": medal.is_assisted })
    };
    let listed = listings.iter().filter(|listing| args.all || listing.grade.is_none());
    Ok(vec![
        serde_json::to_string_pretty(&listed.map(entry).collect::<Value>())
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
    lines.push(format!("A fair par: par = {}", pvz_bot::fair_par(&game)));
    lines
}
