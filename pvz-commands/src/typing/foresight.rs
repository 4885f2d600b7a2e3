//! Judging the commands of a line in turn, for as long as the game can be foreseen.

use pvz_core::{Game, GameStatus, Move, Refusal};

use crate::{CommandError, ErrorKind, Session, command::Purpose, registry::Parsed};

pub(super) struct Foresight<'s> {
    pub session: &'s Session,
    known: Known,
}

/// What is certain after the commands so far.
enum Known {
    /// The game: the session's, or a copy that has had the line's moves.
    Game(Option<Box<Game>>),
    /// Chance, a choice or an undo may have had its say, so only which kinds and tiles there are.
    Rules,
    /// Another game may have been started.
    Nothing,
}

impl<'s> Foresight<'s> {
    pub fn new(session: &'s Session) -> Self {
        Self { session, known: Known::Game(None) }
    }

    pub fn game(&self) -> Option<&Game> {
        let Known::Game(copy) = &self.known else { return None };
        Some(copy.as_deref().unwrap_or(self.session.game()))
    }

    /// Goes past a command that makes the move `chosen`, or none.
    pub fn pass(&mut self, part: &str, chosen: Option<Move>) {
        let keeps_game =
            || self.identify(part).is_ok_and(|it| it.spec.purpose != Purpose::Housekeeping);
        self.known = match (self.game(), chosen) {
            _ if matches!(self.known, Known::Nothing) => Known::Nothing,
            (_, None) if !keeps_game() => Known::Nothing,
            (Some(game), Some(chosen)) if game.duration(chosen) == 0 && chosen.tile().is_some() => {
                let mut after = game.imagine(0);
                after
                    .play(chosen, &mut ())
                    .map_or(Known::Rules, |()| Known::Game(Some(Box::new(after))))
            }
            _ => Known::Rules,
        };
    }

    pub fn identify<'a>(&self, part: &'a str) -> Result<Parsed<'s, 'a>, CommandError> {
        let rule_set = self.session.rule_set();
        rule_set.registry().identify(part, rule_set.dialect())
    }

    /// The move that a finished command makes, unless it is certain to be refused.
    pub fn judge(&self, part: &str) -> Result<Option<Move>, CommandError> {
        let Parsed { spec, command, args } = self.identify(part)?.counted()?;
        let is_static = |error: &CommandError| {
            matches!(error.kind(), ErrorKind::InvalidPosition | ErrorKind::InvalidObject)
        };
        match (self.game(), command.foresee(&args, self.session)) {
            _ if matches!(self.known, Known::Nothing) => Ok(None),
            (Some(game), Ok(Some(chosen))) => {
                let refused = |refusal| blame(refusal, game, chosen, args.words().len());
                game.check(chosen).map(|()| Some(chosen)).map_err(refused)
            }
            (Some(_), foreseen) | (None, foreseen @ Ok(_)) => foreseen,
            (None, Err(error)) if is_static(&error) && spec.ends_with_tile => Err(error),
            _ => Ok(None),
        }
    }

    /// Why a command would be refused whatever parameters followed those that it has.
    pub fn fault(&self, part: &str) -> Option<CommandError> {
        let error = self.judge(part).err()?;
        if !error.is_for_lack_of_words() {
            return Some(error);
        }
        // Each way to finish it is tried, until one is accepted or shows an earlier word to be wrong.
        let Parsed { spec, command, args } = self.identify(part).ok()?;
        let given = args.words().len();
        let example = Vec::from_iter(spec.example.split_whitespace().skip(1 + given)).join(" ");
        let is_typed = |error: &CommandError| {
            !error.is_for_lack_of_words() && error.parameters().is_none_or(|it| it.end <= given)
        };
        let endings = command.complete(args.words(), self.session).into_iter().chain([example]);
        let mut verdicts = endings.map(|ending| self.judge(&format!("{part} {ending}")));
        verdicts.find(|verdict| verdict.as_ref().err().is_none_or(is_typed))?.err()
    }

    /// As [`fault`](Self::fault), for a command whose last word may be unfinished too.
    pub fn dead_end(&self, part: &str) -> Option<CommandError> {
        let (head, words) = self.candidates(part);
        let leads_on = |word: &String| self.fault(&format!("{head}{word}")).is_none();
        self.fault(part).filter(|_| !words.iter().any(leads_on))
    }

    /// What precedes the last word, and all that the word could grow into, legal or not.
    pub fn candidates<'a>(&self, part: &'a str) -> (&'a str, Vec<String>) {
        let head = part.trim_end_matches(|it: char| !it.is_whitespace());
        let partial = part[head.len()..].to_lowercase();
        let fitting = |mut words: Vec<String>| {
            words.retain(|word| word.to_lowercase().starts_with(&partial));
            words
        };
        let registry = self.session.rule_set().registry();
        let words = match &head.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {
                let specs = registry.by_need();
                let names = fitting(specs.iter().map(|spec| spec.name.to_owned()).collect());
                let aliases = specs.iter().flat_map(|spec| spec.aliases).map(ToString::to_string);
                if names.is_empty() { fitting(aliases.collect()) } else { names }
            }
            [name, typed @ ..] => registry
                .named(name)
                .map_or(Vec::new(), |(_, command)| fitting(command.complete(typed, self.session))),
        };
        (head, words)
    }
}

/// A refusal, with the parameters to change: the plant, the tile or the choice, if any would help.
fn blame(refusal: Refusal, game: &Game, chosen: Move, given: usize) -> CommandError {
    let (error, tile) = (CommandError::from(refusal), given.saturating_sub(2));
    match (refusal, chosen) {
        _ if given == 0 => error,
        (Refusal::GameOver | Refusal::AlreadyCaught, _) | (_, Move::Wait) => error,
        (Refusal::Taken { .. }, _) => error.about(tile..given),
        (_, Move::Plant(kind, _)) if game.planting_tiles(kind) == 0 => error.about(0..1),
        _ if chosen.tile().is_some() => error.about(tile..given),
        _ => error.about(0..given),
    }
}
