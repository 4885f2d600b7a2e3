use std::collections::{VecDeque, vec_deque};

use crate::{ObjectId, Position, SUN, Subject, world::container::Record};

/// A sun on the lawn. Its endurance follows from its age, so no cycle has to visit it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FallenSun {
    pub id: ObjectId,
    pub position: Position,
    pub born: u32,
}

impl FallenSun {
    /// The first board that shows a sun, after the cycle of its birth, shows it whole.
    #[inline]
    fn endurance(&self, cycle: u32) -> u16 {
        SUN.endurance().saturating_sub((cycle - self.born).saturating_sub(1) as u16)
    }

    #[inline]
    pub fn record(&self, cycle: u32) -> Record {
        let whole = Record::new(&SUN, self.id, self.position, self.born);
        Record { endurance: self.endurance(cycle), ..whole }
    }

    pub fn subject(&self) -> Subject {
        Subject { id: self.id, kind: &SUN, position: self.position }
    }
}

/// Holds the suns, oldest first, and counts them.
#[derive(Clone, Debug)]
pub(crate) struct SunsManager {
    suns: VecDeque<FallenSun>,
    pub generated: u32,
    pub caught: u32,
}

impl SunsManager {
    pub fn new() -> Self {
        Self { suns: VecDeque::with_capacity(20), generated: 0, caught: 0 }
    }

    pub fn iter(&self) -> vec_deque::Iter<'_, FallenSun> {
        self.suns.iter()
    }

    /// Whether the cycle that follows `cycles_ended` others drops a sun from the sky.
    #[inline]
    pub fn is_due(cycles_ended: u32, period: u32) -> bool {
        (cycles_ended + 1).checked_rem(period) == Some(0)
    }

    #[inline]
    pub fn add(&mut self, sun: FallenSun) {
        self.suns.push_back(sun);
        self.generated += 1;
    }

    /// Takes the oldest sun if it does not outlast the cycle that is under way.
    #[inline]
    pub fn take_faded(&mut self, cycle: u32) -> Option<FallenSun> {
        let oldest = self.suns.front()?;
        if cycle - oldest.born >= SUN.endurance().into() { self.suns.pop_front() } else { None }
    }

    pub fn take(&mut self, wanted: impl Fn(&FallenSun) -> bool) -> Option<FallenSun> {
        self.suns.remove(self.suns.iter().position(wanted)?)
    }
}
