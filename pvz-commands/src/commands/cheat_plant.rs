use pvz_core::{Game, GameStatus, Move, Position};

use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct CheatPlant;

impl Command for CheatPlant {
    fn spec(&self) -> Spec {
        Spec::new("cheatPlant", "add a plant in position (col, row) without consuming suncoins")
            .basic("[C]heat[P]lant")
            .cheat()
            .with_aliases(&["cp"])
            .with_parameters("<plant> <col> <row>", &[3], "peashooter 1 2")
            .ending_with_tile()
            .with_brief("cheat: plant for free")
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        session.play(planting(args, session.game())?).map(|()| Reply::Board)
    }

    fn foresee(&self, args: &Args<'_>, session: &Session) -> Result<Option<Move>, CommandError> {
        planting(args, session.game()).map(Some)
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        super::complete_placing(typed, session.game().rules().plants().kinds(), Position::lawn())
    }
}

fn planting(args: &Args<'_>, game: &Game) -> Result<Move, CommandError> {
    let at = args.position(1, Position::LAWN_COLS)?;
    Ok(Move::CheatPlant(args.kind(0, game.rules().plants())?, at))
}
