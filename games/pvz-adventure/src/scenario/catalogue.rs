//! The kinds that a scenario can name: the built-in ones as it has changed them, and its own.

use pvz_commands::{Mistake, unknown_word};
use pvz_core::{Kind, KindDraft};

use super::{
    MAX_FIGURE, MAX_NAME_CHARS, MAX_TURNS,
    value::{Fields, Value},
};
use crate::Roster;

const MAX_NEW_KINDS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Plant,
    Zombie,
}

impl Side {
    fn noun(self) -> &'static str {
        if self == Self::Plant { "plant" } else { "zombie" }
    }

    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Plant => &["like", "name", "symbol", "cost", "damage", "endurance", "recharge"],
            Self::Zombie => &["like", "name", "symbol", "damage", "endurance", "step"],
        }
    }
}

#[derive(Clone, Copy)]
struct Entry {
    side: Side,
    kind: &'static Kind,
    /// The built-in kind whose behaviour it has.
    origin: &'static Kind,
}

impl Entry {
    fn is_called(&self, word: &str) -> bool {
        self.kind.answers_to(word)
            || [self.kind.look().symbol, self.kind.name()]
                .iter()
                .any(|own| own.eq_ignore_ascii_case(word))
    }
}

pub struct Catalogue(Vec<Entry>);

impl Catalogue {
    /// Reads the tables under `plants` and `zombies`. Changes come first, so that new kinds inherit them.
    pub fn read(top: &Fields<'_>, roster: Roster) -> Result<Self, Mistake> {
        let entry = |side: Side| move |kind| Entry { side, kind, origin: kind };
        let mut catalogue = Self(
            roster
                .plants()
                .map(entry(Side::Plant))
                .chain(roster.zombies().map(entry(Side::Zombie)))
                .collect(),
        );
        let (mut changed, mut new) = (Vec::new(), Vec::new());
        for (key, side) in [("plants", Side::Plant), ("zombies", Side::Zombie)] {
            for table in top.get(key).map_or(Ok(Vec::new()), |tables| tables.entries())? {
                match table.fields(side.keys())?.get("like") {
                    None => catalogue.change(side, table, &mut changed)?,
                    Some(_) if new.len() == MAX_NEW_KINDS => {
                        return Err(table
                            .mistake(format!("a scenario has at most {MAX_NEW_KINDS} new kinds")));
                    }
                    Some(like) => new.push((side, table, like)),
                }
            }
        }
        // One may be like another that is written after it.
        while !new.is_empty() {
            let ready = new.iter().position(|(side, _, like)| catalogue.find(*side, *like).is_ok());
            let (side, table, like) = new.remove(ready.unwrap_or(0));
            catalogue.add(side, table, like)?;
        }
        Ok(catalogue)
    }

    /// The kind that a value names.
    pub fn find(&self, side: Side, name: Value<'_>) -> Result<&'static Kind, Mistake> {
        let index =
            self.index(Some(side), name.text()?.trim()).map_err(|cause| name.mistake(cause))?;
        Ok(self.0[index].kind)
    }

    /// The plant or zombie that `word` names.
    pub fn any(&self, word: &str) -> Result<&'static Kind, String> {
        Ok(self.0[self.index(None, word)?].kind)
    }

