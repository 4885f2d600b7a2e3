//! Which zombies come, where and when.

use std::sync::Arc;

use pvz_core::{Arrival, Digest, Digestible, GameWorld, Kind, Position};

use crate::targets::has_room;

const ROWS: usize = Position::ROWS as usize;

/// A zombie that is due in a turn.
#[derive(Clone, Copy, Debug)]
pub struct Due {
    pub turn: u32,
    pub row: i8,
    pub kind: &'static Kind,
}

/// A queue for each row. Clones share the queues, and only count for themselves how far they have come.
#[derive(Clone, Debug, Default)]
pub struct Schedule {
    queues: Arc<[Vec<Due>; ROWS]>,
    entered: [usize; ROWS],
}

impl Schedule {
    /// Those that are due in the same turn and row keep their order.
    pub fn new(mut all: Vec<Due>) -> Self {
        all.sort_by_key(|due| due.turn);
        let queue =
            |row: usize| all.iter().copied().filter(|due| due.row as usize == row).collect();
        Self { queues: Arc::new(std::array::from_fn(queue)), entered: [0; ROWS] }
    }

    /// Has `redraw` change those that are due after `turn`.
    pub fn redraw_after(&mut self, turn: u32, redraw: impl FnOnce(&mut [Due])) {
        let (mut all, mut later): (Vec<Due>, Vec<Due>) =
            self.queues.iter().flatten().partition(|due| due.turn <= turn);
        redraw(&mut later);
        all.append(&mut later);
        self.queues = Self::new(all).queues;
    }

    pub fn last_turn(&self) -> u32 {
        self.queues.iter().filter_map(|queue| queue.last()).map(|due| due.turn).max().unwrap_or(0)
    }

    fn waiting(&self) -> impl Iterator<Item = &[Due]> {
        self.queues.iter().zip(self.entered).map(|(queue, entered)| &queue[entered..])
    }

    /// Tells the engine how many are to come, so that it neither draws any nor ends the game early.
    pub fn report(&self, world: &mut dyn GameWorld) {
        world.set_invasion(self.waiting().map(<[Due]>::len).sum::<usize>() as u32, 0.0);
    }

    /// Lets in all that are due by `turn` and have room.
    pub fn admit(&mut self, turn: u32, world: &mut dyn GameWorld) {
        for (queue, entered) in self.queues.iter().zip(&mut self.entered) {
            while let Some(due) = queue.get(*entered).filter(|due| due.turn <= turn)
                && let gate = Position::new(Position::LAWN_COLS, due.row)
                && has_room(world, due.kind, gate)
                && world.spawn(due.kind, gate).is_some()
            {
                *entered += 1;
            }
        }
        self.report(world);
    }

    /// Those that are due within `sight` turns, counting `turn`, soonest first.
    pub fn announced(&self, turn: u32, sight: u32) -> Vec<Arrival> {
        let arrival = |due: &Due| Arrival::new(due.kind, due.row, due.turn.saturating_sub(turn));
        let mut arrivals: Vec<Arrival> = self
            .waiting()
            .flat_map(|queue| queue.iter().map(arrival).take_while(|it| it.after < sight))
            .collect();
        arrivals.sort_by_key(|arrival| arrival.after);
        arrivals
    }
}

impl Digestible for Schedule {
    fn digest(&self, digest: &mut Digest) {
        for queue in self.waiting() {
            queue.len().digest(digest);
            queue.iter().for_each(|due| (due.turn, due.kind).digest(digest));
        }
    }
}
