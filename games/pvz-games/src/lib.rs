//! The one list of the stock rule sets, for any frontend. It knows no terminal and no file.
//!
//! ```
//! assert_eq!(pvz_games::rule_sets()[0].name(), "standard");
//! ```

use std::sync::LazyLock;

use pvz_bot::{Coach, Hint};
use pvz_commands::RuleSet;

static RULE_SETS: LazyLock<Vec<RuleSet>> = LazyLock::new(|| {
    vec![
        RuleSet::standard().with_command(Hint).with_command(Coach),
        pvz_outbreak::rule_set().with_command(Hint).with_command(Coach),
        RuleSet::course_2(),
        RuleSet::course_3(),
        pvz_adventure::rule_set().with_command(Hint).with_command(Coach),
        pvz_adventure::siege().with_command(Hint).with_command(Coach),
        pvz_course::course_1(),
        pvz_course::course_2026_2(),
        pvz_course::course_2026_3(),
        pvz_adventure::expedition().with_command(Hint).with_command(Coach),
    ]
});

/// Every stock rule set, the default first. Those that have extras have `hint` and `review` too.
pub fn rule_sets() -> Vec<RuleSet> {
    RULE_SETS.clone()
}

/// The rule set that a start screen offers first, and that of the daily run unless another is named.
pub const FEATURED_RULES: &str = "expedition";
