use pvz_core::GameStatus;

use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct List;

impl Command for List {
    fn spec(&self) -> Spec {
        Spec::new("list", "print the list of available plants")
            .basic("[l]ist")
            .with_aliases(&["l"])
            .with_brief("show the plants")
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        Ok(Reply::Plants(
            session.game().outlook().packets.iter().map(|packet| packet.kind).collect(),
        ))
    }
}
