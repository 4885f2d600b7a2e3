//! The board as a stack of planes, with a byte for each tile.

use pvz_core::{FADING, Game, GameStatus, Kind, ObjectView, Outlook};

use crate::{
    observation::{
        BYTE, COLS, Fields, Plane, ROWS, byte, show_figures, show_small_figures, tile_of,
    },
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
        flag: u8,
    },
    /// A count, followed by figures of its own.
    Loose {
        count: u8,
    },
    Inert {
        count: u8,
    },
    /// A count for each number of cycles left, from 1.
    Fading {
        counts: u8,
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
        let mut add = |names: Vec<String>, high| {
            u8::try_from(fields.add(names, high)).expect("there are few planes")
        };
        if kind.fills_tile() {
            Self::Occupant { flag: add(vec![word], 1) }
        } else if kind.can(&FADING) {
            let names = (1..=kind.endurance()).map(|left| format!("{word} with {left} left"));
            Self::Fading { counts: add(names.collect(), BYTE) }
        } else if kind.is_inert() {
            Self::Inert { count: add(vec![word], BYTE) }
        } else {
            let names = FIGURES.map(|figure| format!("{word} {}", figure.name()));
            Self::Loose { count: add([word].into_iter().chain(names).collect(), BYTE) }
        }
    }
}

impl Planes {
    pub fn new(vocabulary: &Vocabulary, opening: &Game, fields: &mut Fields) -> Self {
        let mut planes = Self::default();
        fields.add(FIGURES.map(Figure::name), BYTE);
        let slots = Vec::from_iter(vocabulary.kinds().map(|kind| (kind, Slot::new(kind, fields))));
        planes.has_details =
            slots.iter().any(|(_, slot)| matches!(slot, Slot::Loose { .. } | Slot::Inert { .. }));
        planes.slots = slots.into_iter().collect();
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
        if self.has_details || !self.show_usual(game, planes) {
            self.show_objects(game, planes);
        }
        if let Some(outlook) = outlook {
            self.show_arrivals(outlook, planes);
        }
    }

    /// A quick way to show what fills a tile and what fades. If there is more, it shows nothing.
    #[inline(never)]
    fn show_usual(&self, game: &Game, planes: &mut [Plane]) -> bool {
        let (mut order, mut is_done) = (0, true);
        // Out of line, each view would be copied through memory, which stalls the processor.
        game.for_each_object(
            #[inline(always)]
            |object| match self.slots.get(object.kind()) {
                Some(&Slot::Occupant { flag }) => {
                    let tile = tile_of(&object);
                    order += 1;
                    is_done &= show_small_figures(&FIGURES, &object, order, planes);
                    planes[usize::from(flag)][tile] = 1;
                }
                Some(&Slot::Fading { counts }) => count_fading(counts, object, planes),
                _ => is_done = false,
            },
        );
        if !is_done {
            planes.fill([0; _]);
        }
        is_done
    }

    #[inline(never)]
    fn show_objects(&self, game: &Game, planes: &mut [Plane]) {
        let mut order = 0;
        game.for_each_object(
            #[inline(always)]
            |object| match self.slots.get(object.kind()).copied().unwrap_or_default() {
                Slot::Occupant { flag } => {
                    order += 1;
                    planes[usize::from(flag)][tile_of(&object)] = 1;
                    show_figures(&FIGURES, &object, order, planes);
                }
                Slot::Fading { counts } => count_fading(counts, object, planes),
                rare => order = show_loose(rare, object, order, planes),
            },
        );
        game.for_each_object(|object| self.show_details(object, planes));
    }

    fn show_details(&self, object: ObjectView<'_>, planes: &mut [Plane]) {
        let tile = tile_of(&object);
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
    #[inline(never)]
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

#[inline(always)]
fn count_fading(first: u8, object: ObjectView<'_>, planes: &mut [Plane]) {
    count_one(&mut planes[usize::from(first) + usize::from(object.endurance()) - 1], object);
}

/// Returns the order that has been reached.
#[inline(never)]
fn show_loose(slot: Slot, object: ObjectView<'_>, order: u32, planes: &mut [Plane]) -> u32 {
    let (Slot::Loose { count } | Slot::Inert { count }) = slot else { return order };
    let count = usize::from(count);
    let acts = matches!(slot, Slot::Loose { .. });
    // Of several on a tile, the oldest is described.
    if acts && planes[count][tile_of(&object)] == 0 {
        show_figures(&FIGURES, &object, order + 1, &mut planes[count + 1..]);
    }
    count_one(&mut planes[count], object);
    order + u32::from(acts)
}

#[inline(always)]
fn count_one(plane: &mut Plane, object: ObjectView<'_>) {
    let count = &mut plane[tile_of(&object)];
    *count = count.saturating_add(1);
}

#[cfg(test)]
mod tests {
    use pvz_core::{Level, Move, Position, Rules, plants::SUNFLOWER};

    use super::*;

    #[test]
    fn a_board_is_shown_alike_before_and_after_it_is_too_old_for_the_quick_way() {
        let (mut game, mut fields) =
            (Game::new(&Rules::standard(), Level::Easy, 1), Fields::default());
        let mut vocabulary = Vocabulary::named("standard").unwrap();
        vocabulary.learn_from(&game);
        let planes = Planes::new(&vocabulary, &game, &mut fields);
        game.arrange(|world| world.set_invasion(1, 0.0));
        game.play(Move::Plant(&SUNFLOWER, Position::new(0, 0)), &mut ()).unwrap();
        for cycle in 1..300 {
            let [mut shown, mut plain, mut quick] = [(); 3].map(|()| vec![[0; _]; fields.count()]);
            planes.write(&game, None, shown.as_flattened_mut());
            planes.show_objects(&game, &mut plain);
            assert_eq!(shown, plain);
            assert_eq!(planes.show_usual(&game, &mut quick), cycle < 240);
            game.play(Move::Wait, &mut ()).unwrap();
        }
    }
}
