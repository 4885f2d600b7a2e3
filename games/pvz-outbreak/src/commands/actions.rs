use pvz_commands::{Args, Command, CommandError, Reply, Session, Spec, command_line};
use pvz_core::Move;

pub struct Actions;

impl Command for Actions {
    fn spec(&self) -> Spec {
        Spec::new("actions", "show what you can do right now").basic("actions")
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let offer = |legal: Move| match legal {
            Move::Plant(kind, _) => format!("  add {} <col> <row>", kind.word()),
            _ => format!("  {}", command_line(legal)),
        };
        let mut lines: Vec<String> = session.game().legal_moves().into_iter().map(offer).collect();
        lines.dedup();
        let heading = if lines.is_empty() { "The game is over." } else { "You can:" };
        lines.insert(0, heading.to_owned());
        Ok(Reply::Text(lines))
    }
}
