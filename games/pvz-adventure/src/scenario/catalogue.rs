//! The kinds that a scenario can name: the built-in ones as it has changed them, and its own.
//!
//! A kind that takes a built-in one's name, word or symbol hides it. So a file plays as it did when
//! a later release, or a mod, adds a kind.

use std::iter;

use pvz_commands::{Mistake, unknown_word};
use pvz_core::{Kind, KindDraft};

use super::{
    figures::{filled, title_case},
    keys::{self, Key},
    value::Value,
    version,
};
use crate::{additions::Mod, figures::about, roster::Roster};

pub const MAX_NEW_KINDS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Plant,
    Zombie,
}

impl Side {
    fn noun(self) -> &'static str {
        if self == Self::Plant { "plant" } else { "zombie" }
    }

    /// The key that its tables are under.
    pub fn table(self) -> &'static str {
        if self == Self::Plant { "plants" } else { "zombies" }
    }

    pub fn keys(self) -> &'static [Key] {
        if self == Self::Plant { keys::OF_PLANT } else { keys::OF_ZOMBIE }
    }
}

#[derive(Clone, Debug)]
struct Entry {
    side: Side,
    kind: &'static Kind,
    /// The key of its table, if it has one.
    key: Option<String>,
    /// The kind that hides it, and the word that they share.
    hidden_by: Option<(&'static Kind, &'static str)>,
}

impl Entry {
    fn new(side: Side, kind: &'static Kind) -> Self {
        Self { side, kind, key: None, hidden_by: None }
    }

    fn is_called(&self, word: &str) -> bool {
        self.hidden_by.is_none() && is_called(self.kind, word)
    }
}

fn names(kind: &Kind) -> [&'static str; 4] {
    [kind.word(), kind.shortcut(), kind.name(), kind.look().symbol]
}

fn is_called(kind: &Kind, word: &str) -> bool {
    kind.answers_to(word) || names(kind).iter().any(|own| own.eq_ignore_ascii_case(word))
}

/// The table of a new kind, until the kind that it is like is known.
#[derive(Clone, Copy)]
struct NewKind<'a> {
    side: Side,
    table: Value<'a>,
    like: Value<'a>,
}

impl NewKind<'_> {
    fn is_like(&self, other: &Self) -> bool {
        let given = ["name", "symbol"].map(|key| other.table.get(key)?.text().ok());
        let mut names = given.into_iter().flatten().chain([other.table.key]);
        self.like.text().is_ok_and(|like| names.any(|it| it.eq_ignore_ascii_case(like.trim())))
    }
}

/// Given a mistake, it either stops the reading or lets it go on.
type OnMistake = fn(Mistake) -> Result<(), Mistake>;

#[derive(Clone, Debug)]
pub struct Catalogue {
    entries: Vec<Entry>,
    /// The symbols that are made up avoid only these, so that they are the same in every release.
    released: Roster,
}

impl Catalogue {
    pub fn read(top: Value<'_>, added: &Mod) -> Result<Self, Mistake> {
        let mut catalogue = Self::built_in(top);
        let plants = added.plants.iter().map(|kind| Entry::new(Side::Plant, kind));
        let zombies = added.recruits.iter().map(|it| Entry::new(Side::Zombie, it.kind));
        plants.chain(zombies).for_each(|entry| catalogue.insert(catalogue.entries.len(), entry));
        catalogue.read_tables(top, Err).map(|()| catalogue)
    }

    /// All that can be read. A new kind with a faulty figure is just like its model.
    pub fn salvage(top: Value<'_>) -> Self {
        let mut catalogue = Self::built_in(top);
        _ = catalogue.read_tables(top, |_| Ok(()));
        catalogue
    }

    fn built_in(top: Value<'_>) -> Self {
        let roster = version::roster(top);
        let plants = roster.plants().map(|kind| Entry::new(Side::Plant, kind));
        let zombies = roster.zombies().map(|kind| Entry::new(Side::Zombie, kind));
        Self { entries: plants.chain(zombies).collect(), released: version::released_roster(top) }
    }

