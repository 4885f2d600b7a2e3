//! `pvz games`.

use std::collections::HashMap;

use pvz_commands::{Controller, Time, command_line, count, printable};
use pvz_core::GameStatus;
use serde_json::{Value, json};

use crate::{disk, failure::Failure, identity, launch, library::Library, output};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// List them as JSON
    #[arg(long)]
    json: bool,
}

/// What names a game, what tells it from another with the same name, and both for a program.
struct Entry {
    name: String,
    details: String,
    json: Value,
}

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    let (profile, mut controller) = (launch::games(), launch::idle(library));
    let mut entries = Vec::new();
    for (game, journal) in disk::not_in_play(profile.games()) {
        let resumed = match journal.read() {
            Ok(bytes) => controller.resume(game.name(), &bytes).reply.map_err(|it| it.to_string()),
            Err(error) => Err(format!("Cannot resume {}: {error}", game.name())),
        };
        entries.push(resumed.map_or_else(unplayable, |_| entry(&controller, game.played())));
    }
    let lines = if args.json { in_json(entries) } else { in_words(&entries) };
    output::conclude(lines, profile.damage.iter().map(|damage| &damage.error))
}

fn in_json(entries: Vec<Entry>) -> Vec<String> {
    let numbered = |(mut entry, number): (Entry, usize)| {
        entry.json["number"] = number.into();
        entry.json
    };
    vec![format!("{:#}", entries.into_iter().zip(1..).map(numbered).collect::<Value>())]
}

fn in_words(entries: &[Entry]) -> Vec<String> {
    let mut namesakes: HashMap<&str, usize> = HashMap::new();
    entries.iter().for_each(|entry| *namesakes.entry(&entry.name).or_default() += 1);
    let (mut lines, is_interactive) = (Vec::new(), output::is_interactive());
    for (entry, number) in entries.iter().zip(1..) {
        lines.push(format!("{number}: {}", entry.name));
        // A program that reads the list gets only the details that it needs.
        if !entry.details.is_empty() && (is_interactive || namesakes[&*entry.name] > 1) {
            lines.push(format!("   {}", entry.details));
        }
    }
    lines.push(match entries {
        [] => "There are no unfinished games.".to_owned(),
        _ => format!("\"{} --resume N\" continues one.", identity::name()),
    });
    lines
}

fn unplayable(why: String) -> Entry {
    Entry {
        name: printable(&why).into_owned(),
        details: String::new(),
        json: json!({ "error": why }),
    }
}

fn entry(controller: &Controller, played: Option<Time>) -> Entry {
    let (session, game) = (controller.session(), controller.game());
    let last_move = session.last_move().map(command_line);
    let details = [
        played.map(ago),
        (session.rank() > 0).then(|| format!("rank {}", session.rank())),
        Some(count(game.coins(), "suncoin")),
        last_move.as_ref().map(|line| format!("last move \"{line}\"")),
        session.came_by_link().then(|| "from a link".to_owned()),
    ];
    let (rules, level, turn) = (game.rules().name(), game.level(), game.outlook().turn);
    let title = game.rules().scenario().map(|scenario| &scenario.title);
    let name = match (title, turn) {
        (Some(title), Some(turn)) => format!("{rules} \"{title}\", turn {turn}"),
        _ => format!("{rules} {level}, seed {}, cycle {}", game.seed(), game.cycle()),
    };
    let json = json!({
        "rules": rules, "level": level.name(), "seed": game.seed().to_string(), "scenario": title,
        "cycle": game.cycle(), "turn": turn, "coins": game.coins(), "last_move": last_move,
        "assisted_by": session.assistance(), "by_link": session.came_by_link(), "played": played,
        "rank": session.rank(),
    });
    Entry { name, details: details.into_iter().flatten().collect::<Vec<_>>().join(", "), json }
}

fn ago(time: Time) -> String {
    let seconds = launch::now().0.saturating_sub(time.0) / 1000;
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let (length, unit) =
        units.into_iter().find(|(length, _)| seconds >= 2 * length).unwrap_or((1, "second"));
    format!("played {} ago", count(seconds / length, unit))
}
