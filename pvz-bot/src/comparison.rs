//! Why one answer to a decision is better than the next best, in words.

use pvz_commands::{Session, count};
use pvz_core::GameStatus;

use crate::turns::Tried;

/// What an answer came to over all its trial battles.
struct Totals {
    battles: usize,
    wins: usize,
    guards_lost: usize,
    points: u32,
    turns: u32,
    value: f32,
}

impl Totals {
    fn of(tried: &Tried) -> Self {
        let each = || tried.verdicts.iter();
        Self {
            battles: each().len(),
            wins: each().filter(|it| it.is_won).count(),
            guards_lost: each().map(|it| it.guards_lost).sum(),
            points: each().map(|it| it.points).sum(),
            turns: each().map(|it| it.turns).sum(),
            value: each().map(|it| it.value).sum(),
        }
    }

    fn result(&self) -> String {
        match (self.wins, self.battles) {
            (0, 1) => "No win was found with it".to_owned(),
            (_, 1) => format!("Tried out, it won in {}", count(self.turns, "turn")),
            (wins, battles) => format!("It won {wins} of {battles} trial battles"),
        }
    }
}

/// Gives the weightiest thing that sets the two apart.
pub(crate) fn explain(session: &Session, best: &Tried, runner_up: Option<&Tried>) -> String {
    let Some(runner_up) = runner_up else { return "There is nothing else to choose.".to_owned() };
    let (own, other) = (Totals::of(best), Totals::of(runner_up));
    let guard = session.game().outlook().guards.first().map_or("guard", |it| it.look.label);
    let shortfall = if other.wins < own.wins {
        if other.wins == 0 { "found no win".to_owned() } else { format!("won {}", other.wins) }
    } else if own.wins == 0 {
        "did worse".to_owned()
    } else if other.guards_lost > own.guards_lost {
        format!("cost {} more", count(other.guards_lost - own.guards_lost, guard))
    } else if other.turns > own.turns {
        format!("took {} longer", count(other.turns - own.turns, "turn"))
    } else if other.points < own.points {
        format!("scored {} less", own.points - other.points)
    } else if other.value < own.value {
        "let the zombies come nearer".to_owned()
    } else {
        "did as well, but leaves you with less for later".to_owned()
    };
    format!(
        "{}. The next best, \"{}\", {shortfall}.",
        own.result(),
        session.name_move(runner_up.chosen)
    )
}