    /// Adds a kind, and hides any that it shares a name, a word or a symbol with.
    fn insert(&mut self, index: usize, new: Entry) {
        for old in &mut self.entries {
            if let Some(word) = names(new.kind).into_iter().find(|word| old.is_called(word)) {
                old.hidden_by = Some((new.kind, word));
            }
        }
        self.entries.insert(index, new);
    }

    /// Changes come first, so that new kinds inherit them.
    fn read_tables(&mut self, top: Value<'_>, on_mistake: OnMistake) -> Result<(), Mistake> {
        let mut new = Vec::new();
        for side in [Side::Plant, Side::Zombie] {
            let known: Vec<&str> =
                iter::once("like").chain(side.keys().iter().map(|it| it.name)).collect();
            let tables = top.get(side.table()).map_or(Ok(Vec::new()), |tables| tables.entries());
            for table in tables.or_else(|it| on_mistake(it).map(|()| Vec::new()))? {
                table.with_keys(&known).map(drop).or_else(on_mistake)?;
                match table.get("like") {
                    None => self.change(side, table).or_else(on_mistake)?,
                    Some(_) if new.len() == MAX_NEW_KINDS => on_mistake(
                        table.mistake(format!("a scenario has at most {MAX_NEW_KINDS} new kinds")),
                    )?,
                    Some(like) => new.push(NewKind { side, table, like }),
                }
            }
        }
        // One may be like another that is written after it. Of those that cannot be made, the one
        // at fault is the one that waits for no other.
        while !new.is_empty() {
            let waits =
                |index: usize| (0..new.len()).any(|it| it != index && new[index].is_like(&new[it]));
            let ready = (0..new.len())
                .find(|it| !waits(*it) && self.find(new[*it].side, new[*it].like).is_ok());
            let at_fault = || new.iter().position(|it| !new.iter().any(|other| it.is_like(other)));
            let Some(index) = ready.or_else(at_fault) else {
                let cause = "following \"like\" from here goes round in a circle";
                return on_mistake(new[0].like.mistake(cause));
            };
            self.add(new.remove(index), on_mistake).or_else(on_mistake)?;
        }
        Ok(())
    }

    /// The kind that a value names.
    pub fn find(&self, side: Side, name: Value<'_>) -> Result<&'static Kind, Mistake> {
        let index =
            self.index(Some(side), name.text()?.trim()).map_err(|cause| name.mistake(cause))?;
        Ok(self.entries[index].kind)
    }

    /// The plant or zombie that `word` names.
    pub fn any(&self, word: &str) -> Result<&'static Kind, String> {
        Ok(self.entries[self.index(None, word)?].kind)
    }

