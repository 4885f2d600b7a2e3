use pvz_core::{Factory, Kind, Position};

use crate::{
    CommandError, ErrorKind,
    text::{closest, listed, nearest, quoted},
};

/// With more words than this to choose from, an error names only the nearest.
const MAX_LISTED: usize = 30;

/// The parameters of a command, whose number the registry has already checked.
#[derive(Clone, Debug)]
pub struct Args<'a> {
    text: &'a str,
    words: Vec<&'a str>,
    /// Whether the start of a word will do for it.
    pub(crate) takes_prefixes: bool,
}

impl<'a> Args<'a> {
    pub(crate) fn new(text: &'a str, takes_prefixes: bool) -> Self {
        Self { text: text.trim(), words: text.split_whitespace().collect(), takes_prefixes }
    }

    /// Reads a position at the end as the game prints one: `(3, 1)`, `(3,1)`, `3, 1` or `3,1`.
    pub(crate) fn with_printed_position(self) -> Self {
        let split = || {
            let bracketed = self.text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
            let (head, pair) = bracketed.unwrap_or(("", self.text));
            let (before, row) = pair.rsplit_once(',').or(bracketed.map(|_| ("", pair)))?;
            Some([head, before, row].into_iter().flat_map(str::split_whitespace).collect())
        };
        Self { words: split().unwrap_or_else(|| self.words.clone()), ..self }
    }

    /// The parameters, split at white space.
    pub fn words(&self) -> &[&'a str] {
        &self.words
    }

    /// The parameter at `index`, or `""`.
    pub fn word(&self, index: usize) -> &'a str {
        self.words.get(index).copied().unwrap_or("")
    }

    /// All that follows the command's name, less any quotes around it.
    pub fn text(&self) -> &'a str {
        let unquoted = |quote: char| self.text.strip_prefix(quote)?.strip_suffix(quote);
        unquoted('"').or_else(|| unquoted('\'')).unwrap_or(self.text)
    }

    /// The column at `index` and the row after it, as a tile in the first `cols` columns.
    ///
    /// # Errors
    ///
    /// If either is not a number in its range.
    pub fn position(&self, index: usize, cols: i8) -> Result<Position, CommandError> {
        let number = |index: usize, what: &str, count: i8| {
            let word = self.word(index);
            word.parse().ok().filter(|number| (0..count).contains(number)).ok_or_else(|| {
                let detail = format!("the {what} must be 0 to {}, not {}", count - 1, quoted(word));
                CommandError::new(ErrorKind::InvalidPosition, detail).about(index..index + 1)
            })
        };
        Ok(Position::new(number(index, "column", cols)?, number(index + 1, "row", Position::ROWS)?))
    }

    /// The parameter at `index`, if it is given, as a number of `things` from 1 to `most`.
    pub(crate) fn amount(
        &self,
        index: usize,
        things: &str,
        most: u32,
    ) -> Result<Option<u32>, CommandError> {
        let read = |word: &&str| {
            word.parse().ok().filter(|amount| (1..=most).contains(amount)).ok_or_else(|| {
                let detail = format!("the {things} must be 1 to {most}, not {}", quoted(word));
                CommandError::new(ErrorKind::InvalidCommand, detail).about(index..index + 1)
            })
        };
        self.words.get(index).map(read).transpose()
    }

    /// The kind that the parameter at `index` names, or the only one whose word starts with it.
    ///
    /// # Errors
    ///
    /// If `factory` has no such kind.
    pub fn kind(&self, index: usize, factory: &Factory) -> Result<&'static Kind, CommandError> {
        self.kind_among(index, factory.kinds())
    }

    pub(crate) fn kind_among(
        &self,
        index: usize,
        kinds: &[&'static Kind],
    ) -> Result<&'static Kind, CommandError> {
        let word = self.word(index);
        let is_allowed = |kind: &&Kind| self.takes_prefixes || kind.answers_to(word);
        let detail = match &kinds_named(word, kinds.iter().copied().filter(is_allowed))[..] {
            [kind] => return Ok(kind),
            [] => unknown_word(word, kinds.iter().map(|kind| kind.word())),
            many => {
                format!(
                    "{} could be {}",
                    quoted(word),
                    listed(many.iter().map(|it| it.word()), "or")
                )
            }
        };
        Err(CommandError::new(ErrorKind::InvalidObject, detail).about(index..index + 1))
    }
}

/// The first of `kinds` that answers to `word`, or else all whose word starts with it.
pub(crate) fn kinds_named(
    word: &str,
    kinds: impl Iterator<Item = &'static Kind> + Clone,
) -> Vec<&'static Kind> {
    match kinds.clone().find(|kind| kind.answers_to(word)) {
        Some(kind) => vec![kind],
        None => kinds.filter(|kind| is_prefix(word, kind.word())).collect(),
    }
}

pub(crate) fn is_prefix(typed: &str, word: &str) -> bool {
    !typed.is_empty() && word.get(..typed.len()).is_some_and(|it| it.eq_ignore_ascii_case(typed))
}

/// Says that `typed` is not among `known`, and what was probably meant.
///
/// ```
/// let advice = pvz_commands::unknown_word("pae", ["pea", "nut"].into_iter());
/// assert_eq!(advice, r#""pae"; did you mean "pea"?"#);
/// ```
pub fn unknown_word<'a>(typed: &str, known: impl Iterator<Item = &'a str> + Clone) -> String {
    let (all, shown) = (Vec::from_iter(known.clone()), quoted(typed));
    let is_long = all.len() > MAX_LISTED;
    let near = if is_long { nearest(typed, known) } else { Vec::from_iter(closest(typed, known)) };
    match all[..] {
        _ if !near.is_empty() => {
            format!("{shown}; did you mean {}?", listed(near.into_iter().map(quoted), "or"))
        }
        [only] => format!("there is no {shown} here, only {}", quoted(only)),
        [_, ..] if !is_long => format!("{shown} is not {}", listed(&all, "or")),
        _ => format!("there is no {shown}, and nothing like it"),
    }
}
