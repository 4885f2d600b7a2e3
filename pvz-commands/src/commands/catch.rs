use pvz_core::{GameStatus, Move, Position, Refusal};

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
        match args.words() {
            [word] if word.eq_ignore_ascii_case(AUTO) => {
                set_automatic(session, true);
                Ok(Reply::line("Auto-catch is on, from the next cycle."))
            }
            [word] if word.eq_ignore_ascii_case(OFF) => {
                set_automatic(session, false);
                Ok(Reply::line("Auto-catch is off."))
            }
            [word] if word.eq_ignore_ascii_case(BEST) => catch_best(session),
            [_] => Err(usage_error(ErrorKind::MissingParameters, &self.spec())),
            _ => {
                let at = args.position(0, Position::LAWN_COLS)?;
                session.play(Move::Catch(at)).map(|()| Reply::Board)
            }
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

fn catch_best(session: &mut Session) -> Result<Reply, CommandError> {
    let game = session.game();
    game.check(Move::Wait)?;
    match game.best_catch() {
        Some(at) => session.play(Move::Catch(at)).map(|()| Reply::Board),
        None if game.has_caught() => Err(Refusal::AlreadyCaught.into()),
        None => Err(CommandError::new(ErrorKind::NoSun, "there is nothing to catch")),
    }
}

pub(super) fn set_automatic(session: &mut Session, is_on: bool) {
    session.set_setting(SETTING, if is_on { AUTO } else { "" });
}

pub(crate) fn is_automatic(session: &Session) -> bool {
    session.setting(SETTING) == Some(AUTO)
}
