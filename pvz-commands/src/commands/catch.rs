use pvz_core::{GameStatus, Move, Position};

use crate::{Args, Command, CommandError, ErrorKind, Reply, Session, Spec, registry::usage_error};

const SETTING: &str = "catch";
const AUTO: &str = "auto";
const OFF: &str = "off";

pub(super) struct Catch {
    pub has_extras: bool,
}

impl Command for Catch {
    fn spec(&self) -> Spec {
        // The misspelling is part of the transcript format.
        let spec = Spec::new("catch", "catch a sun, if posible, in position (col, row)")
            .basic("[C]atch")
            .with_aliases(&["c"])
            .suggested_for(&["collect", "take"]);
        if self.has_extras {
            spec.with_parameters("<col> <row>", &[1, 2], "3 0")
                .with_brief("take a tile's suns; or catch auto, catch off")
                .with_details(
                    "Each sun is worth 10 suncoins. It takes no time, but works once a cycle. \
                     \"catch auto\" makes the best catch of each new cycle; \"catch off\" ends that.",
                )
        } else {
            spec.with_parameters("<col> <row>", &[2], "3 0").with_brief("take a tile's suns")
        }
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        match args.words() {
            [word] if word.eq_ignore_ascii_case(AUTO) => {
                session.set_setting(SETTING, AUTO);
                Ok(Reply::line("Auto-catch is on, from the next cycle."))
            }
            [word] if word.eq_ignore_ascii_case(OFF) => {
                session.set_setting(SETTING, "");
                Ok(Reply::line("Auto-catch is off."))
            }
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
            candidates.push(if is_automatic(session) { OFF } else { AUTO }.to_owned());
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

fn is_automatic(session: &Session) -> bool {
    session.setting(SETTING) == Some(AUTO)
}
