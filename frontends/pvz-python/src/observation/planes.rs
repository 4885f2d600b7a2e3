//! The board as a stack of planes, with a byte for each tile.

use pvz_core::{FADING, Game, GameStatus, Kind, ObjectView, Outlook, Position};

use crate::vocabulary::{Vocabulary, place_of, word};

pub const ROWS: usize = Position::ROWS as usize;
pub const COLS: usize = Position::BOARD_COLS as usize;

type Plane = [u8; ROWS * COLS];

/// What is told of each object that acts, in the order of [`figures`].
const FIGURES: [&str; 6] = ["endurance", "max endurance", "age", "pace", "steps in", "order"];

/// An age too great for a byte drops by this, which keeps its place in every stock period.
const AGE_CYCLE: u32 = 120;

/// Where the objects of a kind are shown.
#[derive(Clone, Copy, Debug)]
enum Slot {
    /// A count, and figures from a plane on. All that fill a tile share their figures' planes.
    Actor {
        count: usize,
        figures: usize,
    },
    Inert {
        count: usize,
    },
    /// A count for each number of cycles left, from 1.
    Fading {
        counts: usize,
    },
}

#[derive(Debug, Default)]
pub struct Planes {
    names: Vec<String>,
    highs: Vec<u8>,
    kinds: Vec<&'static Kind>,
    slots: Vec<Slot>,
    statuses: Group<&'static str>,
    readings: Group<&'static str>,
    carried: Group<&'static Kind>,
    arrivals: Group<&'static Kind>,
    arrival_turns: usize,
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
        let shared = planes.add(FIGURES.map(String::from), u8::MAX);
        for kind in vocabulary.kinds() {
            let slot = planes.add_kind(kind, shared);
            planes.kinds.push(kind);
            planes.slots.push(slot);
        }
        planes.statuses = planes.add_group(vocabulary.statuses, u8::MAX, String::from);
        planes.readings = planes.add_group(vocabulary.object_readings, u8::MAX, String::from);
        planes.carried =
            planes.add_group(&vocabulary.items, u8::MAX, |it| format!("carried {}", word(it)));
        if opening.outlook().turn.is_some() {
            planes.arrivals =
                planes.add_group(&vocabulary.zombies, 1, |it| format!("arriving {}", word(it)));
            planes.arrival_turns = planes.add(["arrives in".to_owned()], u8::MAX);
        }
        planes
    }

    fn add_kind(&mut self, kind: &Kind, shared: usize) -> Slot {
        let word = word(kind);
        if kind.fills_tile() {
            Slot::Actor { count: self.add([word], 1), figures: shared }
        } else if kind.can(&FADING) {
            let names = (1..=kind.endurance()).map(|left| format!("{word} with {left} left"));
            Slot::Fading { counts: self.add(names, u8::MAX) }
        } else if kind.is_inert() {
            Slot::Inert { count: self.add([word], u8::MAX) }
        } else {
            let names = FIGURES.map(|figure| format!("{word} {figure}"));
            Slot::Actor { count: self.add([word], u8::MAX), figures: self.add(names, u8::MAX) }
        }
    }

    fn add_group<K: Copy>(&mut self, keys: &[K], high: u8, name: fn(K) -> String) -> Group<K> {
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
    pub fn append(&self, game: &Game, outlook: Option<&Outlook>, bytes: &mut Vec<u8>) {
        let start = bytes.len();
        bytes.resize(start + self.names.len() * ROWS * COLS, 0);
        let (planes, _) = bytes[start..].as_chunks_mut();
        self.show_objects(game, planes);
        if let Some(outlook) = outlook {
            self.show_arrivals(outlook, planes);
        }
    }

    #[inline]
    fn show_objects(&self, game: &Game, planes: &mut [Plane]) {
        let has_details = self.statuses.first < self.names.len();
        let mut order = 0;
        for object in game.objects() {
            let Some(nth) = place_of(&self.kinds, object.kind()) else { continue };
            let at = object.position();
            let tile = at.row as usize * COLS + at.col as usize;
            match self.slots[nth] {
                Slot::Fading { counts } => {
                    count_one(&mut planes[counts + usize::from(object.endurance()) - 1][tile]);
                }
                Slot::Inert { count } => count_one(&mut planes[count][tile]),
                Slot::Actor { count, figures: first } => {
                    order += 1;
                    // Of several on a tile, the oldest is described.
                    if planes[count][tile] == 0 {
                        for (plane, figure) in
                            planes[first..].iter_mut().zip(figures(object, order))
                        {
                            plane[tile] = byte(figure);
                        }
                    }
                    count_one(&mut planes[count][tile]);
                    if has_details {
                        self.show_details(object, tile, planes);
                    }
                }
            }
        }
    }

    fn show_details(&self, object: ObjectView<'_>, tile: usize, planes: &mut [Plane]) {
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
            count_one(&mut planes[plane][tile]);
        }
    }

    /// In these planes a row is its queue, with the next to enter in column 0.
    fn show_arrivals(&self, outlook: &Outlook, planes: &mut [Plane]) {
        let mut queued = [0; ROWS];
        for arrival in &outlook.arrivals {
            let row = arrival.row as usize;
            if queued[row] < COLS
                && let Some(plane) = self.arrivals.plane(arrival.kind)
            {
                let place = row * COLS + queued[row];
                planes[plane][place] = 1;
                planes[self.arrival_turns][place] = byte(arrival.after + 1);
                queued[row] += 1;
            }
        }
    }
}

#[inline]
fn figures(object: ObjectView<'_>, order: u32) -> [u32; FIGURES.len()] {
    let (age, pace) = (object.age(), u32::from(object.pace()));
    let steps_in = match (age, pace) {
        (_, 0) => 0,
        (0, _) => pace + 1,
        _ => pace - (age - 1) % pace,
    };
    let age = if age < 2 * AGE_CYCLE { age } else { AGE_CYCLE + age % AGE_CYCLE };
    [object.endurance().into(), object.max_endurance().into(), age, pace, steps_in, order]
}

#[inline]
fn byte(number: u32) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}

#[inline]
fn count_one(count: &mut u8) {
    *count = count.saturating_add(1);
}
