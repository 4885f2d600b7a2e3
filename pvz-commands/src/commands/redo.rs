use crate::{Args, Command, CommandError, ErrorKind, Reply, Session, Spec, command_line};

pub(super) struct Redo;

impl Command for Redo {
    fn spec(&self) -> Spec {
        Spec::new("redo", "make an undone move again").with_key('r')
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let chosen = session
            .redo()
            .ok_or_else(|| CommandError::new(ErrorKind::Impossible, "there is no move to redo"))?;
        session.inform(format!("Redid \"{}\".", command_line(chosen)));
        Ok(Reply::Board)
    }
}
