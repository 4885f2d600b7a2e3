use pvz_core::{
    Cause, Event, Game, GameStatus, Kind, Manner, Move, ObjectId, Outcome, Position, Subject,
    zombies::HOSTILE,
};

use super::Role;
use crate::count;

/// How many imagined futures vote on what the next cycle brings.
const SAMPLES: u64 = 9;
/// How many cycles ahead a lane is watched.
const HORIZON: u32 = 60;

/// What the enemies now on the board are about to do if the player only waits.
///
/// It comes from playing imagined copies of the game, so it holds for any kind of enemy and cannot
/// reveal a draw. Where chance is involved it shows the likelier course.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    stepping: Vec<ObjectId>,
    attacking: Vec<ObjectId>,
    lost_in: [Option<u32>; Position::ROWS as usize],
    /// The lane that is lost by the death of the controlled object or a guarded one, and that object's kind.
    fatality: Option<(i8, &'static Kind)>,
    /// The cycles that waiting takes.
    turn_length: u32,
}

impl Forecast {
    /// A lane that falls within this many cycles deserves a warning.
    pub const URGENT: u32 = 8;

    /// Looks ahead from `game`.
    pub fn of(game: &Game) -> Self {
        let mut forecast = Self::default();
        if game.outcome().is_none() {
            forecast.watch_next_cycle(game);
            forecast.watch_lanes(game, HORIZON);
        }
        forecast
    }

    /// Looks only for the rows that are urgent, which is much less work.
    pub(crate) fn of_urgent_rows(game: &Game) -> Self {
        let mut forecast = Self::default();
        forecast.watch_lanes(game, Self::URGENT);
        forecast
    }

    /// Whether an enemy steps in the next cycle.
    pub fn steps(&self, id: ObjectId) -> bool {
        self.stepping.contains(&id)
    }

    /// Whether an enemy attacks in the next cycle.
    pub fn attacks(&self, id: ObjectId) -> bool {
        self.attacking.contains(&id)
    }

    /// In how many cycles the game is lost in `row`, if it is within 60.
    pub fn lane_lost_in(&self, row: i8) -> Option<u32> {
        *self.lost_in.get(usize::try_from(row).ok()?)?
    }

    /// Whether the game is lost in `row` within [`URGENT`](Self::URGENT) cycles.
    pub fn is_urgent(&self, row: i8) -> bool {
        self.lane_lost_in(row).is_some_and(|cycles| cycles <= Self::URGENT)
    }

