use std::path::Path;

use pvz_check::{Case, Checker, Program};

/// Transcripts freeze a rule set's figures and draws, so these get theirs when they are released.
const UNRELEASED: [&str; 1] = ["expedition"];

#[test]
fn every_released_rule_set_has_transcripts_and_matches_them() {
    for rule_set in pvz_cli::rule_sets().iter().filter(|it| !UNRELEASED.contains(&it.name())) {
        let folder =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/transcripts").join(rule_set.name());
        let checker = Checker::new(Program::new(crate::PVZ, ["--rules", rule_set.name()]));
        let cases = Case::load_all(&folder).unwrap();
        assert!(!cases.is_empty(), "{} has no transcripts", rule_set.name());
        for case in cases {
            if let Some(failure) = checker.check(&case).unwrap() {
                panic!("{}/{}: {failure}", rule_set.name(), case.name);
            }
        }
    }
}
