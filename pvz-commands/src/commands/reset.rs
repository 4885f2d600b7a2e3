use pvz_core::{GameStatus, Level, Move, UnknownLevel};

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
            .housekeeping()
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
        let (level, seed, rank) = match *args.words() {
            [_, _] => (level(args)?, seed(args, 1)?, 0),
            _ => (session.game().level(), session.game().seed(), session.rank()),
        };
        session.restart_at(level, seed, rank);
        Ok(Reply::NewGame)
    }

    fn foresee(&self, args: &Args<'_>, _: &Session) -> Result<Option<Move>, CommandError> {
        if args.words().is_empty() {
            Ok(None)
        } else {
            level(args).and(seed(args, 1)).map(|_| None)
        }
    }

    fn complete(&self, typed: &[&str], _: &Session) -> Vec<String> {
        complete_level(typed)
    }
}

/// The first parameter, as a level.
pub(super) fn level(args: &Args<'_>) -> Result<Level, CommandError> {
    args.word(0).parse().map_err(|error: UnknownLevel| invalid(&error.to_string(), args, 0))
}

pub(super) fn seed(args: &Args<'_>, index: usize) -> Result<i64, CommandError> {
    args.word(index).parse().map_err(|_| invalid("a seed is a signed 64-bit number", args, index))
}

pub(super) fn complete_level(typed: &[&str]) -> Vec<String> {
    let levels = Level::ALL.iter().filter(|_| typed.is_empty());
    levels.map(|level| level.name().to_lowercase()).collect()
}

fn invalid(what: &str, args: &Args<'_>, index: usize) -> CommandError {
    let detail = format!("{what}, not {}", quoted(args.word(index)));
    CommandError::new(ErrorKind::InvalidCommand, detail).about(index..index + 1)
}
