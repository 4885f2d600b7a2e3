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
        let saved = session.read_save(args.text())?;
        let help = session.assistance_in_going_back(&saved.timeline);
        if let Some(caution) = help.and_then(|help| session.caution(help)) {
            return Ok(Reply::line(format!(
                "That save is an earlier point of this game. {caution}"
            )));
        }
        session.load(saved);
        session.inform(format!("Loaded {}.", args.text()));
        Ok(Reply::NewGame)
    }
}
