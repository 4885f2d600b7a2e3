use pvz_core::{GameStatus, Level, Move};

use super::{catch, reset};
use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct New;

impl Command for New {
    fn spec(&self) -> Spec {
        Spec::new("new", "start another game, on a fresh seed")
            .housekeeping()
            .with_parameters("[<level>] [<seed>]", &[0, 1, 2], "hard")
            .with_details("It keeps auto-catch, and the level unless you give one.")
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let (level, seed) = level_and_seed(args)?;
        let level = level.unwrap_or(session.game().level());
        // A seed names one run, which a friend may have played.
        let (seed, rank) =
            seed.map_or_else(|| (session.fresh_seed(), session.rank()), |it| (it, 0));
        let catches = session.is_catching_automatically();
        session.restart_at(level, seed, rank);
        catch::set_automatic(session, catches);
        Ok(Reply::NewGame)
    }

    fn foresee(&self, args: &Args<'_>, _: &Session) -> Result<Option<Move>, CommandError> {
        level_and_seed(args).map(|_| None)
    }

    fn complete(&self, typed: &[&str], _: &Session) -> Vec<String> {
        reset::complete_level(typed)
    }
}

fn level_and_seed(args: &Args<'_>) -> Result<(Option<Level>, Option<i64>), CommandError> {
    match *args.words() {
        [] => Ok((None, None)),
        [word] if word.starts_with(char::is_alphabetic) => Ok((Some(reset::level(args)?), None)),
        [_] => Ok((None, Some(reset::seed(args, 0)?))),
        _ => Ok((Some(reset::level(args)?), Some(reset::seed(args, 1)?))),
    }
}
