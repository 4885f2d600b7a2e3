//! TOML values that know their line, so that any mistake can name it.

use std::ops::RangeInclusive;

use pvz_commands::{Mistake, printable, unknown_word};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

/// A value, with the key that it stands under.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub key: &'a str,
    item: &'a Spanned<DeValue<'a>>,
    source: &'a str,
}

/// A table whose keys are all known.
pub struct Fields<'a> {
    whole: Value<'a>,
    entries: Vec<Value<'a>>,
}

/// Parses `source`, and has `read` work on its top table.
pub fn with_document<T>(
    source: &str,
    read: impl FnOnce(Value<'_>) -> Result<T, Mistake>,
) -> Result<T, Mistake> {
    let table = DeTable::parse(source).map_err(|error| {
        let cause: String = error.message().chars().take(200).collect();
        Mistake::new(
            line_at(source, error.span().map_or(0, |span| span.start)),
            format!("this is not TOML: {cause}"),
        )
    })?;
    read(Value {
        key: "a scenario",
        item: &Spanned::new(0..0, DeValue::Table(table.into_inner())),
        source,
    })
}

fn line_at(source: &str, offset: usize) -> usize {
    source.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1
}

impl<'a> Value<'a> {
    pub fn mistake(&self, cause: impl AsRef<str>) -> Mistake {
        self.mistake_within(0, cause)
    }

    /// A mistake in one line of a string, counted from 0.
    pub fn mistake_within(&self, line: usize, cause: impl AsRef<str>) -> Mistake {
        let mut written = self.source.get(self.item.span()).unwrap_or("").lines();
        // TOML drops a line break that follows the opening quotes.
        let skipped =
            matches!(written.next(), Some("\"\"\"" | "'''")) && self.item.get_ref().is_str();
        let below = if self.item.get_ref().is_str() {
            (line + usize::from(skipped)).min(written.count())
        } else {
            0
        };
        Mistake::new(line_at(self.source, self.item.span().start) + below, cause)
    }

    fn must_be(&self, what: &str) -> Mistake {
        let found = self
            .source
            .get(self.item.span())
            .filter(|text| text.len() <= 30 && !text.contains('\n'));
        let found =
            found.map_or_else(|| format!("this {}", self.item.get_ref().type_str()), str::to_owned);
        self.mistake(format!("{} must be {what}, not {found}", self.short_key()))
    }

    pub fn short_key(&self) -> String {
        self.key.chars().take(40).collect()
    }

    pub fn number<T: TryFrom<i64> + PartialOrd + std::fmt::Display>(
        &self,
        range: RangeInclusive<T>,
    ) -> Result<T, Mistake> {
        let whole = self
            .item
            .get_ref()
            .as_integer()
            .and_then(|it| i64::from_str_radix(it.as_str(), it.radix()).ok());
        let fitting =
            whole.and_then(|whole| T::try_from(whole).ok()).filter(|number| range.contains(number));
        fitting.ok_or_else(|| {
            self.must_be(&format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    pub fn flag(&self) -> Result<bool, Mistake> {
        self.item.get_ref().as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    pub fn text(&self) -> Result<&'a str, Mistake> {
        self.item.get_ref().as_str().ok_or_else(|| self.must_be("text in quotes"))
    }

    /// Text that is fit to be shown, on one line.
    pub fn phrase(&self, length: RangeInclusive<usize>) -> Result<String, Mistake> {
        let phrase = self.text()?.split_whitespace().collect::<Vec<_>>().join(" ");
        if printable(&phrase) != phrase {
            return Err(self.mistake(format!("{} must not hold control characters", self.key)));
        }
        if !length.contains(&phrase.chars().count()) {
            return Err(self.mistake(format!(
                "{} must have {} to {} characters",
                self.key,
                length.start(),
                length.end()
            )));
        }
        Ok(phrase)
    }

    /// The items of a list, each of which a mistake calls `each`.
    pub fn items(&self, each: &'a str) -> Result<Vec<Self>, Mistake> {
        let list = self.item.get_ref().as_array().ok_or_else(|| self.must_be("a list in [ ]"))?;
        Ok(list.iter().map(|item| Self { key: each, item, source: self.source }).collect())
    }

    /// The entries of a table, as they are written.
    pub fn entries(&self) -> Result<Vec<Self>, Mistake> {
        let table = self.item.get_ref().as_table().ok_or_else(|| self.must_be("a table"))?;
        Ok(table
            .iter()
            .map(|(key, item)| Self { key: key.get_ref(), item, source: self.source })
            .collect())
    }

    pub fn fields(&self, known: &[&str]) -> Result<Fields<'a>, Mistake> {
        let entries = self.entries()?;
        match entries.iter().find(|entry| !known.contains(&entry.key)) {
            Some(stray) => Err(stray.mistake(format!(
                "unknown key: {}",
                unknown_word(stray.key, known.iter().copied())
            ))),
            None => Ok(Fields { whole: *self, entries }),
        }
    }
}

impl<'a> Fields<'a> {
    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        self.entries.iter().copied().find(|entry| entry.key == key)
    }

    pub fn need(&self, key: &str) -> Result<Value<'a>, Mistake> {
        self.get(key)
            .ok_or_else(|| self.whole.mistake(format!("{} needs \"{key}\"", self.whole.key)))
    }

    /// A number that may be left out.
    pub fn number<T: TryFrom<i64> + PartialOrd + std::fmt::Display>(
        &self,
        key: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, Mistake> {
        self.get(key).map(|value| value.number(range)).transpose()
    }
}
