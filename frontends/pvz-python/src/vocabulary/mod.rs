//! What can turn up in each environment, which fixes the shapes of its spaces.
//!
//! These are the only files that name anything, and they hold no logic about what they name. A test
//! plays every rule set, and fails on any kind, status or reading that is missing here.

mod figure;
pub mod v0;
pub mod v1;

pub use figure::Figure;
use pvz_commands::RuleSet;
use pvz_core::Kind;

use crate::error::Error;

/// The name for drawn battles, which are no rule set of their own.
pub const BATTLES: &str = "battles";
/// The name of the rule set that plays scenarios.
pub const ADVENTURE: &str = "adventure";
/// The groups of scenarios that `Adventure-v1` draws from, unless it is told otherwise.
pub const CAMPAIGN: [&str; 2] = ["campaign", "chapter-two"];

/// The stock rule set called `name`, in the revision that its environments play.
pub fn rule_set(name: &str) -> Result<RuleSet, Error> {
    let revision = match name {
        "standard" | "outbreak" | ADVENTURE | "expedition" => 1,
        "siege" => 2,
        _ => {
            let known = "standard, outbreak, adventure, siege, battles, expedition";
            return Err(Error::unknown("rules", name, known));
        }
    };
    let host = pvz_games::rule_sets().into_iter().find(|known| known.name() == name);
    let found = host.and_then(|host| host.revisions().find(|it| it.rules().revision() == revision));
    Ok(found.expect("released revisions are kept"))
}

/// Whether the environment of some rules, in the version of its id, has the spaces of [`v1`].
pub fn has_shared_spaces(rules: &str, version: u32) -> Result<bool, Error> {
    match (rules, version) {
        (ADVENTURE, 1) | (BATTLES | "expedition", 0) => Ok(true),
        (_, 0) => Ok(false),
        _ => Err(Error::NoSuchVersion { rules: rules.to_owned(), version }),
    }
}

/// What a kind is called in the name of a plane or a scalar.
pub fn word(kind: &Kind) -> String {
    if kind.word().is_empty() { kind.name() } else { kind.word() }.to_lowercase()
}
