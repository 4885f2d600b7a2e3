//! The one list of the rule sets that `pvz` offers.

use std::sync::LazyLock;

use pvz_commands::RuleSet;

static RULE_SETS: LazyLock<Vec<RuleSet>> = LazyLock::new(|| {
    let with_hints = |rule_set: RuleSet| rule_set.with_command(pvz_bot::Hint);
    vec![
        with_hints(RuleSet::standard()),
        with_hints(pvz_outbreak::rule_set()),
        RuleSet::course_2(),
        RuleSet::course_3(),
    ]
});

/// Every rule set, the default first.
pub fn all() -> Vec<RuleSet> {
    RULE_SETS.clone()
}

pub fn names() -> Vec<&'static str> {
    RULE_SETS.iter().map(RuleSet::name).collect()
}

pub fn default() -> RuleSet {
    RULE_SETS[0].clone()
}

/// The rule set that `--rules` means by `name`.
///
/// # Errors
///
/// If there is none, with a phrase that lists those that there are.
pub fn find(name: &str) -> Result<RuleSet, String> {
    let found = RULE_SETS.iter().find(|known| known.name().eq_ignore_ascii_case(name));
    found.cloned().ok_or_else(|| format!("the rule sets are {}", names().join(", ")))
}
