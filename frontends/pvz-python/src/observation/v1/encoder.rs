//! Encodes what stays the same through a battle once, and what stays the same through a turn once
//! in each. Only the objects, the purse and the recharges are read after every move.

use std::ptr;

use pvz_core::{Game, Kind, Outlook, Perk};
use smallvec::SmallVec;

use super::{objects::Objects, planes::Planes, scalars::Scalars};
use crate::{
    observation::{Cells, Fields, Head},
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
    /// The packets that the constants were made for, each with its place.
    hand: SmallVec<[(&'static Kind, Option<u8>); 8]>,
    /// Likewise the perks.
    perks: SmallVec<[&'static Perk; 6]>,
    /// There are none at the start.
    scalars: Head,
    planes: Cells,
}

impl Sketch {
    /// Makes it ready for another game, and keeps its memory.
    pub fn clear(&mut self) {
        self.edition = None;
        self.scalars.truncate(0);
    }

    #[inline]
    fn has_constants_of(&self, outlook: &Outlook) -> bool {
        let mut pairs = self.hand.iter().zip(&outlook.packets);
        !self.scalars.is_empty()
            && self.hand.len() == outlook.packets.len()
            && pairs.all(|((kind, _), packet)| ptr::eq(*kind, packet.kind))
    }

    fn has_perks_of(&self, outlook: &Outlook) -> bool {
        let mut pairs = self.perks.iter().zip(&outlook.perks);
        self.perks.len() == outlook.perks.len() && pairs.all(|(own, perk)| ptr::eq(*own, *perk))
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
    #[inline]
    pub fn follow(
        &self,
        game: &Game,
        placing: &Placing,
        outlook: &mut Outlook,
        sketch: &mut Sketch,
    ) {
        let mut is_new = game.write_news(&mut sketch.edition, outlook);
        if !sketch.has_constants_of(outlook) || is_new && !sketch.has_perks_of(outlook) {
            if !is_new {
                game.write_outlook(outlook);
            }
            self.note_constants(game, placing, outlook, sketch);
            is_new = true;
        }
        if is_new {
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
        let kinds = outlook.packets.iter().map(|packet| packet.kind);
        sketch.hand = kinds.map(|kind| (kind, placing.plant(kind).map(|it| it as u8))).collect();
        sketch.perks = SmallVec::from_slice(&outlook.perks);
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

    /// Writes a game that has just been [followed](Self::follow).
    #[inline]
    pub fn write(
        &self,
        game: &Game,
        outlook: &Outlook,
        sketch: &Sketch,
        planes: &mut [u8],
        scalars: &mut [f32],
    ) {
        let places = sketch.hand.iter().map(|(_, place)| *place);
        self.scalars.write(game, &sketch.scalars, places.zip(&outlook.packets), scalars);
        sketch.planes.write(planes);
        self.objects.write(game, planes.as_chunks_mut().0);
    }
}
