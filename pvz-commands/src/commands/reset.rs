use pvz_core::{GameStatus, Level};

use crate::{Args, Command, CommandError, ErrorKind, Reply, Session, Spec, text::quoted};

pub(super) struct Reset;

impl Command for Reset {
    fn spec(&self) -> Spec {
        let summary = "start a new game (if level and seed are both provided, \
                       they are used to initialize the game)";
        Spec::new("reset", summary)
            .basic("[r]eset")
            .with_aliases(&["r"])
            .suggested_for(&["new", "restart"])
            .with_parameters("[<level> <seed>]", &[0, 2], "hard 37")
            .with_brief("start a new game")
            .with_details(
                "Alone, it keeps the level and seed. The levels are EASY, HARD and INSANE.",
            )
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let invalid = |what: String, word: &str| {
            CommandError::new(ErrorKind::InvalidCommand, format!("{what}, not {}", quoted(word)))
        };
        let (level, seed) = match *args.words() {
            [level, seed] => (
                level.parse::<Level>().map_err(|error| invalid(error.to_string(), level))?,
                seed.parse()
                    .map_err(|_| invalid("a seed is a signed 64-bit number".into(), seed))?,
            ),
            _ => (session.game().level(), session.game().seed()),
        };
        session.restart(session.rule_set().clone(), level, seed);
        Ok(Reply::NewGame)
    }

    fn complete(&self, typed: &[&str], _: &Session) -> Vec<String> {
        let levels = Level::ALL.iter().filter(|_| typed.is_empty());
        levels.map(|level| level.name().to_lowercase()).collect()
    }
}
