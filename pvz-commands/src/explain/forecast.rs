use pvz_core::{
    Cause, Event, Game, GameStatus, Kind, Manner, Move, ObjectId, Outcome, Position, Subject,
    zombies::HOSTILE,
};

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
    /// The lane that is lost by the controlled object's death, and that object's kind.
    fatality: Option<(i8, &'static Kind)>,
}

impl Forecast {
    /// A lane that falls within this many cycles deserves a warning.
    pub const URGENT: u32 = 8;

    /// Looks ahead from `game`.
    pub fn of(game: &Game) -> Self {
        let mut forecast = Self::default();
        if game.outcome().is_none() {
            forecast.watch_next_cycle(game);
            forecast.watch_lanes(game);
        }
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

    /// A sentence on the two most pressing ways in which the game is about to be lost.
    pub fn warning(&self) -> Option<String> {
        let falling = (0..Position::ROWS).filter_map(|row| Some((self.lane_lost_in(row)?, row)));
        let mut urgent: Vec<(u32, i8)> =
            falling.filter(|(cycles, _)| *cycles <= Self::URGENT).collect();
        urgent.sort_unstable();
        let doom = |(cycles, row): (u32, i8)| match self.fatality {
            Some((lane, victim)) if lane == row => {
                format!("the {victim} dies in {}", count(cycles, "cycle"))
            }
            _ => format!("row {row} falls in {}", count(cycles, "cycle")),
        };
        let dooms: Vec<String> = urgent.into_iter().take(2).map(doom).collect();
        (!dooms.is_empty()).then(|| format!("Unless you act, {}!", dooms.join(", and ")))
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
    fn watch_lanes(&mut self, game: &Game) {
        let mut start = imagine(game, 0);
        for _ in 0..Position::ROWS {
            let Some((culprit, victim, cycles)) = first_loss(start.clone()) else { return };
            let row = culprit.position.row;
            if let Some(lane @ None) = self.lost_in.get_mut(row as usize) {
                *lane = Some(cycles);
                self.fatality = self.fatality.or(victim.map(|victim| (row, victim.kind)));
            }
            let in_lane = start
                .objects()
                .filter(|it| it.position().row == row && it.kind().prevents_victory());
            for id in in_lane.map(|enemy| enemy.id()).collect::<Vec<_>>() {
                start.arrange(|world| world.remove(id, Cause::Removed));
            }
        }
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
fn first_loss(mut game: Game) -> Option<(Subject, Option<Subject>, u32)> {
    let me = game.controlled().map(|me| me.id());
    (1..=HORIZON).find_map(|cycles| {
        let events = wait(&mut game);
        let is_dead = game.outcome() == Some(Outcome::ZombiesWin) && game.controlled().is_none();
        events.iter().rev().find_map(|event| match event {
            Event::Breached { who, .. } => Some((*who, None, cycles)),
            Event::Hit { who, attack, .. } if is_dead && Some(who.id) == me => {
                Some((attack.attacker, Some(*who), cycles))
            }
            _ => None,
        })
    })
}
