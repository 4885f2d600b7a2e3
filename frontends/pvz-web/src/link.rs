//! Links: what follows the `#` of the page's address, which is also the code to paste.

use std::fmt;

use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use miniz_oxide::{deflate, inflate};
use pvz_core::Level;

/// The most that a link holds, both as it is written and unpacked.
const MAX_BYTES: usize = 1 << 20;
/// What a code starts with, so that it is plain what it is for.
const CODE_PREFIX: &str = "pvz:";
const KEYS: [&str; 8] = ["rules", "level", "seed", "rank", "scenario", "custom", "game", "replay"];
/// Words may follow packed data, so its last letter is not known.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
const MAX_QUOTED_CHARS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A new game. What is left out is the default, or a fresh seed.
    Start { rules: Option<String>, level: Level, seed: Option<i64>, rank: u8 },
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
    #[error("{} is not rules, level, seed, rank, scenario, custom, game or replay", quoted(.0))]
    UnknownKey(String),
    #[error("it has {} along with something else", quoted(.0))]
    NotAlone(String),
    #[error("the levels are EASY, HARD and INSANE, not {}", quoted(.0))]
    Level(String),
    #[error("a seed is a signed 64-bit number, not {}", quoted(.0))]
    Seed(String),
    #[error("a rank is a number of handicaps, not {}", quoted(.0))]
    Rank(String),
}

impl Link {
    /// Reads a whole address, its fragment or a code, as a chat or a mail has left it: among other
    /// words, escaped, or broken into lines.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        if text.len() > MAX_BYTES {
            return Err(LinkError::TooLarge);
        }
        let text = unescaped(text);
        let rest = from_first_key(&text);
        let fragment = up_to_other_words(rest);
        let data = rest.split_once('=').map_or("", |(_, data)| data);
        let pairs: Vec<_> = form_urlencoded::parse(fragment.as_bytes()).collect();
        let (mut rules, mut level, mut seed, mut rank) = (None, Level::default(), None, 0);
        for (key, value) in &pairs {
            let (key, value) = (key.to_lowercase(), value.to_string());
            match &*key {
                "rules" => rules = Some(value),
                "level" => level = value.parse().map_err(|_| LinkError::Level(value))?,
                "seed" => seed = Some(parse_seed(&value)?),
                "rank" => rank = value.trim().parse().map_err(|_| LinkError::Rank(value))?,
                "scenario" | "custom" | "game" | "replay" if pairs.len() > 1 => {
                    return Err(LinkError::NotAlone(key));
                }
                "scenario" => return Ok(Self::Scenario(value)),
                "custom" => return unpack(data).map(Self::Custom),
                "game" => return unpack(data).map(Self::Game),
                "replay" => return unpack(data).map(Self::Replay),
                _ => return Err(LinkError::UnknownKey(key)),
            }
        }
        if pairs.is_empty() {
            Err(LinkError::Empty)
        } else {
            Ok(Self::Start { rules, level, seed, rank })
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
            Self::Start { rules, level, seed, rank } => {
                let level = Some(level.name().to_lowercase());
                vec![
                    ("rules", rules.clone()),
                    ("level", level),
                    ("seed", seed.map(|it| it.to_string())),
                    ("rank", (*rank > 0).then(|| rank.to_string())),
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

/// The text without what programs add to it on its way.
fn unescaped(text: &str) -> String {
    let text = text.replace(['\\', '\u{ad}', '\u{200b}'], "").replace("&amp;", "&");
    // A value of the link's own may hold an escaped `&`, but then its `=` is not escaped.
    if !text.contains("%3D") && !text.contains("%3d") {
        return text;
    }
    let escapes = [("%3D", "="), ("%26", "&"), ("%23", "#"), ("%3A", ":")];
    escapes.into_iter().fold(text, |text, (escape, sign)| {
        text.replace(escape, sign).replace(&escape.to_lowercase(), sign)
    })
}

/// What follows a `#` or a `pvz:`. Other words may have these too, so one with a key is preferred.
fn from_first_key(text: &str) -> &str {
    let lower = text.to_ascii_lowercase();
    let marks = lower.match_indices('#').chain(lower.match_indices(CODE_PREFIX));
    let starts: Vec<usize> = marks.map(|(at, mark)| at + mark.len()).collect();
    let has_key = |start: &&usize| {
        let letters = || lower[**start..].chars().filter(|it| !it.is_whitespace());
        KEYS.iter().any(|key| letters().take(key.len() + 1).eq(key.chars().chain(['='])))
    };
    &text[*starts.iter().filter(has_key).min().or(starts.last()).unwrap_or(&0)..]
}

/// The link that `text` starts with. A gap ends it, unless what is on either side needs the other.
fn up_to_other_words(text: &str) -> String {
    let text = text.split([')', ']', '<', '"', '`']).next().unwrap_or_default();
    let mut words = text.split_whitespace().peekable();
    let (mut link, mut has_value) = (String::new(), false);
    while let Some(word) = words.next() {
        let is_open = !has_value || link.ends_with(['=', '-']);
        let has_pair = word.contains('&') && word.contains('=');
        let is_rest_of_seed = words.peek().is_none()
            && link.ends_with(|it: char| it.is_ascii_digit())
            && word.bytes().all(|it| it.is_ascii_digit());
        if !(is_open || has_pair || is_rest_of_seed) {
            break;
        }
        has_value = word.rfind(['&', '=']).map_or(has_value, |at| word[at..].starts_with('='));
        link += word;
    }
    link.trim_end_matches(|it: char| !it.is_alphanumeric()).to_owned()
}

fn pack(bytes: &[u8]) -> String {
    BASE64.encode(deflate::compress_to_vec_zlib(bytes, 9))
}

/// Packed data marks its own end and has a checksum, so whatever follows it does no harm.
fn unpack(text: &str) -> Result<Vec<u8>, LinkError> {
    // A reply to a mail starts each line with `>`.
    let letters = text.chars().filter(|it| !it.is_whitespace() && *it != '>');
    let mut code: String =
        letters.take_while(|it| it.is_ascii_alphanumeric() || "-_".contains(*it)).collect();
    if code.len() % 4 == 1 {
        code.pop();
    }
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
