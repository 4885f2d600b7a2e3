//! What the targets share.

use pvz_commands::{Controller, MemoryStorage, RuleSet};
use pvz_core::Level;

/// A new game with every stock rule set on offer, and `file` stored under the name "it".
pub fn start(rule_set: RuleSet, file: &[u8]) -> Controller {
    let storage = MemoryStorage::default();
    storage.set("it", file);
    let controller = Controller::new(rule_set, Level::Hard, 1);
    controller.with_rule_sets(pvz_games::rule_sets()).with_storage(storage)
}

/// Any game that can be reached can be saved, and opens as the same game.
pub fn assert_reopens(controller: &Controller) {
    let save = controller.session().save_text().expect("a short game can be saved");
    let mut other = start(RuleSet::standard(), save.as_bytes());
    other.load("it").reply.expect("a save opens");
    assert_eq!(other.game().digest(), controller.game().digest());
}
