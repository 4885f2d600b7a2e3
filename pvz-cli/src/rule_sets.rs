//! The one list of the rule sets that `pvz` offers.

use pvz_commands::RuleSet;

/// Every rule set, the default first.
pub fn all() -> Vec<RuleSet> {
    let with_hints = |rule_set: RuleSet| rule_set.with_command(pvz_bot::Hint);
    vec![
        with_hints(RuleSet::standard()),
        with_hints(pvz_outbreak::rule_set()),
        RuleSet::course_2(),
        RuleSet::course_3(),
    ]
}

pub fn names() -> Vec<&'static str> {
    all().iter().map(RuleSet::name).collect()
}

pub fn default() -> RuleSet {
    all().swap_remove(0)
}

/// The rule set that `--rules` means by `name`.
///
/// # Errors
///
/// If there is none, with a phrase that lists those that there are.
pub fn find(name: &str) -> Result<RuleSet, String> {
    let found = all().into_iter().find(|known| known.name().eq_ignore_ascii_case(name));
    found.ok_or_else(|| format!("the rule sets are {}", names().join(", ")))
}
