//! Typed lines. The first byte picks the rule set.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let ([pick, script @ ..], rule_sets) = (bytes, pvz_games::rule_sets()) else { return };
    // A hint parses nothing, and would take all the time.
    let rule_set = rule_sets[usize::from(*pick) % rule_sets.len()].clone().without_command("hint");
    let mut controller = pvz_fuzz::start(rule_set, b"");
    for line in pvz_commands::decode(script).0.lines() {
        _ = (controller.complete(line), controller.usage_hint(line));
        let before = controller.game().digest();
        if controller.run(line).reply.is_err() {
            assert_eq!(controller.game().digest(), before, "a refused line changed the game");
        }
    }
    pvz_fuzz::assert_reopens(&controller);
});
