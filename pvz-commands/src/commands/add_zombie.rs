use pvz_core::{Game, GameStatus, Move, Position};

use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct AddZombie {
    pub parameter: &'static str,
}

impl Command for AddZombie {
    fn spec(&self) -> Spec {
        Spec::new("addZombie", "add a zombie in position (col, row)")
            .basic("[a]dd[Z]ombie")
            .cheat()
            .with_aliases(&["az"])
            .with_parameters(&format!("{} <col> <row>", self.parameter), &[3], "sporty 8 1")
            .ending_with_tile()
            .with_brief("cheat: put a zombie on a free tile")
            .with_details("Name the zombie, or give its place in \"listZombies\", counted from 0.")
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        session.play(placing(args, session.game())?).map(|()| Reply::Board)
    }

    fn foresee(&self, args: &Args<'_>, session: &Session) -> Result<Option<Move>, CommandError> {
        placing(args, session.game()).map(Some)
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        super::complete_placing(typed, session.game().rules().zombies().kinds(), Position::board())
    }
}

fn placing(args: &Args<'_>, game: &Game) -> Result<Move, CommandError> {
    let (at, zombies) = (args.position(1, Position::BOARD_COLS)?, game.rules().zombies());
    let numbered = args.word(0).parse().ok().and_then(|index: usize| zombies.kinds().get(index));
    Ok(Move::AddZombie(numbered.map_or_else(|| args.kind(0, zombies), |kind| Ok(*kind))?, at))
}
