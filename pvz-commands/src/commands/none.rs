use pvz_core::Move;

use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct Pass {
    pub has_turns: bool,
}

impl Command for Pass {
    fn spec(&self) -> Spec {
        let spec = Spec::new("none", "skip user action for this cycle")
            .basic("[n]one | \"\"")
            .moving()
            .with_aliases(&["n", ""])
            .with_brief("pass one cycle, as an empty line does")
            .with_key(' ');
        if !self.has_turns {
            return spec;
        }
        Spec { summary: "end the turn", ..spec }
            .with_aliases(&["n", "", "go"])
            .with_brief("end the turn, as \"go\" or an empty line does")
            .suggested_for(&["end", "pass"])
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        if let Some(caution) = session.caution_before_losing() {
            return Ok(caution);
        }
        session.play(Move::Wait).map(|()| Reply::Board)
    }

    fn foresee(&self, _: &Args<'_>, _: &Session) -> Result<Option<Move>, CommandError> {
        Ok(Some(Move::Wait))
    }
}
