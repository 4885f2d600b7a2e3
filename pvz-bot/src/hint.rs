use pvz_commands::{Args, Assistance, Command, CommandError, Reply, Session, Spec};
use pvz_core::{Event, Game, GameStatus, Kind, Move, Position};

use crate::{Search, knowledge::Knowledge, lanes::Lane, study::knowledge_of};

const SAMPLES: u64 = 101;
const NO_HOPE: &str = "Every line that was tried from here loses. \"undo\" goes back.";
const BEST_TRIED: &str = "It did best among the moves that were tried.";

/// The `hint` command, which asks [`Search`] for a move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hint;

impl Command for Hint {
    fn spec(&self) -> Spec {
        Spec::new("hint", "ask the bot for a good move")
            .with_details("The bot sees only what you see. A game that uses it sets no record.")
            .with_key('h')
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        session.game().check(Move::Wait)?;
        if let Some(caution) = session.caution(Assistance::Hint) {
            return Ok(Reply::line(caution));
        }
        let (game, search) = (session.game(), Search::default());
        let best = search.best(game);
        let reason = match (reason(game, best.chosen), best.playouts) {
            _ if search.finds_no_hope(game, best) => NO_HOPE.to_owned(),
            (reason, 0) => reason,
            (reason, playouts) => {
                format!("{reason} It won {} of {playouts} trial games.", best.wins)
            }
        };
        session.assist(Assistance::Hint);
        Ok(Reply::Hint(best.chosen, reason))
    }
}

fn reason(game: &Game, chosen: Move) -> String {
    let knowledge = knowledge_of(game.rules());
    let lanes = Lane::survey(game, &knowledge);
    match chosen {
        Move::Catch(_) => "Catching takes no time, and this tile is worth the most.".to_owned(),
        Move::Plant(kind, at) => {
            reason_to_plant(game, kind, at, &lanes[at.row as usize], &knowledge)
        }
        Move::Order(..) => reason_to_order(game, chosen),
        _ => match lanes.iter().find(|lane| lane.margin() < 0) {
            Some(lane) => format!("Save your suncoins to defend row {}.", lane.row),
            None => "No lane is in danger, so keep your suncoins.".to_owned(),
        },
    }
}

fn reason_to_plant(
    game: &Game,
    kind: &'static Kind,
    at: Position,
    lane: &Lane,
    knowledge: &Knowledge,
) -> String {
    let row = at.row;
    let blocks = lane.marchers().iter().any(|marcher| marcher.col == at.col + 1);
    let Some(plant) = knowledge.profile(kind) else { return BEST_TRIED.to_owned() };
    if plant.blast.is_some() {
        "Zombies will be within its blast when it goes off.".to_owned()
    } else if plant.trap.is_some() {
        format!("It is a trap for a zombie in row {row}.")
    } else if plant.firepower == 0 && (blocks || plant.income == 0.0) {
        format!("It holds up the zombie in row {row}.")
    } else if game.remaining_zombies() == 0 && lane.marchers().is_empty() {
        BEST_TRIED.to_owned()
    } else if plant.income > 0.0 {
        "More suns now pay for the defence later.".to_owned()
    } else if lane.marchers().is_empty() {
        format!("It guards row {row} before a zombie comes.")
    } else {
        format!("Row {row} needs more firepower.")
    }
}

/// What the order most often comes to, in imagined games.
fn reason_to_order(game: &Game, chosen: Move) -> String {
    let me = game.controlled().map(|me| me.id());
    let deed = |sample: u64| {
        let mut events = Vec::new();
        game.imagine(sample).play(chosen, &mut events).ok()?;
        events.into_iter().find(|event| match event {
            Event::Hit { attack, .. } => Some(attack.attacker.id) == me,
            Event::Moved { who, .. } => Some(who.id) == me,
            other => matches!(other, Event::Narrated { .. }),
        })
    };
    let deeds: Vec<Event> = (0..SAMPLES).filter_map(deed).collect();
    let usual = deeds.iter().max_by_key(|deed| deeds.iter().filter(|other| other == deed).count());
    usual.map_or_else(|| BEST_TRIED.to_owned(), |deed| format!("Most likely: {deed}"))
}
