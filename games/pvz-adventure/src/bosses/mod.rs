//! The bosses, a file each.

mod boss;
mod drummer;
mod gravedigger;
mod hurler;

use pvz_core::Kind;

/// A boss, with what a battle against it must know.
#[derive(Debug)]
pub struct Leader {
    pub kind: &'static Kind,
    /// What it puts on the lawn.
    pub scenery: &'static [&'static Kind],
    /// How its move is answered, as an instruction.
    pub advice: &'static str,
    /// The budget of its followers in a drawn battle, as a percentage of the usual one.
    pub following: u32,
}

/// A new boss goes last, where it is in no [`Roster`](crate::Roster) that has been released.
pub static ALL: &[&Leader] = &[&hurler::LEADER, &drummer::LEADER, &gravedigger::LEADER];

/// The boss that a kind is, or is made from.
pub fn leader_of(kind: &Kind) -> Option<&'static Leader> {
    ALL.iter().copied().find(|leader| leader.kind == kind.original())
}
