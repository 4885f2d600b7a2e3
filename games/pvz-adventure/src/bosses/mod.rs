//! The bosses, a file each.

mod boss;
mod drummer;
mod gravedigger;
mod hurler;

pub use boss::Leader;
use pvz_core::Kind;

/// A new boss goes last, where it is in no [`Roster`](crate::Roster) that has been released.
pub static ALL: &[&Leader] = &[&hurler::LEADER, &drummer::LEADER, &gravedigger::LEADER];

/// The boss that a kind is, or is made from.
pub fn leader_of(kind: &Kind) -> Option<&'static Leader> {
    ALL.iter().copied().find(|leader| leader.kind == kind.original())
}
