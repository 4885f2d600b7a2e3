use pvz_core::{Choice, Game, Move, Order, Position};

use crate::{
    Args, Command, CommandError, ErrorKind, Reply, Session, Spec,
    args::{is_prefix, unknown_word},
    command_line,
};

/// The numbers of words that a choice may have.
const WORD_COUNTS: &[usize] = &[1, 2, 3, 4, 5, 6, 7, 8];

/// The command for one of the orders that the rules add.
pub(super) struct GiveOrder(pub &'static Order);

impl Command for GiveOrder {
    fn spec(&self) -> Spec {
        let spec = Spec::new(self.0.name(), self.0.about()).basic(self.0.name()).moving();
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
        let chosen = self.chosen(args, session.game())?;
        session.play(chosen).map(|()| Reply::Board).map_err(|error| match error.kind() {
            ErrorKind::Impossible => error.headed(format!("Cannot {}", command_line(chosen))),
            _ => error,
        })
    }

    fn foresee(&self, args: &Args<'_>, session: &Session) -> Result<Option<Move>, CommandError> {
        self.chosen(args, session.game()).map(Some)
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        let rest = |choice: &Choice| Some(words_after(*choice, typed)?.join(" "));
        let choices = self.0.choices_in(session.game());
        choices.iter().filter_map(rest).filter(|rest| !rest.is_empty()).collect()
    }
}

/// The words of `choice` after those that `typed` is the start of. A number is never cut short.
fn words_after(choice: Choice, typed: &[&str]) -> Option<Vec<String>> {
    let text = choice.to_string();
    let mut words = text.split_whitespace();
    let fits = |typed: &str, word: &str| {
        typed == word || (typed.starts_with(char::is_alphabetic) && is_prefix(typed, word))
    };
    let all_fit = typed.iter().all(|typed| words.next().is_some_and(|word| fits(typed, word)));
    all_fit.then(|| words.map(str::to_owned).collect())
}

impl GiveOrder {
    /// The choice that the parameters name, or the only one that they are the start of.
    fn chosen(&self, args: &Args<'_>, game: &Game) -> Result<Move, CommandError> {
        let typed = args.words().join(" ");
        if let Some(chosen) = self.0.with_in(game, &typed) {
            return Ok(chosen);
        }
        let choices = self.0.choices_in(game);
        let is_meant =
            |it: &&Choice| words_after(**it, args.words()).is_some_and(|it| it.is_empty());
        match Vec::from_iter(choices.iter().filter(is_meant))[..] {
            [only] if args.takes_prefixes => Ok(Move::Order(self.0, *only)),
            _ => Err(self.unknown_choice(args, &typed, &choices)),
        }
    }

    fn unknown_choice(&self, args: &Args<'_>, typed: &str, choices: &[Choice]) -> CommandError {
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
            )
            .about(0..args.words().len()),
        }
    }
}
