//! Saves, and whatever else is given as one.

#![no_main]

use pvz_commands::RuleSet;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = pvz_commands::FileKind::of(bytes);
    let mut controller = pvz_fuzz::start(RuleSet::standard(), bytes);
    if controller.load("it").reply.is_ok() {
        pvz_fuzz::assert_reopens(&controller);
    }
});
