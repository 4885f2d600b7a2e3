//! `pvz games`.

use std::time::SystemTime;

use pvz_commands::{Replay, command_line, count, printable};
use pvz_core::GameStatus;

use crate::{
    disk::{self, Unfinished},
    failure::Failure,
    identity, launch,
    library::Library,
    output,
};

/// What names a game, and what tells it from another with the same name.
struct Entry {
    name: String,
    details: String,
}

pub fn run(library: &Library) -> Result<(), Failure> {
    let entries: Vec<Entry> = disk::unfinished()?.map(|journal| entry(library, journal)).collect();
    let mut lines = Vec::new();
    for (entry, number) in entries.iter().zip(1..) {
        lines.push(format!("{number}: {}", entry.name));
        // A program that reads the list gets only the details that it needs.
        let is_ambiguous = entries.iter().filter(|other| other.name == entry.name).count() > 1;
        if !entry.details.is_empty() && (is_ambiguous || output::is_interactive()) {
            lines.push(format!("   {}", entry.details));
        }
    }
    let closing = if lines.is_empty() {
        "There are no unfinished games.".to_owned()
    } else {
        format!("\"{} --resume N\" continues one.", identity::name())
    };
    lines.push(closing);
    Ok(output::print_lines(lines)?)
}

fn entry(library: &Library, journal: Unfinished) -> Entry {
    let when = journal.modified.map(ago);
    let controller = match launch::reopen(launch::idle(library), journal, false) {
        Ok(controller) => controller,
        Err(failure) => {
            return Entry {
                name: printable(&failure.to_string()).into_owned(),
                details: String::new(),
            };
        }
    };
    let game = controller.game();
    let last = Replay::of(controller.session()).seek(usize::MAX);
    let details = [
        when,
        Some(count(game.coins(), "suncoin")),
        last.map(|step| format!("last move \"{}\"", command_line(step.chosen))),
    ];
    let (rules, level) = (game.rules().name(), game.level());
    let name = match (game.rules().scenario(), game.outlook().turn) {
        (Some(scenario), Some(turn)) => format!("{rules} \"{}\", turn {turn}", scenario.title),
        _ => format!("{rules} {level}, seed {}, cycle {}", game.seed(), game.cycle()),
    };
    Entry { name, details: details.into_iter().flatten().collect::<Vec<_>>().join(", ") }
}

fn ago(time: SystemTime) -> String {
    let seconds = time.elapsed().unwrap_or_default().as_secs();
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let (length, unit) =
        units.into_iter().find(|(length, _)| seconds >= 2 * length).unwrap_or((1, "second"));
    format!("played {} ago", count(seconds / length, unit))
}
