use pvz_core::Move;

use super::info;
use crate::{Args, Command, CommandError, Reply, Session, Spec};

const ALL: &str = "all";

pub(super) struct Help {
    pub has_extras: bool,
}

impl Command for Help {
    fn spec(&self) -> Spec {
        let spec = Spec::new("help", "print this help message")
            .basic("[h]elp")
            .housekeeping()
            .with_aliases(&["h"])
            .suggested_for(&["?"])
            .with_key('?');
        if self.has_extras {
            spec.with_aliases(&["h", "?"])
                .with_parameters("", &[0, 1], "catch")
                .with_brief("this list; or help <command>, help <plant>")
                .with_details("\"help all\" lists the extras too, where \"help\" leaves them out.")
        } else {
            spec
        }
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        answer(args, session)
    }

    fn foresee(&self, args: &Args<'_>, session: &Session) -> Result<Option<Move>, CommandError> {
        answer(args, session).map(|_| None)
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        if !self.has_extras || !typed.is_empty() {
            return Vec::new();
        }
        let names = session.rule_set().registry().specs().map(|spec| spec.name).chain([ALL]);
        names.map(str::to_owned).chain(info::subjects(session.game())).collect()
    }
}

fn answer(args: &Args<'_>, session: &Session) -> Result<Reply, CommandError> {
    let registry = session.rule_set().registry();
    match args.words() {
        [name] if !name.eq_ignore_ascii_case(ALL) => match registry.find(name) {
            Ok(spec) => Ok(Reply::Usage(Box::new(spec.clone()))),
            Err(error) => info::explained(session.game(), name)
                .map(Reply::Text)
                .ok_or_else(|| error.about(0..1)),
        },
        words => Ok(Reply::Help {
            commands: registry.by_need().into_iter().cloned().collect(),
            with_extras: !words.is_empty(),
        }),
    }
}
