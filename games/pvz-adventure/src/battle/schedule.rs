//! Which zombies come, where and when.

use std::{ops::Range, sync::Arc};

use pvz_core::{
    Arrival, Digest, Digestible, GameStatus, GameWorld, Kind, Position, prefetch, set_bits,
};

use crate::{
    capabilities::GRAVE,
    targets::{has_room, loose},
};

const ROWS: usize = Position::ROWS as usize;
/// One at each gate, and then one for the graves of each row.
const QUEUES: usize = 2 * ROWS;

/// Few drawn battles have more.
const USUAL_DUES: usize = 14;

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

#[derive(Clone, Copy, Debug)]
struct NextTurns([u32; QUEUES]);

impl NextTurns {
    /// That of a queue in which nobody waits.
    const NEVER: u32 = u32::MAX;

    /// The queues in which somebody is due by `turn`. It takes no branch for the others.
    #[inline]
    fn due_by(self, turn: u32) -> impl Iterator<Item = usize> {
        set_bits((0..QUEUES).fold(0, |bits, nth| bits | u32::from(self.0[nth] <= turn) << nth))
    }
}

impl Default for NextTurns {
    fn default() -> Self {
        Self([Self::NEVER; QUEUES])
    }
}

/// Queues of zombies. Clones share the queues, and only count for themselves how far they have come.
#[derive(Clone, Debug, Default)]
pub struct Schedule {
    /// Every zombie twice: first queue by queue, and then in the order in which they are announced.
    /// An empty `Arc` would do for none, but all threads would fight over its count.
    dues: Option<Arc<[Due]>>,
    /// The part of each queue that has not entered yet.
    waiting: [Range<u32>; QUEUES],
    /// The turn in which the first of each of those is due.
    next_turns: NextTurns,
}

impl Schedule {
    /// Those that are due in the same turn and row keep their order.
    pub fn new(all: &mut [Due]) -> Self {
        all.sort_by_key(|due| (due.turn, due.queue()));
        let (mut lengths, mut end) = ([0; QUEUES], 0);
        all.iter().for_each(|due| lengths[due.queue()] += 1);
        let mut waiting = lengths.map(|length| {
            end += length;
            end - length..end - length
        });
        let mut dues: Arc<[Due]> = all.iter().chain(&*all).copied().collect();
        let by_queue = Arc::make_mut(&mut dues);
        for due in &*all {
            let part = &mut waiting[due.queue()];
            by_queue[part.end as usize] = *due;
            part.end += 1;
        }
        let mut schedule = Self { dues: Some(dues), waiting, next_turns: NextTurns::default() };
        (0..QUEUES).for_each(|queue| schedule.note_next_turn(queue));
        schedule
    }

    /// Has `redraw` change those that are due after `turn`.
    pub fn redraw_after(&mut self, turn: u32, redraw: impl FnOnce(&mut [Due])) {
        let mut all = self.by_turn().to_vec();
        let shown = all.partition_point(|due| due.turn <= turn);
        redraw(&mut all[shown..]);
        let (mut redrawn, mut start) = (Self::new(&mut all), 0);
        for (new, old) in redrawn.waiting.iter_mut().zip(&self.waiting) {
            new.start += old.start - start;
            start = old.end;
        }
        *self = redrawn;
        (0..QUEUES).for_each(|queue| self.note_next_turn(queue));
    }

    pub fn all(&self) -> impl Iterator<Item = Due> {
        self.dues()[..self.dues().len() / 2].iter().copied()
    }

    #[inline]
    fn dues(&self) -> &[Due] {
        self.dues.as_deref().unwrap_or_default()
    }

    fn by_turn(&self) -> &[Due] {
        &self.dues()[self.dues().len() / 2..]
    }

    /// Starts to fetch what the end of a turn is about to read.
    #[inline]
    pub fn prefetch(&self) {
        prefetch(self.dues().as_ptr(), 2 * USUAL_DUES * size_of::<Due>());
    }

    pub fn last_turn(&self) -> u32 {
        self.by_turn().last().map_or(0, |due| due.turn)
    }

    #[inline]
    fn waiting_in(&self, queue: usize) -> &[Due] {
        let part = &self.waiting[queue];
        &self.dues()[part.start as usize..part.end as usize]
    }

    fn note_next_turn(&mut self, queue: usize) {
        self.next_turns.0[queue] =
            self.waiting_in(queue).first().map_or(NextTurns::NEVER, |due| due.turn);
    }

    /// Tells the engine how many are to come, so that it neither draws any nor ends the game early.
    pub fn report(&self, world: &mut dyn GameWorld) {
        world.set_invasion(self.waiting.iter().map(|part| part.end - part.start).sum(), 0.0);
    }

    /// Lets in all that are due by `turn` and have room.
    pub fn admit(&mut self, turn: u32, world: &mut dyn GameWorld) {
        for queue in self.next_turns.due_by(turn) {
            while self.next_turns.0[queue] <= turn && self.waiting_in(queue)[0].enter(world) {
                self.waiting[queue].start += 1;
                self.note_next_turn(queue);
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
        for queue in self.next_turns.due_by(turn) {
            let due_now = self.waiting_in(queue).iter().take_while(|due| due.turn <= turn);
            due_now.for_each(|due| list.push(arrival(due)));
        }
        let later = &self.by_turn()[self.by_turn().partition_point(|due| due.turn <= turn)..];
        list.extend(later.iter().take_while(|due| due.turn - turn < sight).map(arrival));
    }
}

impl Digestible for Schedule {
    fn digest(&self, digest: &mut Digest) {
        for queue in (0..ROWS).map(|queue| self.waiting_in(queue)) {
            queue.len().digest(digest);
            queue.iter().for_each(|due| (due.turn, due.kind).digest(digest));
        }
        for due in (ROWS..QUEUES).flat_map(|queue| self.waiting_in(queue)) {
            (due.turn, due.kind, due.row, due.col).digest(digest);
        }
    }
}
