//! The planes that follow those of the objects: the queues of arrivals, and the sites on offer.

use pvz_core::{Capability, Offer, Outlook};

use super::sites;
use crate::{
    observation::{BYTE, COLS, Cells, Fields, ROWS, TILES, byte},
    placing::Placing,
    vocabulary::{
        v1::{SITES, STOCK},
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
    next_kinds: usize,
    queue: usize,
    sites: usize,
}

impl Planes {
    pub fn new(fields: &mut Fields) -> Self {
        let (zombies, kinds) = (STOCK.zombies(), STOCK.kinds.len() as u32);
        let of_part: [_; OF_PART] =
            [("zombie", zombies.len() as u32), ("arrives in", BYTE), ("rises in", COLS as u32 - 1)];
        let of_site: [_; OF_SITE] = [("ground", kinds), ("piece", kinds), ("marker", kinds)];
        Self {
            next_kinds: fields.add(zombies.iter().map(|it| format!("arriving {}", word(it))), 1),
            queue: fields.add_table((1..=QUEUE_PARTS).map(|nth| format!("queue {nth}")), &of_part),
            sites: fields.add_table((1..=SITES).map(|nth| format!("site {nth}")), &of_site),
        }
    }

    pub fn note_turn(&self, placing: &Placing, outlook: &Outlook, cells: &mut Cells) {
        self.note_arrivals(placing, outlook, cells);
        for (site, offer) in sites(outlook) {
            note_site(offer, self.sites + site * OF_SITE, cells);
        }
    }

    /// In these planes a row is its queue, with the next to enter in column 0 of the first part.
    fn note_arrivals(&self, placing: &Placing, outlook: &Outlook, cells: &mut Cells) {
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

fn note_site(offer: &Offer, first: usize, cells: &mut Cells) {
    for (at, kind) in &offer.lawn {
        let is_marker = kind.can(Capability::marker());
        let plane = if STOCK.ground.contains(kind) { 0 } else { 1 + usize::from(is_marker) };
        let number = STOCK.number(kind).map_or(0, |number| number as u8 + 1);
        cells.set((first + plane) * TILES + at.row as usize * COLS + at.col as usize, number);
    }
}
