use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct Load;

impl Command for Load {
    fn spec(&self) -> Spec {
        Spec::new("load", "go on with a saved game")
            .housekeeping()
            .with_file("game.json")
            .with_details("The save brings its own rule set, level and seed.")
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let saved = session.read_save(args.text(), false)?;
        if let Some(caution) = session.caution_before_loading(&saved) {
            return Ok(Reply::Caution(format!("That game has gone further since. {caution}")));
        }
        session.inform(format!("Loaded {}.", args.text()));
        session.load(saved);
        Ok(Reply::NewGame)
    }
}
