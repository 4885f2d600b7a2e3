use std::collections::BTreeMap;

use pvz_commands::{Args, Command, CommandError, Reply, Session, Spec};
use pvz_core::GameStatus;

pub struct Inventory;

impl Command for Inventory {
    fn spec(&self) -> Spec {
        Spec::new("inventory", "show what you carry, and the effects on you")
            .basic("[i]nventory")
            .with_aliases(&["i"])
            .with_key('i')
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let Some(gardener) = session.game().controlled() else {
            return Ok(Reply::line("The gardener is dead."));
        };
        let mut load: BTreeMap<(&str, &str), u32> = BTreeMap::new();
        for item in gardener.carried() {
            *load.entry((item.kind().name(), item.kind().about())).or_default() += 1;
        }
        let mut lines =
            vec![if load.is_empty() { "You carry nothing." } else { "You carry:" }.to_owned()];
        lines.extend(
            load.iter().map(|((name, about), number)| format!("  {number} {name}, which {about}")),
        );
        lines.extend(
            gardener
                .statuses()
                .map(|active| format!("The gardener is {active}: it {}.", active.status.effect())),
        );
        Ok(Reply::Text(lines))
    }
}
