//! The board, the queues of arrivals and the sites on offer, as a stack of planes.

use pvz_core::{Capability, Game, Kind, ObjectView, Offer, Outlook};

use super::sites;
use crate::{
    observation::{BYTE, COLS, Cells, Fields, Plane, ROWS, TILES, byte, show_figures, tile},
    placing::Placing,
    vocabulary::{
        v1::{LAYERS, Layer, SITES, STOCK, WITH_READINGS},
        word,
    },
};

/// The planes across which a row's queue is spread. They hold the longest that the generator draws.
const QUEUE_PARTS: usize = 8;
/// The planes of each part.
const OF_PART: usize = 3;
const OF_SITE: usize = 3;

#[derive(Debug)]
pub struct Planes {
    /// There is one for each kind of the stock that acts.
    places: Vec<Option<Place>>,
    next_kinds: usize,
    queue: usize,
    sites: usize,
}

/// Where the figures of a kind are shown.
#[derive(Clone, Copy, Debug)]
struct Place {
    layer: &'static Layer,
    /// The layer's first plane.
    first: usize,
    has_readings: bool,
    /// Whether it is of the first layer, and has no readings.
    is_usual: bool,
}

impl Planes {
    pub fn new(fields: &mut Fields) -> Self {
        fields.add(STOCK.kinds.iter().map(|kind| word(kind)), 1);
        let firsts = LAYERS.each_ref().map(|layer| {
            let figures = layer.figures.iter().map(|figure| figure.name());
            let names = figures.chain(layer.statuses.iter().chain(layer.readings).copied());
            fields.add(names.map(|name| format!("{}{name}", layer.prefix)), BYTE)
        });
        let place_of = |kind: &&Kind| {
            let is_named = |layer: &Layer| layer.words.contains(&kind.word());
            let nth = if kind.fills_tile() { 0 } else { LAYERS.iter().position(is_named)? };
            let has_readings = WITH_READINGS.contains(&kind.word());
            let is_usual = nth == 0 && !has_readings;
            Some(Place { layer: &LAYERS[nth], first: firsts[nth], has_readings, is_usual })
        };

        let (zombies, kinds) = (STOCK.zombies(), STOCK.kinds.len() as u32);
        let of_part: [_; OF_PART] =
            [("zombie", zombies.len() as u32), ("arrives in", BYTE), ("rises in", COLS as u32 - 1)];
        let of_site: [_; OF_SITE] = [("ground", kinds), ("piece", kinds), ("marker", kinds)];
        Self {
            places: STOCK.kinds.iter().map(place_of).collect(),
            next_kinds: fields.add(zombies.iter().map(|it| format!("arriving {}", word(it))), 1),
            queue: fields.add_table((1..=QUEUE_PARTS).map(|nth| format!("queue {nth}")), &of_part),
            sites: fields.add_table((1..=SITES).map(|nth| format!("site {nth}")), &of_site),
        }
    }

    #[inline(never)]
    pub fn write_objects(&self, game: &Game, bytes: &mut [u8]) {
        let (planes, _) = bytes.as_chunks_mut();
        let (stock, mut order) = (&*STOCK, 0);
        game.for_each_object(
            #[inline(always)]
            |object| {
                let Some(number) = stock.number(object.kind()) else { return };
                planes[number][tile(object.position())] = 1;
                if let Some(place) = &self.places[number] {
                    order += 1;
                    if place.is_usual && object.statuses().next().is_none() {
                        show_figures(LAYERS[0].figures, &object, order, &mut planes[place.first..]);
                    } else {
                        show_object(object, order, place, planes);
                    }
                }
            },
        );
    }

    /// Notes all but the objects.
    pub fn note_turn(&self, placing: &Placing, outlook: &Outlook, cells: &mut Cells<u8>) {
        self.note_arrivals(placing, outlook, cells);
        for (site, offer) in sites(outlook) {
            note_site(offer, self.sites + site * OF_SITE, cells);
        }
    }

    /// In these planes a row is its queue, with the next to enter in column 0 of the first part.
    fn note_arrivals(&self, placing: &Placing, outlook: &Outlook, cells: &mut Cells<u8>) {
        let mut queued = [0; ROWS];
        for arrival in &outlook.arrivals {
            let row = arrival.row as usize;
            let (part, tile) = (queued[row] / COLS, row * COLS + queued[row] % COLS);
            let place = placing.zombie(arrival.kind).filter(|_| part < QUEUE_PARTS);
            let Some(place) = place else { continue };
            let mut set = |plane: usize, figure| cells.set(plane * TILES + tile, figure);
            if part == 0 {
                set(self.next_kinds + place, 1);
            }
            let first = self.queue + part * OF_PART;
            set(first, place as u8 + 1);
            set(first + 1, byte(arrival.after + 1));
            if let Some(col) = arrival.col {
                set(first + 2, col as u8 + 1);
            }
            queued[row] += 1;
        }
    }
}

#[inline(never)]
fn show_object(object: ObjectView<'_>, order: u32, place: &Place, planes: &mut [Plane]) {
    let (Place { layer, has_readings, .. }, planes) = (*place, &mut planes[place.first..]);
    let tile = tile(object.position());
    show_figures(layer.figures, &object, order, planes);
    let (statuses, readings) = planes[layer.figures.len()..].split_at_mut(layer.statuses.len());
    for active in object.statuses() {
        if let Some(nth) = layer.statuses.iter().position(|it| *it == active.status.name()) {
            statuses[nth][tile] = byte(active.cycles_left.unwrap_or(1));
        }
    }
    if !has_readings {
        return;
    }
    for reading in object.readings() {
        if let Some(nth) = layer.readings.iter().position(|it| *it == reading.name) {
            readings[nth][tile] = byte(reading.value.try_into().unwrap_or(0));
        }
    }
}

fn note_site(offer: &Offer, first: usize, cells: &mut Cells<u8>) {
    for (at, kind) in &offer.lawn {
        let is_marker = kind.can(Capability::marker());
        let plane = if STOCK.ground.contains(kind) { 0 } else { 1 + usize::from(is_marker) };
        let number = STOCK.number(kind).map_or(0, |number| number as u8 + 1);
        cells.set((first + plane) * TILES + tile(*at), number);
    }
}