    pub fn kinds(&self, side: Side) -> impl Iterator<Item = &'static Kind> {
        let shown = self.entries.iter().filter(|entry| entry.hidden_by.is_none());
        shown.filter(move |entry| entry.side == side).map(|entry| entry.kind)
    }

    /// Where a kind's table is, or would be.
    pub fn table_of(&self, kind: &Kind) -> Option<(Side, &str)> {
        let entry = &self.entries[self.index(None, kind.word()).ok()?];
        Some((entry.side, entry.key.as_deref().unwrap_or(entry.kind.word())))
    }

    fn index(&self, side: Option<Side>, word: &str) -> Result<usize, String> {
        let fits = |entry: &&Entry| side.is_none_or(|side| side == entry.side);
        let noun = side.map_or("kind", Side::noun);
        match self.entries.iter().enumerate().find(|(_, entry)| entry.is_called(word)) {
            Some((index, entry)) if fits(&entry) => Ok(index),
            Some((_, entry)) => Err(format!("the {} is no {noun}", entry.kind)),
            None => Err(self.why_hidden(word).unwrap_or_else(|| {
                let is_newer =
                    Roster::ALL.plants().chain(Roster::ALL.zombies()).any(|it| it.word() == word);
                if is_newer {
                    return format!("\"{word}\" {}", version::ADVICE);
                }
                let known = self.entries.iter().filter(|it| fits(it) && it.hidden_by.is_none());
                format!("unknown {noun}: {}", unknown_word(word, known.map(|it| it.kind.word())))
            })),
        }
    }

    fn why_hidden(&self, word: &str) -> Option<String> {
        let Entry { kind, hidden_by, .. } =
            self.entries.iter().find(|it| is_called(it.kind, word))?;
        let (other, shared) = (*hidden_by)?;
        Some(format!(
            "the built-in {kind} is hidden by the {other}, since \"{shared}\" stands for both"
        ))
    }

    fn change(&mut self, side: Side, table: Value<'_>) -> Result<(), Mistake> {
        let index = self
            .index(Some(side), table.key)
            .map_err(|cause| table.mistake(format!("{cause} (a new kind needs \"like\")")))?;
        if self.entries[index].key.is_some() {
            return Err(table.mistake(format!("the {} is changed twice", self.entries[index].kind)));
        }
        let mut entry = self.entries.remove(index);
        let built = filled(entry.kind.draft(), table).and_then(|it| self.build(&entry, it, table));
        entry.key = Some(table.key.to_owned());
        entry.kind = *built.as_ref().unwrap_or(&entry.kind);
        self.insert(index, entry);
        built.map(drop)
    }

    fn add(&mut self, new: NewKind<'_>, on_mistake: OnMistake) -> Result<(), Mistake> {
        let NewKind { side, table, like } = new;
        let index = self.index(Some(side), like.text()?.trim()).map_err(|it| like.mistake(it))?;
        let model = &self.entries[index];
        let mut draft = model.kind.draft();
        (draft.name, draft.symbol) = (title_case(table.key), self.free_symbol(side, table.key));
        (draft.words, draft.picture) = (vec![table.key.to_lowercase()], None);
        let kind = filled(draft.clone(), table)
            .and_then(|it| self.build(model, it, table))
            .or_else(|it| on_mistake(it).and_then(|()| self.build(model, draft, table)))?;
        let entry = Entry { key: Some(table.key.to_owned()), ..Entry::new(side, kind) };
        self.insert(self.entries.len(), entry);
        Ok(())
    }

    fn build(
        &self,
        model: &Entry,
        mut draft: KindDraft,
        table: Value<'_>,
    ) -> Result<&'static Kind, Mistake> {
        draft.about = about(model.kind.original(), &draft);
        let claims = draft
            .words
            .iter()
            .map(|word| ("name", word))
            .chain([("name", &draft.name), ("symbol", &draft.symbol)]);
        for (key, word) in claims {
            if let Some(owner) =
                self.entries.iter().find(|it| it.key.is_some() && it.is_called(word))
            {
                return Err(table
                    .get(key)
                    .unwrap_or(table)
                    .mistake(format!("\"{word}\" already stands for the {}", owner.kind)));
            }
        }
        let symbol = draft.symbol.to_lowercase();
        if symbol.chars().all(|it| it.is_ascii_alphanumeric())
            && !symbol.is_empty()
            && !draft.words.contains(&symbol)
        {
            draft.words.insert(0, symbol);
        }
        draft
            .build()
            .map_err(|error| table.mistake(format!("in \"{}\", {error}", table.short_key())))
    }

    /// The first of a key's initial, with nothing or with another letter, that stands for nothing yet.
    fn free_symbol(&self, side: Side, key: &str) -> String {
        let letters = || key.chars().filter(char::is_ascii_alphabetic).chain('a'..='z');
        let with_initial = |initial: char| {
            let usual = if side == Side::Zombie { "z" } else { "" };
            let seconds = [usual.to_owned()].into_iter().chain(letters().skip(1).map(String::from));
            seconds.map(move |second| format!("{}{second}", initial.to_ascii_uppercase()))
        };
        let is_released = |kind: &Kind| {
            self.released.plants().chain(self.released.zombies()).any(|it| it == kind)
        };
        let avoided = self.entries.iter().filter(|it| it.key.is_some() || is_released(it.kind));
        let is_free = |symbol: &String| !avoided.clone().any(|it| is_called(it.kind, symbol));
        letters().flat_map(with_initial).find(is_free).unwrap_or_default()
    }
}
