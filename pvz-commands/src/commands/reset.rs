use pvz_core::{GameStatus, Level, UnknownLevel};

use crate::{Args, Command, CommandError, ErrorKind, Reply, Session, Spec, text::quoted};

pub(super) struct Reset {
    pub has_extras: bool,
}

impl Command for Reset {
    fn spec(&self) -> Spec {
        let summary = "start a new game (if level and seed are both provided, \
                       they are used to initialize the game)";
        let spec = Spec::new("reset", summary)
            .basic("[r]eset")
            .with_aliases(&["r"])
            .suggested_for(&["new", "restart"])
            .with_parameters("[<level> <seed>]", &[0, 2], "hard 37")
            .with_brief("start a new game")
            .with_details(
                "Alone, it keeps the level and seed. The levels are EASY, HARD and INSANE.",
            );
        if self.has_extras {
            spec.with_brief("start this game again").or_try("\"new [<level>]\" draws a seed")
        } else {
            spec
        }
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let (level, seed) = match *args.words() {
            [first, second] => (level(first)?, seed(second)?),
            _ => (session.game().level(), session.game().seed()),
        };
        session.restart(session.rule_set().clone(), level, seed);
        Ok(Reply::NewGame)
    }

    fn complete(&self, typed: &[&str], _: &Session) -> Vec<String> {
        complete_level(typed)
    }
}

pub(super) fn level(word: &str) -> Result<Level, CommandError> {
    word.parse().map_err(|error: UnknownLevel| invalid(&error.to_string(), word))
}

pub(super) fn seed(word: &str) -> Result<i64, CommandError> {
    word.parse().map_err(|_| invalid("a seed is a signed 64-bit number", word))
}

pub(super) fn complete_level(typed: &[&str]) -> Vec<String> {
    let levels = Level::ALL.iter().filter(|_| typed.is_empty());
    levels.map(|level| level.name().to_lowercase()).collect()
}

fn invalid(what: &str, word: &str) -> CommandError {
    CommandError::new(ErrorKind::InvalidCommand, format!("{what}, not {}", quoted(word)))
}
