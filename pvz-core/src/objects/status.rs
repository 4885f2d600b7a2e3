use std::{fmt, ptr};

use smallvec::SmallVec;

use crate::ObjectId;

/// A condition that an object is in for a while, or for good. Players can see it.
///
/// Each `static` is a status of its own, whatever its name.
///
/// ```
/// use pvz_core::Status;
///
/// static CHILLED: Status = Status::new("chilled", "walks at half speed").slowing(2);
/// ```
#[derive(Debug)]
pub struct Status {
    name: &'static str,
    effect: &'static str,
    slowdown: u16,
    stalls: bool,
}

impl Status {
    /// A status whose `name` can follow "is", and whose `effect` can follow "it".
    pub const fn new(name: &'static str, effect: &'static str) -> Self {
        Self { name, effect, slowdown: 1, stalls: false }
    }

    /// Multiplies the cycles between its holder's steps by `factor`. At 0 it does not step.
    #[must_use]
    pub const fn slowing(mut self, factor: u16) -> Self {
        self.slowdown = factor;
        self
    }

    /// Has its holder neither act nor age in every other cycle of the game, from the second on.
    #[must_use]
    pub const fn stalling(mut self) -> Self {
        self.stalls = true;
        self
    }

    /// The name, such as "chilled".
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What it does, such as "walks at half speed".
    pub const fn effect(&self) -> &'static str {
        self.effect
    }
}

impl PartialEq for Status {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Status {}

/// A [`Status`] that an object has now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ActiveStatus {
    /// Which status.
    pub status: &'static Status,
    /// The cycles that it still lasts, unless it is for good.
    pub cycles_left: Option<u32>,
}

impl fmt::Display for ActiveStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.status.name)?;
        match self.cycles_left {
            None => Ok(()),
            Some(1) => f.write_str(" for 1 more cycle"),
            Some(cycles) => write!(f, " for {cycles} more cycles"),
        }
    }
}

/// Who has which status. It is kept apart from the objects, since most games have none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Statuses {
    held: SmallVec<[(ObjectId, ActiveStatus); 4]>,
    /// The [`bit`] of each holder. It spares most objects a search.
    holders: u64,
    /// The cycle from which stalling counts.
    pub first_cycle: u32,
}

/// Ids that are 64 apart share one.
#[inline]
fn bit(id: ObjectId) -> u64 {
    1 << (id.get() % u64::BITS)
}

impl Statuses {
    #[inline]
    pub(crate) fn may_have_any(&self, id: ObjectId) -> bool {
        self.holders & bit(id) != 0
    }

    #[inline]
    pub(crate) fn of(&self, id: ObjectId) -> impl Iterator<Item = ActiveStatus> {
        let held = if self.may_have_any(id) { &self.held[..] } else { &[] };
        held.iter().filter(move |(holder, _)| *holder == id).map(|(_, active)| *active)
    }

    /// An object's `pace` as its statuses slow it, and whether any stalls it.
    #[inline]
    pub(crate) fn gait(&self, id: ObjectId, pace: u16) -> (u16, bool) {
        if self.may_have_any(id) { self.changed_gait(id, pace) } else { (pace, false) }
    }

    #[cold]
    #[inline(never)]
    fn changed_gait(&self, id: ObjectId, pace: u16) -> (u16, bool) {
        self.of(id).fold((pace, false), |(pace, stalls), ActiveStatus { status, .. }| {
            (pace.saturating_mul(status.slowdown), stalls | status.stalls)
        })
    }

    /// Whether those that are stalled sit this cycle out.
    #[inline]
    pub(crate) fn is_stalling(&self, cycle: u32) -> bool {
        (cycle - self.first_cycle) % 2 == 1
    }

    #[inline]
    pub(crate) fn stall(&self, id: ObjectId, cycle: u32) -> bool {
        self.may_have_any(id) & self.is_stalling(cycle) && self.changed_gait(id, 0).1
    }

    pub(crate) fn give(&mut self, id: ObjectId, status: &'static Status, cycles: Option<u32>) {
        self.clear(id, status);
        if cycles != Some(0) {
            self.held.push((id, ActiveStatus { status, cycles_left: cycles }));
            self.holders |= bit(id);
        }
    }

    pub(crate) fn clear(&mut self, id: ObjectId, status: &Status) {
        self.keep(|holder, active| holder != id || active.status != status);
    }

    #[inline]
    pub(crate) fn forget(&mut self, id: ObjectId) {
        if self.may_have_any(id) {
            self.keep(|holder, _| holder != id);
        }
    }

    #[inline]
    pub(crate) fn end_cycle(&mut self) {
        if self.holders != 0 {
            self.keep(|_, active| {
                active.cycles_left = active.cycles_left.map(|cycles| cycles - 1);
                active.cycles_left != Some(0)
            });
        }
    }

    fn keep(&mut self, mut is_kept: impl FnMut(ObjectId, &mut ActiveStatus) -> bool) {
        self.held.retain_mut(|(holder, active)| is_kept(*holder, active));
        self.holders = self.held.iter().fold(0, |bits, (holder, _)| bits | bit(*holder));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn objects_that_share_a_bit_do_not_share_a_status() {
        static SLOW: Status = Status::new("slow", "lags").slowing(2).stalling();
        let (holder, mut statuses) = (ObjectId::FIRST, Statuses::default());
        let other = (0..u64::BITS).fold(holder, |id, _| id.next());
        statuses.give(holder, &SLOW, Some(1));
        statuses.forget(other);
        assert_eq!([holder, other].map(|id| statuses.gait(id, 3)), [(6, true), (3, false)]);
        statuses.end_cycle();
        assert!(!statuses.may_have_any(holder));
    }
}
