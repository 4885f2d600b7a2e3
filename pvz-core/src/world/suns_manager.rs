use std::{mem, slice};

use crate::{
    ObjectId, Position, SUN, Subject, prefetch,
    world::{record::Record, tile::Tile},
};

/// A sun on the lawn. Its endurance follows from its age, so no cycle has to visit it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FallenSun {
    pub id: ObjectId,
    pub position: Position,
    pub born: u32,
    tile: Tile,
}

impl FallenSun {
    #[inline]
    pub fn new(id: ObjectId, position: Position, born: u32) -> Self {
        Self { id, position, born, tile: Tile::of(position) }
    }

    /// The first board that shows a sun, after the cycle of its birth, shows it whole.
    #[inline]
    fn endurance(&self, cycle: u32) -> u16 {
        SUN.endurance().saturating_sub((cycle - self.born).saturating_sub(1) as u16)
    }

    #[inline]
    pub fn record(&self, cycle: u32) -> Record {
        let whole = Record::new(&SUN, self.id, self.position, self.born);
        Record { endurance: self.endurance(cycle), tile: self.tile, ..whole }
    }

    pub fn subject(&self) -> Subject {
        Subject { id: self.id, kind: &SUN, position: self.position }
    }
}

const USUAL_SUNS: usize = 16;

/// Holds the suns, oldest first, and counts them.
#[derive(Clone, Debug)]
pub(crate) struct SunsManager {
    /// The faded stay at the front until their room is needed, so that the rest are one slice.
    suns: Vec<FallenSun>,
    faded: usize,
    /// A bit for each tile that has a sun.
    tiles: u32,
    /// For each of those, the last byte of the cycle in which its newest fell.
    newest: [u8; Tile::COUNT],
    pub generated: u32,
    pub caught: u32,
}

impl SunsManager {
    /// Where no sun falls from the sky, there is seldom any to make room for.
    pub fn new(sky_period: u32) -> Self {
        let suns = Vec::with_capacity(if sky_period == 0 { 0 } else { 32 });
        Self { suns, faded: 0, tiles: 0, newest: [0; _], generated: 0, caught: 0 }
    }

    #[inline]
    pub fn iter(&self) -> slice::Iter<'_, FallenSun> {
        self.suns[self.faded..].iter()
    }

    #[inline]
    pub fn prefetch(&self) {
        if let Some(oldest) = self.suns.get(self.faded) {
            prefetch(oldest, USUAL_SUNS * size_of::<FallenSun>());
        }
    }

    /// A bit for each tile that has a sun.
    #[inline]
    pub fn tiles(&self) -> u32 {
        self.tiles
    }

    /// Whether the cycle that follows `cycles_ended` others drops a sun from the sky.
    #[inline]
    pub fn is_due(cycles_ended: u32, period: u32) -> bool {
        (cycles_ended + 1).checked_rem(period) == Some(0)
    }

    #[inline]
    pub fn add(&mut self, sun: FallenSun) {
        if self.suns.len() == self.suns.capacity() {
            self.suns.drain(..mem::take(&mut self.faded));
        }
        self.suns.push(sun);
        self.note(sun);
        self.generated += 1;
    }

    #[inline]
    fn note(&mut self, newest: FallenSun) {
        self.tiles |= newest.tile.lawn_bit();
        self.newest[newest.tile.index()] = newest.born as u8;
    }

    /// Takes the oldest sun if it does not outlast the cycle that is under way.
    #[inline]
    pub fn take_faded(&mut self, cycle: u32) -> Option<FallenSun> {
        let is_faded = |sun: &&FallenSun| cycle - sun.born >= SUN.endurance().into();
        let oldest = *self.suns.get(self.faded).filter(is_faded)?;
        self.faded += 1;
        // Any other that fell there in the same cycle is about to be taken too.
        let is_last = self.newest[oldest.tile.index()] == oldest.born as u8;
        self.tiles &= !(oldest.tile.lawn_bit() * u32::from(is_last));
        Some(oldest)
    }

    pub fn take(&mut self, id: ObjectId) -> Option<FallenSun> {
        let taken = self.suns.remove(self.faded + self.iter().position(|sun| sun.id == id)?);
        self.tiles = 0;
        (self.faded..self.suns.len()).for_each(|index| self.note(self.suns[index]));
        Some(taken)
    }

    /// Takes every sun on a tile of the lawn, and returns how many there were.
    pub fn catch(&mut self, at: Position) -> u32 {
        let (mut kept, all) = (0, mem::take(&mut self.faded)..self.suns.len());
        let (suns, tile) = (&mut self.suns[..], Tile::of(at));
        for index in all.clone() {
            let sun = suns[index];
            suns[kept] = sun;
            kept += usize::from(sun.tile != tile);
        }
        self.suns.truncate(kept);
        self.tiles &= !at.lawn_bit();
        let count = (all.len() - kept) as u32;
        self.caught += count;
        count
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::JavaRandom;

    #[test]
    fn the_mask_has_the_tiles_of_the_suns_that_lie() {
        let (mut suns, mut id, mut random) =
            (SunsManager::new(1), ObjectId::FIRST, JavaRandom::new(1));
        for cycle in 0..2000 {
            for _ in 0..random.next_int(4) {
                let at = Position::of_lawn_number(random.next_int(11) * 3 + 1);
                match random.next_int(8) {
                    0 => _ = suns.catch(at),
                    1 => _ = suns.take(suns.iter().next_back().map_or(id, |sun| sun.id)),
                    _ => suns.add(FallenSun::new(id, at, cycle)),
                }
                id = id.next();
            }
            while suns.take_faded(cycle).is_some() {}
            let lying = Position::mask_of(suns.iter().map(|sun| sun.position), |_| true);
            assert_eq!(suns.tiles(), lying, "{cycle}");
        }
    }
}
