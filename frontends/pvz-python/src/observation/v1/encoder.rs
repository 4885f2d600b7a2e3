//! Encodes what stays the same through a battle once, and what stays the same through a turn once
//! in each. Only the objects, the purse and the recharges are read after every move.

use std::ptr;

use pvz_core::{Game, Outlook, Packet};
use smallvec::SmallVec;

use super::{objects::Objects, planes::Planes, scalars::Scalars};
use crate::{
    observation::{Ahead, Cells, Fields, Head},
    placing::Placing,
};

#[derive(Debug)]
pub struct Encoder {
    objects: Objects,
    planes: Planes,
    scalars: Scalars,
}

/// What has been encoded of one game, and may still hold.
#[derive(Clone, Debug, Default)]
pub struct Sketch {
    edition: Option<u64>,
    /// The place of each packet.
    pub places: SmallVec<[Option<u8>; 8]>,
    /// The addresses of the packets' kinds and of the perks that the constants were made for.
    held: SmallVec<[usize; 12]>,
    scalars: Head,
    planes: Cells,
}

impl Sketch {
    /// Starts to fetch what the next frame is likely to copy.
    #[inline(always)]
    pub fn prefetch(&self) {
        if self.edition.is_some() {
            self.scalars.prefetch();
            self.planes.prefetch();
        }
    }

    /// Makes it ready for another game, and keeps its memory.
    pub fn clear(&mut self) {
        self.edition = None;
        self.held.clear();
    }
}

impl Encoder {
    pub fn new(planes: &mut Fields, scalars: &mut Fields) -> Self {
        Self {
            objects: Objects::new(planes),
            planes: Planes::new(planes),
            scalars: Scalars::new(scalars),
        }
    }

    /// Brings `sketch` up to date. Of `outlook`, only the packets and the decision are then sure to be.
    /// Within an edition, a battle changes nothing of its packets but their recharges.
    #[inline]
    pub fn follow(
        &self,
        game: &Game,
        placing: &Placing,
        outlook: &mut Outlook,
        sketch: &mut Sketch,
    ) {
        if game.write_news(&mut sketch.edition, outlook) {
            if sketch.held.is_empty() || !held(outlook).eq(sketch.held.iter().copied()) {
                self.note_constants(game, placing, outlook, sketch);
            }
            self.note_turn(game, placing, outlook, sketch);
        } else {
            outlook.decision = None;
        }
    }

    #[inline(never)]
    fn note_constants(
        &self,
        game: &Game,
        placing: &Placing,
        outlook: &Outlook,
        sketch: &mut Sketch,
    ) {
        let place = |packet: &Packet| placing.plant(packet.kind).map(|it| it as u8);
        sketch.places = outlook.packets.iter().map(place).collect();
        sketch.held.clear();
        held(outlook).for_each(|address| sketch.held.push(address));
        self.scalars.note_constants(game, placing, outlook, &mut sketch.scalars);
    }

    #[inline(never)]
    fn note_turn(&self, game: &Game, placing: &Placing, outlook: &Outlook, sketch: &mut Sketch) {
        self.scalars.note_turn(game, placing, outlook, &mut sketch.scalars);
        sketch.planes.clear();
        self.planes.note_turn(placing, outlook, &mut sketch.planes);
        // The mask reads a decision from the outlook.
        sketch.edition.take_if(|_| outlook.decision.is_some());
    }

    /// This and [`write_planes`](Self::write_planes) are for a game that has just been followed.
    #[inline]
    pub fn write_scalars(&self, game: &Game, outlook: &Outlook, sketch: &Sketch, all: &mut [f32]) {
        let places = sketch.places.iter().copied();
        self.scalars.write(game, &sketch.scalars, places.zip(&outlook.packets), all);
    }

    #[inline]
    pub fn write_planes(&self, game: &Game, sketch: &Sketch, planes: &mut [u8], next: Ahead) {
        sketch.planes.write(planes);
        self.objects.write(game, planes.as_chunks_mut().0, next);
    }
}

#[inline]
fn held(outlook: &Outlook) -> impl Iterator<Item = usize> {
    let kinds = outlook.packets.iter().map(|packet| ptr::from_ref(packet.kind).addr());
    kinds.chain(outlook.perks.iter().map(|perk| ptr::from_ref(*perk).addr()))
}
