//! What can be told of a line while it is being typed. Nothing here runs a command.

mod completion;
mod foresight;
mod parts;

use std::ops::Range;

pub use completion::{Completion, completions};
use foresight::Foresight;
use pvz_core::{Game, GameStatus, Kind, Move};

use crate::{CommandError, Session, args::kinds_named, registry::Parsed};

/// A line that may be unfinished, word by word, and what would come of it.
///
/// ```
/// use pvz_commands::{Controller, Meaning, Prospect, RuleSet, TypedLine};
///
/// let controller = Controller::new(RuleSet::standard(), pvz_core::Level::Easy, 1);
/// let typed = TypedLine::read(controller.session(), "add tulip");
/// assert_eq!(typed.words, [(0..3, Meaning::Command), (4..9, Meaning::Refused)]);
/// assert!(matches!(typed.prospect, Prospect::Refused(_)));
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TypedLine {
    /// The bytes of each word, in order, up to the command that would be refused.
    pub words: Vec<(Range<usize>, Meaning)>,
    /// What would come of its last command, or of the first that would be refused.
    pub prospect: Prospect,
    /// The parameters that it still lacks, as they would follow it.
    pub lacking: Option<String>,
}

/// What a word of a [`TypedLine`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meaning {
    /// The name of a command.
    Command,
    /// The name of a kind.
    Kind(&'static Kind),
    /// A column or a row.
    Tile,
    /// The reason why the line would be refused.
    Refused,
    /// Anything else.
    Plain,
}

/// What would come of a [`TypedLine`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Prospect {
    /// Nothing can be told.
    #[default]
    Unknown,
    /// It is unfinished, and has named this kind.
    Naming(&'static Kind),
    /// It makes a move in this game, which has had the line's earlier moves and holds no real secret.
    Move(Box<Game>, Move),
    /// It would be refused, however it were finished.
    Refused(CommandError),
}

impl TypedLine {
    /// Reads `line` as it stands, with the cursor at its end.
    pub fn read(session: &Session, line: &str) -> Self {
        let (mut typed, mut foresight) = (Self::default(), Foresight::new(session));
        let parts = session.rule_set().parts_of(line);
        for (index, part) in parts.iter().enumerate().filter(|(_, part)| is_command(part)) {
            let is_last = index + 1 == parts.len();
            let verdict = foresight.judge(part);
            let refusal = match &verdict {
                Ok(_) => None,
                Err(_) if is_last => foresight.dead_end(part),
                Err(error) => Some(error.clone()),
            };
            let parsed = foresight.identify(part).ok();
            let mut words = meanings(session, part, parsed.as_ref());
            if let Some(error) = &refusal {
                let blamed = error.parameters().map_or(0..1, |it| it.start + 1..it.end + 1);
                let blamed = words.iter_mut().take(blamed.end).skip(blamed.start);
                blamed.for_each(|(_, meaning)| *meaning = Meaning::Refused);
            }
            typed.words.extend(words.iter().map(|(word, meaning)| (span(line, word), *meaning)));
            if let Some(error) = refusal {
                return Self { prospect: Prospect::Refused(error), ..typed };
            }
            typed.lacking = parsed.filter(|_| is_last).and_then(|it| lacking(part, &it, &verdict));
            let named = words.iter().find_map(|(_, meaning)| match meaning {
                Meaning::Kind(kind) if verdict.is_err() => Some(Prospect::Naming(kind)),
                _ => None,
            });
            let chosen = verdict.unwrap_or_default();
            typed.prospect = match (foresight.game(), chosen) {
                (Some(game), Some(chosen)) => Prospect::Move(Box::new(game.imagine(0)), chosen),
                _ => named.unwrap_or_default(),
            };
            foresight.pass(part, chosen);
        }
        typed
    }

    /// Why `line` would be refused if it were entered now, as far as that can be told.
    pub fn refusal(session: &Session, line: &str) -> Option<CommandError> {
        let mut foresight = Foresight::new(session);
        let mut commands =
            session.rule_set().parts_of(line).into_iter().filter(|it| is_command(it));
        commands
            .find_map(|part| foresight.judge(part).map(|chosen| foresight.pass(part, chosen)).err())
    }
}

fn is_command(part: &str) -> bool {
    part.trim_start().starts_with(|first| first != '#')
}

/// Where `word`, which is a slice of `line`, is in it.
fn span(line: &str, word: &str) -> Range<usize> {
    let start = word.as_ptr().addr() - line.as_ptr().addr();
    start..start + word.len()
}

/// The command's name, and then each parameter.
fn meanings<'a>(
    session: &Session,
    part: &'a str,
    parsed: Option<&Parsed<'_, 'a>>,
) -> Vec<(&'a str, Meaning)> {
    let name = part.split_whitespace().next().unwrap_or(part);
    let Some(Parsed { spec, command, args }) = parsed else { return vec![(name, Meaning::Plain)] };
    let (words, rules) = (args.words(), session.game().rules());
    let most = spec.counts.iter().copied().max().unwrap_or(0);
    let meaning = |index: usize, word: &str| {
        if index >= most {
            return Meaning::Plain;
        }
        if spec.ends_with_tile && index + 2 >= most && word.parse::<i8>().is_ok() {
            return Meaning::Tile;
        }
        let offered = command.complete(&words[..index], session);
        let is_offered =
            |kind: &&Kind| offered.iter().any(|it| it.split(' ').next() == Some(kind.word()));
        let kinds = rules.plants().kinds().iter().chain(rules.zombies().kinds());
        match kinds_named(word, kinds.copied().filter(is_offered))[..] {
            [kind] => Meaning::Kind(kind),
            _ => Meaning::Plain,
        }
    };
    let parameters = words.iter().enumerate().map(|(index, word)| (*word, meaning(index, word)));
    [(name, Meaning::Command)].into_iter().chain(parameters).collect()
}

/// A whole line lacks only what is optional, and a word in a column's place starts no tile.
fn lacking(
    part: &str,
    Parsed { spec, args, .. }: &Parsed<'_, '_>,
    verdict: &Result<Option<Move>, CommandError>,
) -> Option<String> {
    let is_wanted = |shown: &&str| match verdict {
        Ok(_) => shown.starts_with('[') || args.words().is_empty(),
        Err(error) => error.is_for_lack_of_words() || !spec.ends_with_tile,
    };
    let mut rest = spec.parameters.split_whitespace().skip(args.words().len()).peekable();
    rest.peek().copied().filter(is_wanted)?;
    let gap = if part.ends_with(char::is_whitespace) { "" } else { " " };
    Some(format!("{gap}{}", Vec::from_iter(rest).join(" ")))
}
