use pvz_commands::{Args, Assistance, Command, CommandError, Reply, Session, Spec, count};
use pvz_core::{Event, Game, GameStatus, Kind, Move, Position, Refusal};

use crate::{
    Bot, Search, comparison,
    knowledge::Knowledge,
    lanes::Lane,
    puzzle_hint,
    study::knowledge_of,
    suggestion::Suggestion,
    turns::{self, Advice, Verdict},
};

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
        if session.game().outcome().is_some() {
            return Err(Refusal::GameOver.into());
        }
        let caution = session.caution(Assistance::Hint).map(Reply::Caution);
        Ok(caution.or_else(|| puzzle_hint::next_step(session)).unwrap_or(Reply::HintWanted))
    }

    fn work_out(&self, session: &mut Session) -> Option<Reply> {
        let Suggestion { chosen, reason, plan } = Self::suggest_after(session, &session.plan());
        session.assist(Assistance::Hint);
        session.keep_plan(plan);
        Some(Reply::Hint(chosen, reason))
    }
}

impl Hint {
    /// A good move for an unfinished game, and a sentence on why.
    pub fn suggest(session: &Session) -> (Move, String) {
        let Suggestion { chosen, reason, .. } = Self::suggest_after(session, &session.plan());
        (chosen, reason)
    }

    /// The move of a bot that plays for the player: [`Search`]'s, or in a proved puzzle the answer's.
    pub fn choose(session: &Session) -> Move {
        let proved = puzzle_hint::suggest(session).map(|it| it.chosen);
        proved.unwrap_or_else(|| Search::default().choose(session.game()))
    }

    /// As [`suggest`](Self::suggest), and no worse than `earlier`, which is what is [left](Session::plan) of the last plan.
    pub fn suggest_after(session: &Session, earlier: &[Move]) -> Suggestion {
        if let Some(proved) = puzzle_hint::suggest(session) {
            proved
        } else if turns::applies_to(session.game()) {
            from_plan(session, earlier)
        } else {
            let (chosen, reason) = from_playouts(session.game());
            Suggestion { chosen, reason, plan: Vec::new() }
        }
    }
}

/// The `hint` command for a frontend that thinks on another thread. It replies
/// [`Reply::HintWanted`], and leaves [`Hint::suggest_after`] to the frontend. A proved puzzle needs
/// little thought, so there it replies as [`Hint`] does.
#[derive(Clone, Copy, Debug, Default)]
pub struct DeferredHint;

impl Command for DeferredHint {
    fn spec(&self) -> Spec {
        Hint.spec()
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        Hint.execute(args, session)
    }
}

fn from_plan(session: &Session, earlier: &[Move]) -> Suggestion {
    match Search::default().advise(session.game(), earlier) {
        Advice::Turn { moves, verdict, plan } => {
            Suggestion { chosen: moves[0], reason: prospect(session, &moves, verdict), plan }
        }
        Advice::Answer { best, runner_up } => {
            let reason = comparison::explain(session, &best, runner_up.as_ref());
            Suggestion { chosen: best.chosen, reason, plan: Vec::new() }
        }
    }
}

/// What follows the first of a turn's `moves`, and what comes of the plan.
fn prospect(session: &Session, moves: &[Move], verdict: Verdict) -> String {
    let game = session.game();
    let rest: Vec<String> = moves[1..]
        .iter()
        .filter(|it| **it != Move::Wait)
        .map(|it| session.name_move(*it))
        .collect();
    let then = match &rest[..] {
        _ if verdict.is_lost => return NO_HOPE.to_owned(),
        [] if moves[0] == Move::Wait => "Buy nothing more this turn.".to_owned(),
        [] => "Then end the turn.".to_owned(),
        [next, later @ ..] if later.len() > 2 => {
            format!("Then {next}, and make {} more moves.", later.len())
        }
        few => format!("Then {}.", few.join(", ")),
    };
    let guard = game
        .outlook()
        .guards
        .first()
        .filter(|_| verdict.guards_lost > 0)
        .map(|guard| guard.look.label);
    let cost =
        guard.map_or(String::new(), |guard| format!(", for {}", count(verdict.guards_lost, guard)));
    let prospect = match verdict.is_won {
        true => format!("wins in {}{cost}", count(verdict.turns, "turn")),
        false => format!("holds out{cost}"),
    };
    format!("{then} The best plan found {prospect}.")
}

fn from_playouts(game: &Game) -> (Move, String) {
    let search = Search::default();
    let best = search.best(game);
    let reason = match (reason(game, best.chosen), best.playouts) {
        _ if search.finds_no_hope(game, best) => NO_HOPE.to_owned(),
        (reason, 0) => reason,
        (reason, playouts) => format!("{reason} It won {} of {playouts} trial games.", best.wins),
    };
    (best.chosen, reason)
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
            None => "No row is in danger, so keep your suncoins.".to_owned(),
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
