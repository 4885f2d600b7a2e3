use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct Exit {
    pub has_extras: bool,
}

impl Command for Exit {
    fn spec(&self) -> Spec {
        Spec { has_weak_aliases: true, ..Spec::new("exit", "terminate the program") }
            .basic("[e]xit")
            .housekeeping()
            .with_aliases(if self.has_extras { &["e", "q", "quit"] } else { &["e"] })
            .suggested_for(&["q", "quit", "bye"])
            .with_brief("leave the game")
            .with_key('q')
    }

    fn execute(&self, _: &Args<'_>, _: &mut Session) -> Result<Reply, CommandError> {
        Ok(Reply::Exit)
    }
}
