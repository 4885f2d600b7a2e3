use crate::{Args, Command, CommandError, ErrorKind, Reply, Session, Spec, command_line};

pub(super) struct Undo;

impl Command for Undo {
    fn spec(&self) -> Spec {
        Spec::new("undo", "take back your last move")
            .with_key('u')
            .with_details("It goes back to any depth. A game that uses it sets no record.")
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        take_back(session)
    }
}

pub(crate) fn take_back(session: &mut Session) -> Result<Reply, CommandError> {
    let chosen = session
        .undo()
        .ok_or_else(|| CommandError::new(ErrorKind::Impossible, "there is no move to undo"))?;
    session.inform(format!("Undid \"{}\".", command_line(chosen)));
    Ok(Reply::Board)
}
