use crate::{Args, Command, CommandError, Reply, Session, Spec, explain};

pub(super) struct Scenarios;

impl Command for Scenarios {
    fn spec(&self) -> Spec {
        Spec::new("scenarios", "list the scenarios, with your stars")
            .housekeeping()
            .with_details("\"next <id>\" starts one.")
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let (listings, progress) = (session.rule_set().listings(), session.progress()?);
        Ok(Reply::Text(explain::scenarios_in_brief(listings, &progress)))
    }
}
