use pvz_core::{GameStatus, Move};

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
        super::add::plant(args, session, Move::CheatPlant)
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        super::complete_kind(typed, session.game().rules().plants())
    }
}
