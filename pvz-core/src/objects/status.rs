use std::{fmt, ptr};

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
    held: Vec<(ObjectId, ActiveStatus)>,
    /// The cycle from which stalling counts.
    pub first_cycle: u32,
}

impl Statuses {
    #[inline]
    pub(crate) fn of(&self, id: ObjectId) -> impl Iterator<Item = ActiveStatus> {
        self.held.iter().filter(move |(holder, _)| *holder == id).map(|(_, active)| *active)
    }

    /// An object's `pace` as its statuses slow it, and whether any stalls it.
    #[inline]
    pub(crate) fn gait(&self, id: ObjectId, pace: u16) -> (u16, bool) {
        self.of(id).fold((pace, false), |(pace, stalls), ActiveStatus { status, .. }| {
            (pace.saturating_mul(status.slowdown), stalls | status.stalls)
        })
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// Whether those that are stalled sit this cycle out.
    #[inline]
    pub(crate) fn is_stalling(&self, cycle: u32) -> bool {
        (cycle - self.first_cycle) % 2 == 1
    }

    #[inline]
    pub(crate) fn stall(&self, id: ObjectId, cycle: u32) -> bool {
        self.is_stalling(cycle) && self.of(id).any(|active| active.status.stalls)
    }

    pub(crate) fn give(&mut self, id: ObjectId, status: &'static Status, cycles: Option<u32>) {
        self.clear(id, status);
        if cycles != Some(0) {
            self.held.push((id, ActiveStatus { status, cycles_left: cycles }));
        }
    }

    pub(crate) fn clear(&mut self, id: ObjectId, status: &Status) {
        self.held.retain(|(holder, active)| *holder != id || active.status != status);
    }

    pub(crate) fn forget(&mut self, id: ObjectId) {
        self.held.retain(|(holder, _)| *holder != id);
    }

    #[inline]
    pub(crate) fn end_cycle(&mut self) {
        self.held.retain_mut(|(_, active)| {
            active.cycles_left = active.cycles_left.map(|cycles| cycles - 1);
            active.cycles_left != Some(0)
        });
    }
}
