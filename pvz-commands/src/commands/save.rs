use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct Save;

impl Command for Save {
    fn spec(&self) -> Spec {
        Spec::new("save", "write the game to a file")
            .housekeeping()
            .with_file("game.json")
            .with_details("It replaces a save that could be loaded, and no other file.")
            .with_key('s')
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        session.save(args.text())?;
        Ok(Reply::line(format!("Saved to {}.", args.text())))
    }
}
