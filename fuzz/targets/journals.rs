//! Journals.

#![no_main]

use pvz_commands::RuleSet;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut controller = pvz_fuzz::start(RuleSet::standard(), b"");
    if controller.resume("it", bytes).reply.is_ok() {
        pvz_fuzz::assert_reopens(&controller);
    }
});
