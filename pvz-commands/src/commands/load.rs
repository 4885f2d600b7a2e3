use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct Load;

impl Command for Load {
    fn spec(&self) -> Spec {
        Spec::new("load", "go on with a saved game")
            .with_text("<file>", "game.json")
            .with_details("The save brings its own rule set, level and seed.")
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        session.load(args.text())?;
        session.inform(format!("Loaded {}.", args.text()));
        Ok(Reply::NewGame)
    }
}
