use pvz_core::Move;

use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct Pass;

impl Command for Pass {
    fn spec(&self) -> Spec {
        Spec::new("none", "skip user action for this cycle")
            .basic("[n]one | \"\"")
            .with_aliases(&["n", ""])
            .with_brief("pass one cycle, as an empty line does")
            .with_key(' ')
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        session.play(Move::Wait).map(|()| Reply::Board)
    }
}
