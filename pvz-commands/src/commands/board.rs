use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct Board;

impl Command for Board {
    fn spec(&self) -> Spec {
        Spec::new("board", "draw the board again").suggested_for(&["show", "clear", "redraw"])
    }

    fn execute(&self, _: &Args<'_>, _: &mut Session) -> Result<Reply, CommandError> {
        Ok(Reply::Board)
    }
}
