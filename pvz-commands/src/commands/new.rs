use pvz_core::{GameStatus, Level};

use super::{catch, reset};
use crate::{Args, Command, CommandError, Reply, Session, Spec};

pub(super) struct New;

impl Command for New {
    fn spec(&self) -> Spec {
        Spec::new("new", "start another game, on a fresh seed")
            .with_parameters("[<level>] [<seed>]", &[0, 1, 2], "hard")
            .with_details("It keeps auto-catch, and the level unless you give one.")
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let is_seed = |word: &str| word.starts_with(|first: char| !first.is_alphabetic());
        let (level, seed) = match *args.words() {
            [level, seed] => (Some(level), Some(seed)),
            [seed] if is_seed(seed) => (None, Some(seed)),
            _ => (args.words().first().copied(), None),
        };
        let level: Level = level.map_or(Ok(session.game().level()), reset::level)?;
        let seed = seed.map_or_else(|| Ok(session.fresh_seed()), reset::seed)?;
        let catches = session.is_catching_automatically();
        session.restart(session.rule_set().clone(), level, seed);
        catch::set_automatic(session, catches);
        Ok(Reply::NewGame)
    }

    fn complete(&self, typed: &[&str], _: &Session) -> Vec<String> {
        reset::complete_level(typed)
    }
}
