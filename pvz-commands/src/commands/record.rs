use pvz_core::GameStatus;

use crate::{Args, Command, CommandError, ErrorKind, Notice, Reply, Session, Spec};

pub(super) struct Record {
    pub has_extras: bool,
}

impl Command for Record {
    fn spec(&self) -> Spec {
        let spec = if self.has_extras {
            Spec::new("record", "show the records")
                .with_details("A win sets one, unless the game used a cheat, an undo or a hint.")
        } else {
            Spec::new("record", "show record of the current level").basic("Rec[o]rd")
        };
        spec.housekeeping().with_aliases(&["o"])
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let own = session.record().map(|it| it.unwrap_or(0));
        let own = own.map(|record| format!("{} record is {record}", session.game().level()));
        if !self.has_extras || own.as_ref().is_err_and(|it| it.kind() == ErrorKind::NoFiles) {
            return own.map(Reply::line);
        }
        // One damaged file does not hide the others.
        let (profile, mut lines) = (session.profile(), Vec::from_iter(own));
        lines.extend(profile.lines(
            session.rule_sets(),
            session.rule_set().name(),
            session.today(),
        ));
        lines.extend(profile.damage.iter().map(|damage| damage.error.to_string()));
        lines.extend(session.unranked_by().map(|help| Notice::Unranked(help).to_string()));
        Ok(Reply::Text(lines))
    }
}
