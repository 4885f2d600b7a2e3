use pvz_commands::{Args, Command, CommandError, Reply, Session, Spec};
use pvz_core::{GameStatus, Move, Position};

/// The `addZombie` of 2026-27, which takes no number for a zombie, and no tile in column 8.
pub struct AddZombie {
    /// That of the command whose place it takes.
    pub usual: Spec,
}

impl Command for AddZombie {
    fn spec(&self) -> Spec {
        let spec = self.usual.clone().with_parameters("<zombie> <col> <row>", &[3], "sz 7 1");
        spec.with_details("Name the zombie, and a tile of the lawn.")
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let at = args.position(1, Position::LAWN_COLS)?;
        let kind = args.kind(0, session.game().rules().zombies())?;
        session.play(Move::AddZombie(kind, at)).map(|()| Reply::Board)
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        let kinds = session.game().rules().zombies().kinds().iter().filter(|_| typed.is_empty());
        kinds.map(|kind| kind.word().to_owned()).collect()
    }
}