    /// Whose death loses the game in `row`, if it is not lost by a zombie reaching the house.
    pub fn victim(&self, row: i8) -> Option<&'static Kind> {
        self.fatality.filter(|(lane, _)| *lane == row).map(|(_, victim)| victim)
    }

    /// In how many turns the game is lost in `row`, counting this one. A turn is as long as waiting.
    pub fn turns_left(&self, row: i8) -> Option<u32> {
        Some(self.lane_lost_in(row)?.div_ceil(self.turn_length.max(1)))
    }

    /// When the game is lost in `row`, as the player counts time: "in 7 cycles", or "next turn".
    pub fn when_lost(&self, row: i8) -> Option<String> {
        Some(match self.turns_left(row)? {
            cycles if self.turn_length <= 1 => format!("in {}", count(cycles, "cycle")),
            1 => "this turn".to_owned(),
            2 => "next turn".to_owned(),
            turns => format!("in {turns} turns"),
        })
    }

    /// How and when the game is lost in `row`, as a clause: "row 2 falls in 7 cycles".
    pub fn loss(&self, row: i8) -> Option<String> {
        let when = self.when_lost(row)?;
        Some(match self.victim(row) {
            Some(plant) if Role::of(plant) == Role::Plant => {
                format!("the guarded {plant} dies {when}")
            }
            Some(victim) => format!("the {victim} dies {when}"),
            None => format!("row {row} falls {when}"),
        })
    }

    /// A sentence on the two most pressing ways in which the game is about to be lost.
    pub fn warning(&self) -> Option<String> {
        let mut rows: Vec<i8> = (0..Position::ROWS).filter(|row| self.is_urgent(*row)).collect();
        rows.sort_by_key(|row| self.lane_lost_in(*row));
        let losses: Vec<String> =
            rows.into_iter().take(2).filter_map(|row| self.loss(row)).collect();
        (!losses.is_empty()).then(|| format!("Unless you act, {}!", losses.join(", and ")))
    }

    fn watch_next_cycle(&mut self, game: &Game) {
        let futures: Vec<Vec<Event>> =
            (0..SAMPLES).map(|sample| wait(&mut imagine(game, sample))).collect();
        let is_likely = |happens: &dyn Fn(&Event) -> bool| {
            futures.iter().filter(|events| events.iter().any(happens)).count() * 2 > futures.len()
        };
        for id in game.objects().filter(|it| it.can(&HOSTILE)).map(|it| it.id()) {
            if is_likely(&|event| stepper(event) == Some(id)) {
                self.stepping.push(id);
            }
            if is_likely(&|event| attacker(event) == Some(id)) {
                self.attacking.push(id);
            }
        }
    }

    /// A loss ends the game and hides later ones, so each lost lane is cleared for the next look.
    fn watch_lanes(&mut self, game: &Game, horizon: u32) {
        self.turn_length = game.duration(Move::Wait);
        let (start, mut lost_rows) = (imagine(game, 0), Vec::new());
        for _ in 0..Position::ROWS {
            let Some((culprit, victim, cycles)) = first_loss(start.clone(), &lost_rows, horizon)
            else {
                return;
            };
            let plant = victim.filter(|it| Role::of(it.kind) == Role::Plant);
            let row = plant.unwrap_or(culprit).position.row;
            if let Some(lane @ None) = self.lost_in.get_mut(row as usize) {
                *lane = Some(cycles);
                self.fatality = self.fatality.or(victim.map(|victim| (row, victim.kind)));
            }
            lost_rows.push(culprit.position.row);
        }
    }
}

fn clear_rows(game: &mut Game, rows: &[i8]) {
    let enemies = game
        .objects()
        .filter(|it| rows.contains(&it.position().row) && it.kind().prevents_victory());
    for id in enemies.map(|enemy| enemy.id()).collect::<Vec<_>>() {
        game.arrange(|world| world.remove(id, Cause::Removed));
    }
}

fn stepper(event: &Event) -> Option<ObjectId> {
    match event {
        Event::Moved { who, .. } | Event::Breached { who, .. } => Some(who.id),
        _ => None,
    }
}

fn attacker(event: &Event) -> Option<ObjectId> {
    match event {
        Event::Hit { attack, .. } if attack.manner != Manner::Blast => Some(attack.attacker.id),
        _ => None,
    }
}

/// A copy of the game with its secrets redrawn, which no new zombie enters.
fn imagine(game: &Game, sample: u64) -> Game {
    let mut copy = game.imagine(sample);
    copy.arrange(|world| world.set_invasion(1, 0.0));
    copy
}

fn wait(game: &mut Game) -> Vec<Event> {
    let mut events = Vec::new();
    _ = game.play(Move::Wait, &mut events);
    events
}

/// The enemy that loses the player the game, with whom it kills if that is how, and when.
fn first_loss(
    mut game: Game,
    cleared_rows: &[i8],
    horizon: u32,
) -> Option<(Subject, Option<Subject>, u32)> {
    let mut vital = game.commentary().guarded;
    vital.extend(game.controlled().map(|me| me.id()));
    let (start, turns) = (game.cycle(), horizon.div_ceil(game.duration(Move::Wait).max(1)));
    (0..turns).find_map(|turn| {
        // Announced arrivals refill a row.
        if !cleared_rows.is_empty() && (turn == 0 || game.duration(Move::Wait) > 1) {
            clear_rows(&mut game, cleared_rows);
        }
        let (events, cycles) = (wait(&mut game), game.cycle() - start);
        let is_lost = game.outcome() == Some(Outcome::ZombiesWin);
        let is_fatal = |id: ObjectId| is_lost && vital.contains(&id) && game.object(id).is_none();
        events.iter().rev().find_map(|event| match event {
            Event::Breached { who, .. } => Some((*who, None, cycles)),
            Event::Hit { who, attack, .. } if is_fatal(who.id) => {
                Some((attack.attacker, Some(*who), cycles))
            }
            _ => None,
        })
    })
}
