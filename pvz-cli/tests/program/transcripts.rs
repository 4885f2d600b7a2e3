use std::path::Path;

use pvz_check::{Case, Checker, Program};

#[test]
fn every_rule_set_has_transcripts_and_matches_them() {
    for rule_set in pvz_cli::rule_sets() {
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
