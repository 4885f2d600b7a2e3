//! The bosses, a file each.

mod boss;
pub mod drummer;
pub mod gravedigger;
pub mod hurler;

pub use boss::Leader;
use pvz_core::Kind;

pub const ALL: &[&Leader] = &[&hurler::LEADER, &drummer::LEADER, &gravedigger::LEADER];

/// The boss that a kind is, or is made from.
pub fn leader_of(kind: &Kind) -> Option<&'static Leader> {
    ALL.iter().copied().find(|leader| leader.kind == kind.original())
}

/// A boss as it is met in one battle, so that what describes it gives the endurance that it has there.
pub fn with_endurance(boss: &'static Kind, endurance: u16) -> &'static Kind {
    let mut draft = boss.draft();
    draft.endurance = endurance;
    draft.build().unwrap_or(boss)
}
