//! Which zombies come, where and when.

use std::{ops::Range, sync::Arc};

use pvz_core::{Arrival, Digest, Digestible, GameStatus, GameWorld, Kind, Position};

use crate::{
    capabilities::GRAVE,
    targets::{has_room, loose},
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

    /// Says whether there was room.
    fn enter(&self, world: &mut dyn GameWorld) -> bool {
        let entry = Position::new(self.rising_in(world).unwrap_or(Position::LAWN_COLS), self.row);
        has_room(world, self.kind, entry) && world.spawn(self.kind, entry).is_some()
    }
}

/// Queues of zombies. Clones share the queues, and only count for themselves how far they have come.
#[derive(Clone, Debug, Default)]
pub struct Schedule {
    /// Every zombie twice: first queue by queue, and then in the order in which they are announced.
    dues: Arc<[Due]>,
    /// The part of each queue that has not entered yet.
    waiting: [Range<u32>; QUEUES],
    /// None of those is due before this turn.
    next_turn: u32,
}

impl Schedule {
    /// Those that are due in the same turn and row keep their order.
    pub fn new(mut all: Vec<Due>) -> Self {
        let count = all.len();
        all.sort_by_key(|due| (due.queue(), due.turn));
        let start = |queue: usize| all.partition_point(|due| due.queue() < queue) as u32;
        let waiting = std::array::from_fn(|queue| start(queue)..start(queue + 1));
        let mut dues: Arc<[Due]> = all.iter().chain(&all).copied().collect();
        Arc::make_mut(&mut dues)[count..].sort_by_key(|due| due.turn);
        Self { dues, waiting, next_turn: 0 }
    }

    /// Has `redraw` change those that are due after `turn`.
    pub fn redraw_after(&mut self, turn: u32, redraw: impl FnOnce(&mut [Due])) {
        let (mut all, mut later): (Vec<Due>, Vec<Due>) =
            self.all().partition(|due| due.turn <= turn);
        redraw(&mut later);
        all.append(&mut later);
        let (mut redrawn, mut start) = (Self::new(all), 0);
        for (new, old) in redrawn.waiting.iter_mut().zip(&self.waiting) {
            new.start += old.start - start;
            start = old.end;
        }
        *self = redrawn;
    }

    pub fn all(&self) -> impl Iterator<Item = Due> {
        self.dues[..self.dues.len() / 2].iter().copied()
    }

    fn by_turn(&self) -> &[Due] {
        &self.dues[self.dues.len() / 2..]
    }

    pub fn last_turn(&self) -> u32 {
        self.by_turn().last().map_or(0, |due| due.turn)
    }

    fn waiting(&self) -> impl Iterator<Item = &[Due]> {
        self.waiting.iter().map(|part| &self.dues[part.start as usize..part.end as usize])
    }

    /// Tells the engine how many are to come, so that it neither draws any nor ends the game early.
    pub fn report(&self, world: &mut dyn GameWorld) {
        world.set_invasion(self.waiting.iter().map(|part| part.end - part.start).sum(), 0.0);
    }

    /// Lets in all that are due by `turn` and have room.
    pub fn admit(&mut self, turn: u32, world: &mut dyn GameWorld) {
        if self.next_turn <= turn {
            self.next_turn = u32::MAX;
            for part in &mut self.waiting {
                for due in &self.dues[part.start as usize..part.end as usize] {
                    if due.turn > turn || !due.enter(world) {
                        self.next_turn = self.next_turn.min(due.turn);
                        break;
                    }
                    part.start += 1;
                }
            }
        }
        self.report(world);
    }

    /// A number that changes with what is announced between two cycles, which is who will rise.
    pub fn edition(&self, game: &dyn GameStatus) -> u32 {
        let mut edition = 0_u32;
        for part in &self.waiting[ROWS..] {
            for due in &self.dues[part.start as usize..part.end as usize] {
                edition = edition.wrapping_mul(3) ^ u32::from(due.rising_in(game).is_some());
            }
        }
        edition
    }

    /// Lists those that are due within `sight` turns, counting `turn`, soonest first.
    pub fn announce(&self, game: &dyn GameStatus, turn: u32, sight: u32, list: &mut Vec<Arrival>) {
        let arrival = |due: &Due| {
            let mut arrival = Arrival::new(due.kind, due.row, due.turn.saturating_sub(turn));
            arrival.col = due.rising_in(game);
            arrival
        };
        let due_now = self.waiting().flat_map(|it| it.iter().take_while(|due| due.turn <= turn));
        due_now.for_each(|due| list.push(arrival(due)));
        let later = &self.by_turn()[self.by_turn().partition_point(|due| due.turn <= turn)..];
        list.extend(later.iter().take_while(|due| due.turn - turn < sight).map(arrival));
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
