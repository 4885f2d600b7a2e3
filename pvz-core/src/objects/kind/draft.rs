//! Kinds and names that are made at run time. Games refer to both as `&'static`, so each distinct
//! one is kept for good, once.

use std::{
    collections::{BTreeSet, HashMap},
    ptr,
    sync::{LazyLock, Mutex, PoisonError},
};

use super::{Kind, hash_of};
use crate::{Look, Picture};

const MAX_NAME_CHARS: usize = 40;
const MAX_WORDS: usize = 8;
const MAX_ABOUT_CHARS: usize = 400;

/// The most distinct kinds that a process can [build](KindDraft::build), and the most distinct names
/// that it can [`intern`]. That comes to a few megabytes.
pub const MAX_DEFINITIONS: usize = 10_000;

/// Why something cannot be made from data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DefinitionError {
    /// The name is empty, too long or not plain text.
    #[error("a name has 1 to {MAX_NAME_CHARS} printable characters")]
    Name,
    /// The symbol does not fit a board.
    #[error("a symbol is 1 or 2 ASCII characters, and no space")]
    Symbol,
    /// A word could not be typed.
    #[error(
        "a kind is typed as 1 to {MAX_WORDS} words of at most {MAX_NAME_CHARS} ASCII letters, digits, '-' and '_'"
    )]
    Words,
    /// The description is too long or not plain text.
    #[error("a description has at most {MAX_ABOUT_CHARS} printable characters")]
    About,
    /// The picture cannot be read.
    #[error("a picture has 8 by 6 pixels, each one of . l g w s r b c m i #")]
    Picture,
    /// There are [`MAX_DEFINITIONS`] already.
    #[error("this program has made {MAX_DEFINITIONS} different kinds or names, which is the limit")]
    TooMany,
}

/// A kind in the making, with another's behaviour. Each field is as the method of [`Kind`] with that name.
///
/// ```
/// let mut draft = pvz_core::plants::PEASHOOTER.draft();
/// (draft.name, draft.damage) = ("Gatling Pea".to_owned(), 4);
/// let gatling = draft.build()?;
/// assert!(std::ptr::eq(gatling, draft.build()?));
/// # Ok::<(), pvz_core::DefinitionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct KindDraft {
    base: &'static Kind,
    pub name: String,
    pub symbol: String,
    /// As for [`Kind::typed_as`].
    pub words: Vec<String>,
    pub about: String,
    pub picture: Option<Picture>,
    pub cost: u32,
    pub endurance: u16,
    pub damage: u16,
    pub pace: u16,
    pub recharge: u16,
}

impl Kind {
    /// Starts a kind that is like this one.
    pub fn draft(&'static self) -> KindDraft {
        let words = if self.words.is_empty() { &[self.word()] } else { self.words };
        KindDraft {
            base: self,
            name: self.name().to_owned(),
            symbol: self.look.symbol.to_owned(),
            words: words.iter().map(|word| word.to_lowercase().replace(' ', "-")).collect(),
            about: self.about.to_owned(),
            picture: self.look.picture,
            cost: self.cost,
            endurance: self.endurance,
            damage: self.damage,
            pace: self.pace,
            recharge: self.recharge,
        }
    }
}

impl KindDraft {
    /// The kind. The same draft gives the very same one again, and takes no more memory.
    ///
    /// # Errors
    ///
    /// If some text is not fit to be shown or typed, or past [`MAX_DEFINITIONS`].
    pub fn build(&self) -> Result<&'static Kind, DefinitionError> {
        type Built = HashMap<(usize, KindDraft), &'static Kind>;
        static BUILT: LazyLock<Mutex<Built>> = LazyLock::new(Mutex::default);

        self.validate()?;
        // Kinds with the same name are equal, but may not behave alike.
        let key = (ptr::from_ref(self.base).addr(), self.clone());
        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        if built.len() >= MAX_DEFINITIONS && !built.contains_key(&key) {
            return Err(DefinitionError::TooMany);
        }
        Ok(built.entry(key).or_insert_with(|| self.leak()))
    }

    fn validate(&self) -> Result<(), DefinitionError> {
        let is_word = |word: &String| {
            let is_typable = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
            (1..=MAX_NAME_CHARS).contains(&word.len()) && word.chars().all(is_typable)
        };
        let is_symbol = (1..=2).contains(&self.symbol.len())
            && self.symbol.chars().all(|it| it.is_ascii_graphic());
        let checks = [
            (is_name(&self.name), DefinitionError::Name),
            (is_symbol, DefinitionError::Symbol),
            (
                (1..=MAX_WORDS).contains(&self.words.len()) && self.words.iter().all(is_word),
                DefinitionError::Words,
            ),
            (is_plain(&self.about, MAX_ABOUT_CHARS), DefinitionError::About),
        ];
        checks.into_iter().try_for_each(|(holds, error)| if holds { Ok(()) } else { Err(error) })
    }

    fn leak(&self) -> &'static Kind {
        let text = |text: &String| -> &'static str { text.clone().leak() };
        let words: Vec<&'static str> =
            self.words.iter().map(|word| text(&word.to_lowercase())).collect();
        let kind = Kind {
            look: Look {
                // With the very same text, the two compare equal at once.
                label: if self.name == self.base.name() {
                    self.base.name()
                } else {
                    text(&self.name)
                },
                symbol: text(&self.symbol),
                picture: self.picture,
            },
            name_hash: hash_of(&self.name) as u32,
            words: words.leak(),
            about: text(&self.about),
            cost: self.cost,
            damage: self.damage,
            pace: self.pace,
            recharge: self.recharge,
            keeps_its_look: self.base.keeps_its_look
                || (&*self.name, &*self.symbol) != (self.base.name(), self.base.look.symbol),
            original: Some(self.base.original()),
            ..*self.base
        };
        Box::leak(Box::new(kind.with_endurance(self.endurance)))
    }
}

/// A name that lasts, such as [`Rules::named`](crate::Rules::named) needs. The same name again takes no
/// more memory.
///
/// # Errors
///
/// If it is not fit to be shown, or past [`MAX_DEFINITIONS`].
pub fn intern(name: &str) -> Result<&'static str, DefinitionError> {
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());

    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    match names.get(name) {
        Some(known) => Ok(known),
        None if !is_name(name) => Err(DefinitionError::Name),
        None if names.len() >= MAX_DEFINITIONS => Err(DefinitionError::TooMany),
        None => {
            let kept: &'static str = name.to_owned().leak();
            names.insert(kept);
            Ok(kept)
        }
    }
}

fn is_name(text: &str) -> bool {
    !text.trim().is_empty() && is_plain(text, MAX_NAME_CHARS)
}

fn is_plain(text: &str, most: usize) -> bool {
    let reorders =
        |letter: char| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().nth(most).is_none()
        && !text.contains(|letter: char| letter.is_control() || reorders(letter))
}
