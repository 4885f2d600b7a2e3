//! Which zombies come, where and when.

use std::sync::Arc;

use pvz_core::{Arrival, Digest, Digestible, GameStatus, GameWorld, Kind, Position};

use crate::{
    targets::{has_room, loose},
    traits::GRAVE,
};

const ROWS: usize = Position::ROWS as usize;
/// One at each gate, and then one for the graves of each row.
const QUEUES: usize = 2 * ROWS;

/// A zombie that is due in a turn.
#[derive(Clone, Copy, Debug)]
pub struct Due {
    pub turn: u32,
    pub row: i8,
    pub kind: &'static Kind,
    /// The column of the gravestone that it rises from, if it does.
    pub col: Option<i8>,
}

impl Due {
    pub fn new(turn: u32, row: i8, kind: &'static Kind) -> Self {
        Self { turn, row, kind, col: None }
    }

    fn queue(&self) -> usize {
        self.row as usize + self.col.map_or(0, |_| ROWS)
    }

    /// One whose gravestone has been broken comes by the gate.
    fn rising_in(&self, game: &dyn GameStatus) -> Option<i8> {
        self.col.filter(|col| loose(game, Position::new(*col, self.row), &GRAVE).is_some())
    }
}

/// Queues of zombies. Clones share the queues, and only count for themselves how far they have come.
#[derive(Clone, Debug, Default)]
pub struct Schedule {
    queues: Arc<[Vec<Due>; QUEUES]>,
    entered: [usize; QUEUES],
}

impl Schedule {
    /// Those that are due in the same turn and row keep their order.
    pub fn new(mut all: Vec<Due>) -> Self {
        all.sort_by_key(|due| due.turn);
        let queue = |index: usize| all.iter().copied().filter(|due| due.queue() == index).collect();
        Self { queues: Arc::new(std::array::from_fn(queue)), entered: [0; QUEUES] }
    }

    /// Has `redraw` change those that are due after `turn`.
    pub fn redraw_after(&mut self, turn: u32, redraw: impl FnOnce(&mut [Due])) {
        let (mut all, mut later): (Vec<Due>, Vec<Due>) =
            self.queues.iter().flatten().partition(|due| due.turn <= turn);
        redraw(&mut later);
        all.append(&mut later);
        self.queues = Self::new(all).queues;
    }

    pub fn all(&self) -> impl Iterator<Item = Due> {
        self.queues.iter().flatten().copied()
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
                && let col = due.rising_in(world).unwrap_or(Position::LAWN_COLS)
                && let entry = Position::new(col, due.row)
                && has_room(world, due.kind, entry)
                && world.spawn(due.kind, entry).is_some()
            {
                *entered += 1;
            }
        }
        self.report(world);
    }

    /// Lists those that are due within `sight` turns, counting `turn`, soonest first.
    pub fn announce(&self, game: &dyn GameStatus, turn: u32, sight: u32, list: &mut Vec<Arrival>) {
        let arrival = |due: &Due| {
            let mut arrival = Arrival::new(due.kind, due.row, due.turn.saturating_sub(turn));
            arrival.col = due.rising_in(game);
            arrival
        };
        for queue in self.waiting() {
            list.extend(queue.iter().map(arrival).take_while(|it| it.after < sight));
        }
        list.sort_by_key(|arrival| arrival.after);
    }
}

impl Digestible for Schedule {
    fn digest(&self, digest: &mut Digest) {
        for queue in self.waiting().take(ROWS) {
            queue.len().digest(digest);
            queue.iter().for_each(|due| (due.turn, due.kind).digest(digest));
        }
        for due in self.waiting().skip(ROWS).flatten() {
            (due.turn, due.kind, due.row, due.col).digest(digest);
        }
    }
}
