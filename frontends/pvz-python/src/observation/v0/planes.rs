//! The board as a stack of planes, with a byte for each tile.

use pvz_core::{FADING, Game, GameStatus, Kind, ObjectView, Outlook, Position};

use crate::observation::slots::{Slot, Slots};
use crate::vocabulary::{Vocabulary, word};

pub const ROWS: usize = Position::ROWS as usize;
pub const COLS: usize = Position::BOARD_COLS as usize;

type Plane = [u8; ROWS * COLS];

/// What is told of each object that acts, in the order of [`figures`].
const FIGURES: [&str; 6] = ["endurance", "max endurance", "age", "pace", "steps in", "order"];

/// An age too great for a byte drops by this, which keeps its place in every stock period.
const AGE_CYCLE: u32 = 120;

/// What the names of each part of a queue start with. Two hold every built-in scenario's.
const QUEUE_PARTS: [&str; 2] = ["", "later "];

#[derive(Debug, Default)]
pub struct Planes {
    names: Vec<String>,
    highs: Vec<u8>,
    slots: Slots,
    statuses: Group<&'static str>,
    readings: Group<&'static str>,
    carried: Group<&'static Kind>,
    queue: Vec<QueuePart>,
}

/// As much of each row's queue as fits across a plane.
#[derive(Debug)]
struct QueuePart {
    kinds: Group<&'static Kind>,
    turns: usize,
}

/// Planes in a row, one for each key.
#[derive(Debug)]
struct Group<K> {
    first: usize,
    keys: Vec<K>,
}

impl<K> Default for Group<K> {
    fn default() -> Self {
        Self { first: 0, keys: Vec::new() }
    }
}

impl<K: PartialEq> Group<K> {
    fn plane(&self, key: K) -> Option<usize> {
        self.keys.iter().position(|known| *known == key).map(|nth| self.first + nth)
    }
}

impl Planes {
    pub fn new(vocabulary: &Vocabulary, opening: &Game) -> Self {
        let mut planes = Self::default();
        planes.add(FIGURES.map(String::from), u8::MAX);
        for kind in vocabulary.kinds() {
            let slot = planes.add_kind(kind);
            planes.slots.insert(kind, slot);
        }
        planes.statuses = planes.add_group(vocabulary.statuses, u8::MAX, String::from);
        planes.readings = planes.add_group(vocabulary.object_readings, u8::MAX, String::from);
        planes.carried =
            planes.add_group(&vocabulary.items, u8::MAX, |it| format!("carried {}", word(it)));
        if opening.rules().has_turns() {
            for part in QUEUE_PARTS {
                let name = |kind| format!("{part}arriving {}", word(kind));
                let kinds = planes.add_group(&vocabulary.zombies, 1, name);
                let turns = planes.add([format!("{part}arrives in")], u8::MAX);
                planes.queue.push(QueuePart { kinds, turns });
            }
        }
        planes
    }

    fn add_kind(&mut self, kind: &Kind) -> Slot {
        let word = word(kind);
        if kind.fills_tile() {
            Slot::Occupant { flag: self.add([word], 1) }
        } else if kind.can(&FADING) {
            let names = (1..=kind.endurance()).map(|left| format!("{word} with {left} left"));
            Slot::Fading { counts: self.add(names, u8::MAX) }
        } else if kind.is_inert() {
            Slot::Inert { count: self.add([word], u8::MAX) }
        } else {
            let names = FIGURES.map(|figure| format!("{word} {figure}"));
            Slot::Loose { count: self.add([word].into_iter().chain(names), u8::MAX) }
        }
    }

    fn add_group<K: Copy>(&mut self, keys: &[K], high: u8, name: impl Fn(K) -> String) -> Group<K> {
        Group { first: self.add(keys.iter().copied().map(name), high), keys: keys.to_vec() }
    }

