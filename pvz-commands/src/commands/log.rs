use crate::{Args, Command, CommandError, Reply, Session, Spec, explain};

pub(super) struct Log {
    pub has_turns: bool,
}

impl Command for Log {
    fn spec(&self) -> Spec {
        let summary = if self.has_turns {
            "tell the last turn in full"
        } else {
            "tell the last cycle in full"
        };
        Spec::new("log", summary).suggested_for(&["history", "story"])
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let story = explain::story(&session.timeline().last_cycle());
        if story.is_empty() {
            return Ok(Reply::line("There is nothing to tell."));
        }
        Ok(Reply::Text(story.into_iter().map(|sentence| sentence.text).collect()))
    }
}
