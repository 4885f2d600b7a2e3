use pvz_core::{Choice, Move, Order, Position};

use crate::{
    Args, Command, CommandError, ErrorKind, Reply, Session, Spec, args::unknown_word, command_line,
};

/// The numbers of words that a choice may have.
const WORD_COUNTS: &[usize] = &[1, 2, 3, 4, 5, 6, 7, 8];

/// The command for one of the orders that the rules add.
pub(super) struct GiveOrder(pub &'static Order);

impl Command for GiveOrder {
    fn spec(&self) -> Spec {
        let spec = Spec::new(self.0.name(), self.0.about()).basic(self.0.name());
        let spec = Spec { has_weak_aliases: true, ..spec.with_aliases(self.0.short_forms()) };
        let names = self.0.parameter().split_whitespace();
        let shown: Vec<String> = names.map(|name| format!("<{name}>")).collect();
        if shown.is_empty() {
            return spec;
        }
        let texts: Vec<String> = self.0.choices().iter().map(Choice::to_string).collect();
        let lengths =
            texts.iter().map(|text| text.split_whitespace().count().clamp(1, WORD_COUNTS.len()));
        let (fewest, most) =
            (lengths.clone().min().unwrap_or(1), lengths.max().unwrap_or(WORD_COUNTS.len()));
        let example = texts.first().map_or("", String::as_str);
        let takes_tile = self.0.choices().iter().any(|choice| choice.tile().is_some());
        let spec = if takes_tile { spec.ending_with_tile() } else { spec };
        spec.with_parameters(&shown.join(" "), &WORD_COUNTS[fewest - 1..most], example)
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let typed = args.words().join(" ");
        let Some(chosen) = self.0.with_in(session.game(), &typed) else {
            return Err(self.unknown_choice(args, &typed, session));
        };
        session.play(chosen).map(|()| Reply::Board).map_err(|error| match error.kind() {
            ErrorKind::Impossible => error.headed(format!("Cannot {}", command_line(chosen))),
            _ => error,
        })
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        let game = session.game();
        let so_far: String = typed.iter().map(|word| word.to_lowercase() + " ").collect();
        let rest = |choice: &Choice| Some(choice.to_string().strip_prefix(&so_far)?.to_owned());
        let choices = self.0.choices_in(game);
        let allowed = choices.iter().filter(|it| game.check(Move::Order(self.0, **it)).is_ok());
        allowed.filter_map(rest).filter(|rest| !rest.is_empty()).collect()
    }
}

impl GiveOrder {
    fn unknown_choice(&self, args: &Args<'_>, typed: &str, session: &Session) -> CommandError {
        let choices = self.0.choices_in(session.game());
        let known: Vec<String> = choices.iter().map(Choice::to_string).collect();
        match (choices.first(), args.position(0, Position::LAWN_COLS)) {
            (None, _) => CommandError::new(
                ErrorKind::Impossible,
                format!("there is nothing to {} now", self.0.name()),
            ),
            (Some(Choice::Tile(_)), Err(error)) => error,
            _ => CommandError::new(
                ErrorKind::InvalidCommand,
                unknown_word(typed, known.iter().map(String::as_str)),
            ),
        }
    }
}
