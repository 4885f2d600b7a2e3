use pvz_core::{Game, GameStatus, Kind, Move, Position};

use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct Add {
    pub has_turns: bool,
}

impl Command for Add {
    fn spec(&self) -> Spec {
        Spec::new("add", "add a plant in position (col, row)")
            .basic("[a]dd")
            .moving()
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
        session.play(planting(args, session.game())?).map(|()| Reply::Board)
    }

    fn foresee(&self, args: &Args<'_>, session: &Session) -> Result<Option<Move>, CommandError> {
        planting(args, session.game()).map(Some)
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        super::complete_placing(typed, &hand(session.game()), Position::lawn())
    }
}

fn hand(game: &Game) -> Vec<&'static Kind> {
    game.outlook().packets.iter().map(|packet| packet.kind).collect()
}

/// Any plant can be named in full, for the game to say why it is not on sale.
fn planting(args: &Args<'_>, game: &Game) -> Result<Move, CommandError> {
    let at = args.position(1, Position::LAWN_COLS)?;
    let named = game.rules().plants().find(args.word(0));
    Ok(Move::Plant(named.map_or_else(|| args.kind_among(0, &hand(game)), Ok)?, at))
}
