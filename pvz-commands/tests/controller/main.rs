//! The controller, driven by lines as a frontend drives it.

mod climb;
mod commands;
mod copies;
mod daily;
mod damage;
mod device;
mod explain;
mod history;
mod journal;
mod merging;
mod orders;
mod ranks;
mod records;
mod runs;
mod saves;
mod typing;
mod waiting;

use pvz_commands::{Controller, MemoryStorage, Response, RuleSet};
use pvz_core::Level;

/// EASY with seed 25, in which the first zombie enters row 0 in cycle 18.
fn start(rule_set: RuleSet) -> (Controller, MemoryStorage) {
    let storage = MemoryStorage::default();
    (Controller::new(rule_set, Level::Easy, 25).with_storage(storage.clone()), storage)
}

fn standard() -> Controller {
    start(RuleSet::standard()).0
}

/// Runs lines that are separated by semicolons, and returns the last response.
#[track_caller]
fn run(controller: &mut Controller, lines: &str) -> Response {
    let mut last = None;
    for line in lines.split(';') {
        let response = controller.run(line);
        assert!(response.reply.is_ok(), "{line:?}: {:?}", response.reply);
        last = Some(response);
    }
    last.unwrap()
}

/// The error for a line, which must change nothing.
#[track_caller]
fn refusal(controller: &mut Controller, line: &str) -> String {
    let before = controller.game().digest();
    let error = controller.run(line).reply.expect_err(line);
    assert_eq!(controller.game().digest(), before, "{line:?} changed the game");
    error.to_string()
}

fn notices(response: &Response) -> Vec<String> {
    response.notices.iter().map(ToString::to_string).collect()
}
