//! The board as a stack of planes, with a byte for each tile.

use pvz_core::{FADING, Game, GameStatus, Kind, ObjectView, Outlook};

use crate::{
    observation::{BYTE, COLS, Fields, Plane, ROWS, byte, show_figures, tile},
    slots::Slots,
    vocabulary::{
        Figure::{self, Age, Endurance, MaxEndurance, Order, Pace, StepsIn},
        v0::Vocabulary,
        word,
    },
};

/// What is told of each object that acts.
const FIGURES: [Figure; 6] = [Endurance, MaxEndurance, Age, Pace, StepsIn, Order];

/// What the names of each part of a queue start with. Two hold every built-in scenario's.
const QUEUE_PARTS: [&str; 2] = ["", "later "];

#[derive(Debug, Default)]
pub struct Planes {
    slots: Slots<Slot>,
    /// Whether there is more to show than what fills a tile and what fades.
    has_details: bool,
    statuses: Group<&'static str>,
    readings: Group<&'static str>,
    carried: Group<&'static Kind>,
    queue: Vec<QueuePart>,
}

/// The planes in which the objects of a kind are shown.
#[derive(Clone, Copy, Debug, Default)]
enum Slot {
    /// A flag. All that fill a tile share the first planes for their figures.
    Occupant {
        flag: usize,
    },
    /// A count, followed by figures of its own.
    Loose {
        count: usize,
    },
    Inert {
        count: usize,
    },
    /// A count for each number of cycles left, from 1.
    Fading {
        counts: usize,
    },
    #[default]
    Unknown,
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

impl<K: Copy + PartialEq> Group<K> {
    fn new(fields: &mut Fields, keys: &[K], high: u32, name: impl Fn(K) -> String) -> Self {
        Self { first: fields.add(keys.iter().copied().map(name), high), keys: keys.to_vec() }
    }

    fn plane(&self, key: K) -> Option<usize> {
        self.keys.iter().position(|known| *known == key).map(|nth| self.first + nth)
    }
}

impl Slot {
    fn new(kind: &Kind, fields: &mut Fields) -> Self {
        let word = word(kind);
        if kind.fills_tile() {
            Self::Occupant { flag: fields.add([word], 1) }
        } else if kind.can(&FADING) {
            let names = (1..=kind.endurance()).map(|left| format!("{word} with {left} left"));
            Self::Fading { counts: fields.add(names, BYTE) }
        } else if kind.is_inert() {
            Self::Inert { count: fields.add([word], BYTE) }
        } else {
            let names = FIGURES.map(|figure| format!("{word} {}", figure.name()));
            Self::Loose { count: fields.add([word].into_iter().chain(names), BYTE) }
        }
    }
}

impl Planes {
    pub fn new(vocabulary: &Vocabulary, opening: &Game, fields: &mut Fields) -> Self {
        let mut planes = Self::default();
        fields.add(FIGURES.map(Figure::name), BYTE);
        for kind in vocabulary.kinds() {
            let slot = Slot::new(kind, fields);
            planes.has_details |= matches!(slot, Slot::Loose { .. } | Slot::Inert { .. });
            planes.slots.insert(kind, slot);
        }
        planes.statuses = Group::new(fields, vocabulary.statuses, BYTE, String::from);
        planes.readings = Group::new(fields, vocabulary.object_readings, BYTE, String::from);
        planes.carried =
            Group::new(fields, &vocabulary.items, BYTE, |it| format!("carried {}", word(it)));
        planes.has_details |= planes.statuses.first < fields.count();
        if opening.rules().has_turns() {
            for part in QUEUE_PARTS {
                let name = |kind| format!("{part}arriving {}", word(kind));
                let kinds = Group::new(fields, &vocabulary.zombies, 1, name);
                let turns = fields.add([format!("{part}arrives in")], BYTE);
                planes.queue.push(QueuePart { kinds, turns });
            }
        }
        planes
    }

    #[inline]
    pub fn write(&self, game: &Game, outlook: Option<&Outlook>, bytes: &mut [u8]) {
        let (planes, _) = bytes.as_chunks_mut();
        if self.has_details {
            self.show_objects(game, planes, show_loose);
            game.for_each_object(|object| self.show_details(object, planes));
        } else {
            self.show_objects(game, planes, |_, _, order, _| order);
        }
        if let Some(outlook) = outlook {
            self.show_arrivals(outlook, planes);
        }
    }

    /// Even a call of `show_rare` that is never made would slow the rest.
    #[inline(always)]
    fn show_objects(
        &self,
        game: &Game,
        planes: &mut [Plane],
        show_rare: impl Fn(Slot, ObjectView<'_>, u32, &mut [Plane]) -> u32,
    ) {
        let mut order = 0;
        // Out of line, each view would be copied through memory, which stalls the processor.
        game.for_each_object(
            #[inline(always)]
            |object| match self.slots.get(object.kind()) {
                Slot::Occupant { flag } => {
                    order += 1;
                    planes[flag][tile(object.position())] = 1;
                    show_figures(&FIGURES, &object, order, planes);
                }
                Slot::Fading { counts } => {
                    count_one(&mut planes[counts + usize::from(object.endurance()) - 1], object);
                }
                rare => order = show_rare(rare, object, order, planes),
            },
        );
    }

    fn show_details(&self, object: ObjectView<'_>, planes: &mut [Plane]) {
        let tile = tile(object.position());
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
    if acts && planes[count][tile(object.position())] == 0 {
        show_figures(&FIGURES, &object, order + 1, &mut planes[count + 1..]);
    }
    count_one(&mut planes[count], object);
    order + u32::from(acts)
}

#[inline(always)]
fn count_one(plane: &mut Plane, object: ObjectView<'_>) {
    let count = &mut plane[tile(object.position())];
    *count = count.saturating_add(1);
}
