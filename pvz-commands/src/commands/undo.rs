use pvz_core::Move;

use crate::{Args, Assistance, Command, CommandError, ErrorKind, Reply, Session, Spec};

pub(super) const MAX_MOVES: u32 = 1_000_000;

pub(super) struct Undo {
    pub has_turns: bool,
}

impl Command for Undo {
    fn spec(&self) -> Spec {
        Spec { has_weak_aliases: true, ..Spec::new("undo", "take back your last move") }
            .with_aliases(&["u"])
            .with_parameters("[<moves>]", &[0, 1], "3")
            .with_key('u')
            .with_details(if self.has_turns {
                "It is free within a turn. Going back past a turn's end counts as assistance."
            } else {
                "It goes back to any depth. A game that uses it sets no record."
            })
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        take_back(session, args.amount(0, "moves", MAX_MOVES)?.unwrap_or(1))
    }

    fn foresee(&self, args: &Args<'_>, _: &Session) -> Result<Option<Move>, CommandError> {
        args.amount(0, "moves", MAX_MOVES).map(|_| None)
    }
}

pub(crate) fn take_back(session: &mut Session, most: u32) -> Result<Reply, CommandError> {
    if session.minds_undo(most as usize)
        && let Some(caution) = session.caution(Assistance::Undo)
    {
        return Ok(Reply::Caution(caution));
    }
    let undone = session.undo(most as usize);
    report(session, &undone, "undo", "Undid")
}

/// Tells of the moves that were undone or redone, or refuses if there were none.
pub(super) fn report(
    session: &mut Session,
    moves: &[Move],
    verb: &str,
    past: &str,
) -> Result<Reply, CommandError> {
    match moves {
        [] => {
            return Err(CommandError::new(
                ErrorKind::Impossible,
                format!("there is no move to {verb}"),
            ));
        }
        [only] => session.inform(format!("{past} \"{}\".", session.name_move(*only))),
        many => session.inform(format!("{past} {} moves.", many.len())),
    }
    Ok(Reply::Board)
}
