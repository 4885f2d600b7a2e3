use pvz_core::GameStatus;

use crate::{Args, Command, CommandError, Reply, Session, Spec, explain};

pub(super) struct List;

impl Command for List {
    fn spec(&self) -> Spec {
        Spec::new("list", "print the list of available plants")
            .basic("[l]ist")
            .with_aliases(&["l"])
            .with_brief("show the plants")
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let packets = session.game().outlook().packets;
        Ok(if packets.iter().all(|it| explain::changes(it.kind, it.usual).is_none()) {
            Reply::Plants(packets.iter().map(|packet| packet.kind).collect())
        } else {
            Reply::Text(packets.iter().map(|it| explain::kinds::kind(it.kind, it.usual)).collect())
        })
    }
}
