use pvz_core::{GameStatus, Move};

use crate::{Args, Command, CommandError, ErrorKind, Reply, Session, Spec};

pub(super) struct NextRank;

impl Command for NextRank {
    fn spec(&self) -> Spec {
        Spec::new("next", "after a win, go on to the next rank")
            .housekeeping()
            .with_details("It starts a run at the same level, on a fresh seed.")
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let rank = next_rank(session)?;
        session.restart_at(session.game().level(), session.fresh_seed(), rank);
        Ok(Reply::NewGame)
    }

    fn foresee(&self, _: &Args<'_>, session: &Session) -> Result<Option<Move>, CommandError> {
        next_rank(session).map(|_| None)
    }
}

fn next_rank(session: &Session) -> Result<u8, CommandError> {
    let why = if session.rank() == session.rule_set().ranks()?.highest() {
        "there is no higher rank"
    } else {
        "this run is not won"
    };
    let refusal = || format!("{why}; \"new\" starts another run");
    session.next_rank().ok_or_else(|| CommandError::new(ErrorKind::Impossible, refusal()))
}
