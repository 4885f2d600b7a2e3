use pvz_core::{Cause, Event, Game, GameStatus, Move, ObjectId, Position, zombies::HOSTILE};

use crate::count;

/// How many imagined futures vote on what the next cycle brings.
const SAMPLES: i64 = 9;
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

    /// In how many cycles an enemy gets through `row`, if one does within 60.
    pub fn lane_lost_in(&self, row: i8) -> Option<u32> {
        *self.lost_in.get(usize::try_from(row).ok()?)?
    }

    /// A sentence on the lanes that are about to be lost, the most pressing first.
    pub fn warning(&self) -> Option<String> {
        let falling = (0..Position::ROWS).filter_map(|row| Some((self.lane_lost_in(row)?, row)));
        let mut urgent: Vec<(u32, i8)> =
            falling.filter(|(cycles, _)| *cycles <= Self::URGENT).collect();
        urgent.sort_unstable();
        let ((cycles, row), others) = urgent.split_first()?;
        let others: String =
            others.iter().map(|(cycles, row)| format!(", row {row} in {cycles}")).collect();
        Some(format!("Unless you act, row {row} falls in {}{others}!", count(*cycles, "cycle")))
    }

    fn watch_next_cycle(&mut self, game: &Game) {
        let futures: Vec<Vec<Event>> =
            (0..SAMPLES).map(|sample| wait(&mut imagine(game, sample))).collect();
        let is_likely = |happens: &dyn Fn(&Event) -> bool| {
            futures.iter().filter(|events| events.iter().any(happens)).count() * 2 > futures.len()
        };
        for id in game.objects().filter(|it| it.can(&HOSTILE)).map(|it| it.id()) {
            if is_likely(
                &|it| matches!(it, Event::Moved { who, .. } | Event::Breached { who, .. } if who.id == id),
            ) {
                self.stepping.push(id);
            }
            if is_likely(
                &|it| matches!(it, Event::Hit { attack, .. } if attack.attacker.id == id && attack.manner != pvz_core::Manner::Blast),
            ) {
                self.attacking.push(id);
            }
        }
    }

    /// A breach ends the game and hides later ones, so each lost lane is cleared for the next look.
    fn watch_lanes(&mut self, game: &Game) {
        let mut start = imagine(game, 0);
        for _ in 0..Position::ROWS {
            let Some((row, cycles)) = first_breach(start.clone()) else { return };
            if let Some(lane) = self.lost_in.get_mut(row as usize) {
                lane.get_or_insert(cycles);
            }
            let in_lane = start.objects().filter(|it| it.position().row == row && it.can(&HOSTILE));
            for id in in_lane.map(|enemy| enemy.id()).collect::<Vec<_>>() {
                start.arrange(|world| world.remove(id, Cause::Removed));
            }
        }
    }
}

/// A copy of the game with its secrets redrawn, which no new zombie enters.
fn imagine(game: &Game, sample: i64) -> Game {
    // Nearby seeds give this generator nearly the same first draws, so spread them.
    let mut copy = game.imagine(sample.wrapping_mul(0x2545_f491_4f6c_dd1d));
    copy.arrange(|world| world.set_invasion(1, 0.0));
    copy
}

fn wait(game: &mut Game) -> Vec<Event> {
    let mut events = Vec::new();
    _ = game.play(Move::Wait, &mut events);
    events
}

fn first_breach(mut game: Game) -> Option<(i8, u32)> {
    (1..=HORIZON).find_map(|cycles| {
        wait(&mut game).iter().find_map(|event| match event {
            Event::Breached { who, .. } => Some((who.position.row, cycles)),
            _ => None,
        })
    })
}
