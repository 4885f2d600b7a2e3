use pvz_core::{Move, Order};

use crate::{Args, Command, CommandError, ErrorKind, Reply, Session, Spec, args::unknown_word};

/// The command for one of the orders that the rules add.
pub(super) struct GiveOrder(pub &'static Order);

impl Command for GiveOrder {
    fn spec(&self) -> Spec {
        let spec = Spec::new(self.0.name(), self.0.about()).basic(self.0.name());
        let spec = Spec { has_weak_aliases: true, ..spec.with_aliases(self.0.short_forms()) };
        match (self.0.parameter(), self.0.choices()) {
            ("", _) | (_, []) => spec,
            (name, [first, ..]) => spec.with_parameters(&format!("<{name}>"), &[1], first.word()),
        }
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let chosen = self.0.with(args.word(0)).ok_or_else(|| {
            let known = self.0.choices().iter().map(|choice| choice.word());
            CommandError::new(ErrorKind::InvalidCommand, unknown_word(args.word(0), known))
        })?;
        session.play(chosen).map(|()| Reply::Board).map_err(|error| match error.kind() {
            ErrorKind::Impossible => {
                error.headed(format!("Cannot {}", crate::command_line(chosen)))
            }
            _ => error,
        })
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        let choices =
            self.0.choices().iter().filter(|it| typed.is_empty() && !it.word().is_empty());
        let allowed = choices.filter(|it| session.game().check(Move::Order(self.0, **it)).is_ok());
        allowed.map(|choice| choice.word().to_owned()).collect()
    }
}
