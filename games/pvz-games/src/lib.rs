//! The one list of the stock rule sets, for any frontend. It knows no terminal and no file.
//!
//! ```
//! assert_eq!(pvz_games::rule_sets()[0].name(), "standard");
//! ```

use std::sync::LazyLock;

use pvz_bot::Hint;
use pvz_commands::RuleSet;

static RULE_SETS: LazyLock<Vec<RuleSet>> = LazyLock::new(|| {
    vec![
        RuleSet::standard().with_command(Hint),
        pvz_outbreak::rule_set().with_command(Hint),
        RuleSet::course_2(),
        RuleSet::course_3(),
    ]
});

/// Every stock rule set, the default first. Those that have extras have `hint` too.
pub fn rule_sets() -> Vec<RuleSet> {
    RULE_SETS.clone()
}
