use crate::{Args, Command, CommandError, Reply, Session, Spec};

const ALL: &str = "all";

pub(super) struct Help {
    pub has_extras: bool,
}

impl Command for Help {
    fn spec(&self) -> Spec {
        let spec = Spec::new("help", "print this help message")
            .basic("[h]elp")
            .with_aliases(&["h"])
            .suggested_for(&["?"])
            .with_key('?');
        if self.has_extras {
            spec.with_parameters("", &[0, 1], "catch")
                .with_brief("this list; help <command> explains one")
                .with_details("\"help all\" lists the extras too, where \"help\" leaves them out.")
        } else {
            spec
        }
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let registry = session.rule_set().registry();
        match args.words() {
            [name] if !name.eq_ignore_ascii_case(ALL) => {
                Ok(Reply::Usage(Box::new(registry.find(name)?.clone())))
            }
            words => Ok(Reply::Help {
                commands: registry.specs().cloned().collect(),
                with_extras: !words.is_empty(),
            }),
        }
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        let names = session.rule_set().registry().specs().map(|spec| spec.name).chain([ALL]);
        names.filter(|_| self.has_extras && typed.is_empty()).map(str::to_owned).collect()
    }
}
