use pvz_core::GameStatus;

use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct ListZombies;

impl Command for ListZombies {
    fn spec(&self) -> Spec {
        Spec::new("listZombies", "print the list of available zombies")
            .basic("[l]ist[Z]ombies")
            .with_aliases(&["lz"])
            .with_brief("show the zombies")
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        Ok(Reply::Zombies(session.game().rules().zombies().kinds().to_vec()))
    }
}
