//! What can turn up in each environment, which fixes the shapes of its spaces.
//!
//! These are the only files that name anything, and they hold no logic about what they name. A test
//! plays every rule set, and fails on any kind, status or reading that is missing here.

mod battle_kind;
mod figure;
pub mod v0;
pub mod v1;

use std::sync::LazyLock;

pub use battle_kind::battle_kind;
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

/// The id of each environment, and the name of its rules.
pub const ENVIRONMENTS: [(&str, &str); 6] = [
    ("pvz/Standard-v0", "standard"),
    ("pvz/Outbreak-v0", "outbreak"),
    ("pvz/Adventure-v1", ADVENTURE),
    ("pvz/Siege-v0", "siege"),
    ("pvz/Battles-v0", BATTLES),
    ("pvz/Expedition-v0", "expedition"),
];

/// The stock rule set called `name`, in the revision that its environments play.
pub fn rule_set(name: &str) -> Result<RuleSet, Error> {
    let (name, revision) = match rules_of(name)? {
        BATTLES => (ADVENTURE, 1),
        "siege" => ("siege", 2),
        name => (name, 1),
    };
    static STOCK: LazyLock<Vec<RuleSet>> = LazyLock::new(pvz_games::rule_sets);
    let host = STOCK.iter().find(|known| known.name() == name);
    let found = host.and_then(|host| host.revisions().find(|it| it.rules().revision() == revision));
    Ok(found.expect("released revisions are kept"))
}

/// The rules of an environment, from its id or from their own name.
pub fn rules_of(name: &str) -> Result<&'static str, Error> {
    let found = ENVIRONMENTS.into_iter().find(|(id, rules)| name == *id || name == *rules);
    found.map(|(_, rules)| rules).ok_or_else(|| {
        let known = ENVIRONMENTS.map(|(id, rules)| format!("{rules} ({id})"));
        Error::unknown("rules", name, &known.join(", "))
    })
}

/// Whether the environment of some rules has the spaces of [`v1`].
pub fn has_shared_spaces(rules: &str) -> bool {
    rules == BATTLES || v1::RULE_SETS.contains(&rules)
}

/// What a kind is called in the name of a plane or a scalar.
pub fn word(kind: &Kind) -> String {
    if kind.word().is_empty() { kind.name() } else { kind.word() }.to_lowercase()
}