    /// Adds planes, and returns the number of the first.
    fn add(&mut self, names: impl IntoIterator<Item = String>, high: u8) -> usize {
        let first = self.names.len();
        self.names.extend(names);
        self.highs.resize(self.names.len(), high);
        first
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The most that each plane can hold.
    pub fn highs(&self) -> &[u8] {
        &self.highs
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        self.names.len() * size_of::<Plane>()
    }

    #[inline]
    pub fn write(&self, game: &Game, outlook: Option<&Outlook>, bytes: &mut [u8]) {
        bytes.fill(0);
        let (planes, _) = bytes.as_chunks_mut();
        self.show_objects(game, planes);
        if let Some(outlook) = outlook {
            self.show_arrivals(outlook, planes);
        }
    }

    #[inline]
    fn show_objects(&self, game: &Game, planes: &mut [Plane]) {
        let mut order = 0;
        // Out of line, each view would be copied through memory, which stalls the processor.
        game.for_each_object(
            #[inline(always)]
            |object| match *self.slots.get(object.kind()) {
                Slot::Occupant { flag } => {
                    order += 1;
                    planes[flag][tile(object)] = 1;
                    show_figures(object, order, planes);
                }
                Slot::Fading { counts } => {
                    count_one(&mut planes[counts + usize::from(object.endurance()) - 1], object);
                }
                rare => order = show_loose(rare, object, order, planes),
            },
        );
        if self.statuses.first < self.names.len() {
            game.for_each_object(|object| self.show_details(object, planes));
        }
    }

    fn show_details(&self, object: ObjectView<'_>, planes: &mut [Plane]) {
        let tile = tile(object);
        for active in object.statuses() {
            if let Some(plane) = self.statuses.plane(active.status.name()) {
                planes[plane][tile] = byte(active.cycles_left.unwrap_or(1));
            }
        }
        for reading in object.readings() {
            if let Some(plane) = self.readings.plane(reading.name) {
                planes[plane][tile] = reading.value.clamp(0, u8::MAX.into()) as u8;
            }
        }
        for plane in object.carried().filter_map(|item| self.carried.plane(item.kind())) {
            count_one(&mut planes[plane], object);
        }
    }

    /// In these planes a row is its queue, with the next to enter in column 0.
    fn show_arrivals(&self, outlook: &Outlook, planes: &mut [Plane]) {
        let mut queued = [0; ROWS];
        for arrival in &outlook.arrivals {
            let row = arrival.row as usize;
            if let Some(part) = self.queue.get(queued[row] / COLS)
                && let Some(plane) = part.kinds.plane(arrival.kind)
            {
                let place = row * COLS + queued[row] % COLS;
                planes[plane][place] = 1;
                planes[part.turns][place] = byte(arrival.after + 1);
                queued[row] += 1;
            }
        }
    }
}

/// Returns the order that has been reached.
#[inline(never)]
fn show_loose(slot: Slot, object: ObjectView<'_>, order: u32, planes: &mut [Plane]) -> u32 {
    let (Slot::Loose { count } | Slot::Inert { count }) = slot else { return order };
    let acts = matches!(slot, Slot::Loose { .. });
    // Of several on a tile, the oldest is described.
    if acts && planes[count][tile(object)] == 0 {
        show_figures(object, order + 1, &mut planes[count + 1..]);
    }
    count_one(&mut planes[count], object);
    order + u32::from(acts)
}

#[inline(always)]
fn show_figures(object: ObjectView<'_>, order: u32, planes: &mut [Plane]) {
    for (plane, figure) in planes[..FIGURES.len()].iter_mut().zip(figures(object, order)) {
        plane[tile(object)] = byte(figure);
    }
}

#[inline(always)]
fn figures(object: ObjectView<'_>, order: u32) -> [u32; FIGURES.len()] {
    let (age, pace) = (object.age(), u32::from(object.pace()));
    let steps_in = object.steps_in().unwrap_or(0);
    let age = if age < 2 * AGE_CYCLE { age } else { AGE_CYCLE + age % AGE_CYCLE };
    [object.endurance().into(), object.max_endurance().into(), age, pace, steps_in, order]
}

#[inline(always)]
fn tile(object: ObjectView<'_>) -> usize {
    object.position().row as usize * COLS + object.position().col as usize
}

#[inline]
fn byte(number: u32) -> u8 {
    number.min(u8::MAX.into()) as u8
}

#[inline(always)]
fn count_one(plane: &mut Plane, object: ObjectView<'_>) {
    plane[tile(object)] = plane[tile(object)].saturating_add(1);
}
