//! Links: what follows the `#` of the page's address, which is also the code to paste.

use std::fmt;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use miniz_oxide::{deflate, inflate};
use pvz_core::Level;

/// The most that a link holds, both as it is written and unpacked.
const MAX_BYTES: usize = 1 << 20;
/// What a code starts with, so that it is plain what it is for.
const CODE_PREFIX: &str = "pvz:";
const MAX_QUOTED_CHARS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A new game. What is left out is the default, or a fresh seed.
    Start { rules: Option<String>, level: Level, seed: Option<i64> },
    /// A built-in scenario, by its id.
    Scenario(String),
    /// The text of a player's own scenario.
    Custom(Vec<u8>),
    /// A save, to go on with.
    Game(Vec<u8>),
    /// A save, to watch.
    Replay(Vec<u8>),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("it is empty")]
    Empty,
    #[error("it holds more than {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it is damaged or cut short, so copy it again, to the very end")]
    Damaged,
    #[error("{} is not rules, level, seed, scenario, custom, game or replay", quoted(.0))]
    UnknownKey(String),
    #[error("it has {} along with something else", quoted(.0))]
    NotAlone(String),
    #[error("the levels are EASY, HARD and INSANE, not {}", quoted(.0))]
    Level(String),
    #[error("a seed is a signed 64-bit number, not {}", quoted(.0))]
    Seed(String),
}

impl Link {
    /// Reads a whole address, its fragment or a code, with any words before it.
    /// Mail may have broken it into lines.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        if text.len() > MAX_BYTES {
            return Err(LinkError::TooLarge);
        }
        let text: String = text.split_whitespace().collect();
        let fragment = text.split_once('#').map_or(&*text, |(_, fragment)| fragment);
        let fragment = fragment.split_once(CODE_PREFIX).map_or(fragment, |(_, code)| code);
        let pairs: Vec<_> = form_urlencoded::parse(fragment.as_bytes()).collect();
        let (mut rules, mut level, mut seed) = (None, Level::default(), None);
        for (key, value) in &pairs {
            let (key, value) = (key.to_lowercase(), value.to_string());
            match &*key {
                "rules" => rules = Some(value),
                "level" => level = value.parse().map_err(|_| LinkError::Level(value))?,
                "seed" => seed = Some(parse_seed(&value)?),
                "scenario" | "custom" | "game" | "replay" if pairs.len() > 1 => {
                    return Err(LinkError::NotAlone(key));
                }
                "scenario" => return Ok(Self::Scenario(value)),
                "custom" => return unpack(&value).map(Self::Custom),
                "game" => return unpack(&value).map(Self::Game),
                "replay" => return unpack(&value).map(Self::Replay),
                _ => return Err(LinkError::UnknownKey(key)),
            }
        }
        if pairs.is_empty() {
            Err(LinkError::Empty)
        } else {
            Ok(Self::Start { rules, level, seed })
        }
    }

    /// The link as a code, which works in any copy of the page.
    pub fn code(&self) -> String {
        format!("{CODE_PREFIX}{self}")
    }

    /// Whether a page would refuse it.
    pub fn is_too_large(&self) -> bool {
        matches!(self, Self::Custom(it) | Self::Game(it) | Self::Replay(it) if it.len() > MAX_BYTES)
    }
}

/// The fragment, without its `#`.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = match self {
            Self::Start { rules, level, seed } => {
                let level = Some(level.name().to_lowercase());
                vec![
                    ("rules", rules.clone()),
                    ("level", level),
                    ("seed", seed.map(|it| it.to_string())),
                ]
            }
            Self::Scenario(id) => vec![("scenario", Some(id.clone()))],
            Self::Custom(text) => vec![("custom", Some(pack(text)))],
            Self::Game(save) => vec![("game", Some(pack(save)))],
            Self::Replay(save) => vec![("replay", Some(pack(save)))],
        };
        let given = pairs.into_iter().filter_map(|(key, value)| Some((key, value?)));
        f.write_str(&form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish())
    }
}

pub fn parse_seed(text: &str) -> Result<i64, LinkError> {
    text.trim().parse().map_err(|_| LinkError::Seed(text.to_owned()))
}

fn pack(bytes: &[u8]) -> String {
    BASE64.encode(deflate::compress_to_vec_zlib(bytes, 9))
}

fn unpack(code: &str) -> Result<Vec<u8>, LinkError> {
    let packed = BASE64.decode(code).map_err(|_| LinkError::Damaged)?;
    inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).map_err(|error| {
        match error.status {
            inflate::TINFLStatus::HasMoreOutput => LinkError::TooLarge,
            _ => LinkError::Damaged,
        }
    })
}

/// The start of a text that may be long or hostile, in quotes.
fn quoted(text: &str) -> String {
    let start: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("\"{}{more}\"", pvz_commands::printable(&start))
}
