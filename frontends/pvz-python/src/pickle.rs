//! Games and batches as JSON, for Python's pickles. One holds the text of each scenario, so that
//! it opens without the files, and is played over as it is read.

use std::{collections::HashMap, num::NonZeroU64, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    batch::{Batch, Settings},
    episode::{Episode, History},
    error::Error,
    origin::{Origin, Split},
    runner::Runner,
    source::{Source, parse_level},
    task::Format,
    vocabulary,
};

#[derive(Serialize, Deserialize)]
enum StoredOrigin {
    Rules { name: String, level: String },
    Scenario { label: Option<String>, text: String },
    Drawn { level: String, split: Split },
    Saved { name: String, bytes: Vec<u8> },
}

impl StoredOrigin {
    fn of(origin: &Origin) -> Self {
        match origin {
            Origin::Rules { rule_set, level, label } => match rule_set.rules().scenario() {
                Some(it) => Self::Scenario { label: label.clone(), text: it.source.clone() },
                None => Self::Rules { name: rule_set.name().to_owned(), level: level.to_string() },
            },
            Origin::Drawn { level, split } => {
                Self::Drawn { level: level.to_string(), split: *split }
            }
            Origin::Saved { name, bytes, .. } => {
                Self::Saved { name: name.clone(), bytes: bytes.clone() }
            }
        }
    }

    fn open(self) -> Result<Arc<Origin>, Error> {
        Ok(Arc::new(match self {
            Self::Rules { name, level } => {
                Origin::of_rules(vocabulary::rule_set(&name)?, parse_level(&level)?)
            }
            Self::Scenario { label, text } => Origin::of_scenario(label, text.as_bytes())?,
            Self::Drawn { level, split } => Origin::Drawn { level: parse_level(&level)?, split },
            Self::Saved { name, bytes } => Origin::of_save(name, bytes)?,
        }))
    }
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    format: Format,
    origin: StoredOrigin,
    history: History,
    digest: u64,
}

/// Its runners name their origins and sources by number, since most are shared.
#[derive(Serialize, Deserialize)]
struct StoredBatch {
    format: Format,
    settings: Settings,
    origins: Vec<StoredOrigin>,
    sources: Vec<(Vec<usize>, Option<NonZeroU64>)>,
    runners: Vec<StoredRunner>,
}

#[derive(Serialize, Deserialize)]
struct StoredRunner {
    origin: usize,
    history: History,
    digest: u64,
    source: usize,
    stream: Option<u64>,
    steps: usize,
}

/// Numbers shared values in the order in which they are met.
struct Numbering<'a, T> {
    values: Vec<&'a T>,
    numbers: HashMap<*const T, usize>,
}

impl<'a, T> Numbering<'a, T> {
    fn new() -> Self {
        Self { values: Vec::new(), numbers: HashMap::new() }
    }

    fn number(&mut self, value: &'a T) -> usize {
        *self.numbers.entry(value).or_insert_with(|| {
            self.values.push(value);
            self.values.len() - 1
        })
    }
}

pub fn write_game(episode: &Episode) -> Result<String, Error> {
    Ok(serde_json::to_string(&StoredGame {
        format: episode.task().format.clone(),
        origin: StoredOrigin::of(episode.origin()),
        history: episode.history().clone(),
        digest: episode.game().digest(),
    })?)
}

pub fn read_game(text: &str) -> Result<Episode, Error> {
    let StoredGame { format, origin, history, digest } = serde_json::from_str(text)?;
    let first = Episode::first(format, origin.open()?, 0)?;
    replay(&first, first.origin(), &history, digest)
}

pub fn write_batch(batch: &Batch) -> Result<String, Error> {
    let (mut origins, mut sources) = (Numbering::<Origin>::new(), Numbering::<Source>::new());
    let mut runners = Vec::new();
    for Runner { episode, source, stream, steps, .. } in &batch.runners {
        runners.push(StoredRunner {
            origin: origins.number(episode.origin()),
            history: episode.history().clone(),
            digest: episode.game().digest(),
            source: sources.number(source),
            stream: *stream,
            steps: *steps,
        });
    }
    let sources = sources.values.into_iter().map(|source| {
        (source.origins.iter().map(|origin| origins.number(origin)).collect(), source.limit)
    });
    Ok(serde_json::to_string(&StoredBatch {
        format: batch.task().format.clone(),
        settings: batch.settings,
        sources: sources.collect(),
        origins: origins.values.into_iter().map(StoredOrigin::of).collect(),
        runners,
    })?)
}

pub fn read_batch(text: &str) -> Result<Batch, Error> {
    let StoredBatch { format, settings, origins, sources, runners } = serde_json::from_str(text)?;
    let origins = all(origins.into_iter().map(StoredOrigin::open))?;
    let sources = all(sources.into_iter().map(|(numbers, limit)| {
        let origins = all(numbers.into_iter().map(|number| nth(&origins, number)))?;
        Ok(Arc::new(Source::among(origins, limit)))
    }))?;
    let first = Episode::first(format, Arc::clone(nth(&sources, 0)?.origin(0)), 0)?;
    let runners = all(runners.into_iter().map(|it| {
        let episode = replay(&first, &nth(&origins, it.origin)?, &it.history, it.digest)?;
        Ok(Runner::new(episode, nth(&sources, it.source)?, it.stream, it.steps))
    }))?;
    Ok(Batch::of(runners, settings))
}

/// Plays a game over, with the task of `like`.
fn replay(
    like: &Episode,
    origin: &Arc<Origin>,
    history: &History,
    digest: u64,
) -> Result<Episode, Error> {
    let episode = Episode::replay(Arc::clone(like.task()), Arc::clone(origin), history);
    episode.ok().filter(|it| it.game().digest() == digest).ok_or(Error::Unrepeatable)
}

/// None of a pickle's lists is empty.
fn all<T>(items: impl Iterator<Item = Result<T, Error>>) -> Result<Vec<T>, Error> {
    let items: Vec<T> = items.collect::<Result<_, _>>()?;
    if items.is_empty() { Err(Error::Unrepeatable) } else { Ok(items) }
}

fn nth<T>(items: &[Arc<T>], number: usize) -> Result<Arc<T>, Error> {
    items.get(number).cloned().ok_or(Error::Unrepeatable)
}
