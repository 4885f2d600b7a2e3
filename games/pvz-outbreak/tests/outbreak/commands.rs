use std::collections::HashSet;

use pvz_commands::{Args, Command, CommandError, Controller, Reply, Session, Spec};
use pvz_core::Level;

#[test]
fn every_order_has_a_short_form_that_shadows_nothing() {
    let (rule_set, mut seen) = (pvz_outbreak::rule_set(), HashSet::new());
    for spec in rule_set.registry().specs() {
        assert!(
            spec.aliases.iter().chain([&spec.name]).all(|word| seen.insert(word.to_lowercase())),
            "{spec:?}"
        );
    }
    for order in rule_set.rules().orders() {
        assert_eq!(rule_set.registry().find(order.short_forms()[0]).unwrap().name, order.name());
    }
}

struct Map;

impl Command for Map {
    fn spec(&self) -> Spec {
        Spec::new("map", "").with_aliases(&["m"])
    }

    fn execute(&self, _: &Args<'_>, _: &mut Session) -> Result<Reply, CommandError> {
        Ok(Reply::line("a map"))
    }
}

#[test]
fn a_short_form_gives_way_to_a_command_from_outside() {
    let mut controller =
        Controller::new(pvz_outbreak::rule_set().with_command(Map), Level::Easy, 7);
    assert_eq!(controller.run("m").reply, Ok(Reply::line("a map")));
}
