use pvz_core::{Game, GameStatus, Move, Position, Refusal};

use crate::{Args, Command, CommandError, ErrorKind, Reply, Session, Spec, registry::usage_error};

pub(crate) const NAME: &str = "catch";
const SETTING: &str = "catch";
const AUTO: &str = "auto";
const BEST: &str = "best";
const OFF: &str = "off";

pub(super) struct Catch {
    pub has_extras: bool,
}

impl Command for Catch {
    fn spec(&self) -> Spec {
        // The misspelling is part of the transcript format.
        let spec = Spec::new(NAME, "catch a sun, if posible, in position (col, row)")
            .basic("[C]atch")
            .moving()
            .with_aliases(&["c"])
            .suggested_for(&["collect", "take"]);
        if self.has_extras {
            spec.with_parameters("<col> <row>", &[1, 2], "3 0")
                .ending_with_tile()
                .with_brief("take a tile's suns; or catch best, auto, off")
                .or_try("\"catch best\" picks the tile, and \"catch auto\" does so in each cycle")
                .with_details(
                    "Each sun is worth 10 suncoins. It takes no time, but works once a cycle. \
                     \"catch best\" takes the richest tile. \"catch auto\" does so in each new \
                     cycle, until \"catch off\".",
                )
        } else {
            spec.with_parameters("<col> <row>", &[2], "3 0")
                .ending_with_tile()
                .with_brief("take a tile's suns")
        }
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        if let Some(chosen) = self.foresee(args, session)? {
            return session.play(chosen).map(|()| Reply::Board);
        }
        let is_on = args.word(0).eq_ignore_ascii_case(AUTO);
        set_automatic(session, is_on);
        Ok(Reply::line(if is_on {
            "Auto-catch is on, from the next cycle."
        } else {
            "Auto-catch is off."
        }))
    }

    fn foresee(&self, args: &Args<'_>, session: &Session) -> Result<Option<Move>, CommandError> {
        let lacking = || usage_error(ErrorKind::MissingParameters, &self.spec());
        match args.words() {
            [word] if [AUTO, OFF].iter().any(|it| word.eq_ignore_ascii_case(it)) => Ok(None),
            [word] if word.eq_ignore_ascii_case(BEST) => best_catch(session.game()).map(Some),
            [word] if word.starts_with(char::is_alphabetic) => Err(lacking().about(0..1)),
            [_] => Err(lacking()),
            _ => Ok(Some(Move::Catch(args.position(0, Position::LAWN_COLS)?))),
        }
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        let has_sun = |at: &Position| {
            session.game().objects_at(*at).any(|object| object.kind().catch_value().is_some())
        };
        let mut candidates = super::complete_tile(typed, Position::lawn().filter(has_sun));
        if self.has_extras && typed.is_empty() {
            candidates
                .extend([BEST, if is_automatic(session) { OFF } else { AUTO }].map(str::to_owned));
        }
        candidates
    }

    fn new_cycle_started(&self, session: &mut Session) {
        if is_automatic(session)
            && let Some(at) = session.game().best_catch()
        {
            let caught = session.play(Move::Catch(at));
            debug_assert!(caught.is_ok(), "the best catch is a legal one");
        }
    }
}

fn best_catch(game: &Game) -> Result<Move, CommandError> {
    game.check(Move::Wait)?;
    match game.best_catch() {
        Some(at) => Ok(Move::Catch(at)),
        None if game.has_caught() => Err(Refusal::AlreadyCaught.into()),
        None => Err(CommandError::new(ErrorKind::NoSun, "there is nothing to catch").about(0..1)),
    }
}

pub(super) fn set_automatic(session: &mut Session, is_on: bool) {
    session.set_setting(SETTING, if is_on { AUTO } else { "" });
}

pub(crate) fn is_automatic(session: &Session) -> bool {
    session.setting(SETTING) == Some(AUTO)
}
