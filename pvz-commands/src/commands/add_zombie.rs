use pvz_core::{GameStatus, Move, Position};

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
        let at = args.position(1, Position::BOARD_COLS)?;
        let zombies = session.game().rules().zombies();
        let numbered =
            args.word(0).parse().ok().and_then(|index: usize| zombies.kinds().get(index));
        let kind = numbered.map_or_else(|| args.kind(0, zombies), |kind| Ok(*kind))?;
        session.play(Move::AddZombie(kind, at)).map(|()| Reply::Board)
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        super::complete_kind(typed, session.game().rules().zombies())
    }
}
