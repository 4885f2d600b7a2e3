use pvz_core::{GameStatus, Kind, Move, Position};

use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct Add {
    pub has_turns: bool,
}

impl Command for Add {
    fn spec(&self) -> Spec {
        Spec::new("add", "add a plant in position (col, row)")
            .basic("[a]dd")
            .with_aliases(&["a"])
            .suggested_for(&["plant", "buy", "put"])
            .with_parameters("<plant> <col> <row>", &[3], "sunflower 0 2")
            .ending_with_tile()
            .with_brief("buy a plant for a free tile")
            .with_details(if self.has_turns {
                "It takes no time. \"list\" shows the plants and their costs."
            } else {
                "It takes a cycle. \"list\" shows the plants and their costs."
            })
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        plant(args, session, Move::Plant)
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        super::complete_kind(typed, session.game().rules().plants())
    }
}

/// Reads `<plant> <col> <row>` and plays the move that `planting` makes of them.
pub(super) fn plant(
    args: &Args<'_>,
    session: &mut Session,
    planting: fn(&'static Kind, Position) -> Move,
) -> Result<Reply, CommandError> {
    let at = args.position(1, Position::LAWN_COLS)?;
    let kind = args.kind(0, session.game().rules().plants())?;
    session.play(planting(kind, at)).map(|()| Reply::Board)
}