    pub fn zombies(&self) -> impl Iterator<Item = &'static Kind> {
        self.0.iter().filter(|entry| entry.side == Side::Zombie).map(|entry| entry.kind)
    }

    fn index(&self, side: Option<Side>, word: &str) -> Result<usize, String> {
        let fits = |entry: &&Entry| side.is_none_or(|side| side == entry.side);
        let noun = side.map_or("kind", Side::noun);
        match self.0.iter().enumerate().find(|(_, entry)| entry.is_called(word)) {
            Some((index, entry)) if fits(&entry) => Ok(index),
            Some((_, entry)) => Err(format!("the {} is no {noun}", entry.kind)),
            None => Err(format!(
                "unknown {noun}: {}",
                unknown_word(word, self.0.iter().filter(fits).map(|it| it.kind.word()))
            )),
        }
    }

    fn change(
        &mut self,
        side: Side,
        table: Value<'_>,
        changed: &mut Vec<usize>,
    ) -> Result<(), Mistake> {
        let index = self
            .index(Some(side), table.key)
            .map_err(|cause| table.mistake(format!("{cause} (a new kind needs \"like\")")))?;
        if changed.contains(&index) {
            return Err(table.mistake(format!("the {} is changed twice", self.0[index].kind)));
        }
        changed.push(index);
        let old = self.0.remove(index);
        let entry = self.build(old, old.kind.draft(), table)?;
        self.0.insert(index, entry);
        Ok(())
    }

    fn add(&mut self, side: Side, table: Value<'_>, like: Value<'_>) -> Result<(), Mistake> {
        let model = self.0
            [self.index(Some(side), like.text()?.trim()).map_err(|cause| like.mistake(cause))?];
        let mut draft = model.kind.draft();
        (draft.name, draft.symbol) = (title_case(table.key), self.free_symbol(side, table.key));
        (draft.words, draft.picture) = (vec![table.key.to_lowercase()], None);
        let entry = self.build(model, draft, table)?;
        self.0.push(entry);
        Ok(())
    }

    fn build(
        &self,
        model: Entry,
        mut draft: KindDraft,
        table: Value<'_>,
    ) -> Result<Entry, Mistake> {
        let fields = table.fields(model.side.keys())?;
        if let Some(name) = fields.get("name") {
            draft.name = name.phrase(1..=MAX_NAME_CHARS)?;
        }
        if let Some(symbol) = fields.get("symbol") {
            draft.symbol = symbol.text()?.to_owned();
            if draft.symbol.contains(['.', ':']) {
                return Err(
                    symbol.mistake("a symbol cannot hold \".\" or \":\", which the lawn uses")
                );
            }
        }
        draft.cost = fields.number("cost", 0..=MAX_FIGURE.into())?.unwrap_or(draft.cost);
        draft.damage = fields.number("damage", 0..=MAX_FIGURE)?.unwrap_or(draft.damage);
        draft.endurance = fields.number("endurance", 1..=MAX_FIGURE)?.unwrap_or(draft.endurance);
        draft.recharge = fields.number("recharge", 0..=MAX_TURNS as u16)?.unwrap_or(draft.recharge);
        draft.pace = fields.number("step", 1..=MAX_FIGURE)?.unwrap_or(draft.pace);
        draft.about = about(model.origin, &draft);

        let claims = draft
            .words
            .iter()
            .map(|word| ("name", word))
            .chain([("name", &draft.name), ("symbol", &draft.symbol)]);
        for (key, word) in claims {
            if let Some(owner) = self.0.iter().find(|entry| entry.is_called(word)) {
                return Err(fields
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
        let kind = draft
            .build()
            .map_err(|error| table.mistake(format!("in \"{}\", {error}", table.short_key())))?;
        Ok(Entry { kind, ..model })
    }

    /// The first of a key's initial, with nothing or with another letter, that stands for nothing yet.
    fn free_symbol(&self, side: Side, key: &str) -> String {
        let letters = || key.chars().filter(char::is_ascii_alphabetic).chain('a'..='z');
        let with_initial = |initial: char| {
            let usual = if side == Side::Zombie { "z" } else { "" };
            let seconds = [usual.to_owned()].into_iter().chain(letters().skip(1).map(String::from));
            seconds.map(move |second| format!("{}{second}", initial.to_ascii_uppercase()))
        };
        letters()
            .flat_map(with_initial)
            .find(|symbol| self.any(symbol).is_err())
            .unwrap_or_default()
    }
}

/// The built-in description, which quotes figures, with any that no longer hold put right.
fn about(origin: &Kind, draft: &KindDraft) -> String {
    let damage = (draft.damage != origin.damage() && origin.damage() > 0)
        .then(|| format!("its damage is {}", draft.damage));
    let pace = (draft.pace != origin.pace())
        .then(|| format!("a step takes {}", pvz_commands::count(draft.pace, "cycle")));
    match damage.into_iter().chain(pace).collect::<Vec<_>>().join(" and ") {
        nothing if nothing.is_empty() => origin.about().to_owned(),
        changes => format!("{} (but here {changes})", origin.about()),
    }
}

fn title_case(key: &str) -> String {
    let before = [' '].into_iter().chain(key.chars());
    key.chars()
        .zip(before)
        .map(
            |(letter, before)| {
                if before.is_alphanumeric() { letter } else { letter.to_ascii_uppercase() }
            },
        )
        .collect()
}
