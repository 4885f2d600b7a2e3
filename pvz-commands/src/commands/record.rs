use pvz_core::GameStatus;

use crate::{Args, Command, CommandError, Notice, Reply, Session, Spec};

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
        let record = session.record()?.unwrap_or(0);
        let mut lines = vec![format!("{} record is {record}", session.game().level())];
        if self.has_extras {
            lines.extend(session.record_lines()?);
            lines.extend(session.unranked_by().map(|help| Notice::Unranked(help).to_string()));
        }
        Ok(Reply::Text(lines))
    }
}
