use pvz_core::{GameStatus, Move, Position};

use crate::{Args, Command, CommandError, Reply, Session, Spec, explain};

pub(super) struct Look;

impl Command for Look {
    fn spec(&self) -> Spec {
        Spec::new("look", "say all that is on a tile")
            .with_parameters("<col> <row>", &[2], "8 1")
            .ending_with_tile()
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        Ok(Reply::Text(explain::tile(session.game(), args.position(0, Position::BOARD_COLS)?)))
    }

    fn foresee(&self, args: &Args<'_>, _: &Session) -> Result<Option<Move>, CommandError> {
        args.position(0, Position::BOARD_COLS).map(|_| None)
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        let is_used = |at: &Position| session.game().objects_at(*at).next().is_some();
        super::complete_tile(typed, Position::board().filter(is_used))
    }
}
