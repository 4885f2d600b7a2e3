use std::iter;

use pvz_core::Move;

use super::undo::{MAX_MOVES, report};
use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct Redo;

impl Command for Redo {
    fn spec(&self) -> Spec {
        Spec::new("redo", "make an undone move again")
            .with_parameters("[<moves>]", &[0, 1], "3")
            .with_key('r')
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let most = args.amount(0, "moves", MAX_MOVES)?.unwrap_or(1);
        let redone: Vec<Move> = iter::from_fn(|| session.redo()).take(most as usize).collect();
        report(session, &redone, "redo", "Redid")
    }

    fn foresee(&self, args: &Args<'_>, _: &Session) -> Result<Option<Move>, CommandError> {
        args.amount(0, "moves", MAX_MOVES).map(|_| None)
    }
}
