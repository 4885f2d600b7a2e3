//! TOML values that know their line, so that any mistake can name it.

use std::{fmt::Display, ops::RangeInclusive};

use pvz_commands::{Mistake, printable, unknown_word};
use toml_edit::{ArrayOfTables, Item, Table, TableLike};

use super::keys::Key;

/// A value, with the key that it stands under.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub key: &'a str,
    node: Node<'a>,
    /// Where it starts in `source`.
    offset: usize,
    source: &'a str,
}

#[derive(Clone, Copy)]
enum Node<'a> {
    Inline(&'a toml_edit::Value),
    Table(&'a Table),
    Tables(&'a ArrayOfTables),
}

pub fn line_at(source: &str, offset: usize) -> usize {
    source.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1
}

pub fn whole_number(range: &RangeInclusive<impl Display>) -> String {
    format!("a whole number from {} to {}", range.start(), range.end())
}

impl<'a> Value<'a> {
    /// The table that `source` was parsed to.
    pub fn top(table: &'a Table, source: &'a str) -> Self {
        Self { key: "a scenario", node: Node::Table(table), offset: 0, source }
    }

    pub fn mistake(&self, cause: impl AsRef<str>) -> Mistake {
        Mistake::new(line_at(self.source, self.offset), cause)
    }

    /// A mistake in one line of a string, counted from 0.
    pub fn mistake_within(&self, line: usize, cause: impl AsRef<str>) -> Mistake {
        let mut written = self.written().unwrap_or("").lines();
        // TOML drops a line break that follows the opening quotes.
        let skipped = matches!(written.next(), Some("\"\"\"" | "'''"));
        let below = (line + usize::from(skipped)).min(written.count());
        Mistake::new(line_at(self.source, self.offset) + below, cause)
    }

    fn inline(&self) -> Option<&'a toml_edit::Value> {
        if let Node::Inline(value) = self.node { Some(value) } else { None }
    }

    fn written(&self) -> Option<&'a str> {
        self.source.get(self.inline()?.span()?)
    }

    fn must_be(&self, what: &str) -> Mistake {
        let sort = self.inline().map_or("table", toml_edit::Value::type_name);
        let found = self.written().filter(|text| text.len() <= 30 && !text.contains('\n'));
        let found = found.map_or_else(|| format!("this {sort}"), str::to_owned);
        self.mistake(format!("{} must be {what}, not {found}", self.short_key()))
    }

    pub fn short_key(&self) -> String {
        self.key.chars().take(40).collect()
    }

    pub fn number<T: TryFrom<i64>>(&self, range: RangeInclusive<u32>) -> Result<T, Mistake> {
        let whole = self.inline().and_then(|it| u32::try_from(it.as_integer()?).ok());
        let fitting = whole.filter(|it| range.contains(it)).map(i64::from);
        fitting.and_then(|it| it.try_into().ok()).ok_or_else(|| self.must_be(&whole_number(&range)))
    }

    pub fn flag(&self) -> Result<bool, Mistake> {
        self.inline().and_then(|it| it.as_bool()).ok_or_else(|| self.must_be("true or false"))
    }

    pub fn text(&self) -> Result<&'a str, Mistake> {
        self.inline().and_then(|it| it.as_str()).ok_or_else(|| self.must_be("text in quotes"))
    }

    /// Text that is fit to be shown, on one line.
    pub fn phrase(&self, key: &Key) -> Result<String, Mistake> {
        let phrase = self.text()?.split_whitespace().collect::<Vec<_>>().join(" ");
        if printable(&phrase) != phrase {
            return Err(self.mistake(format!("{} must not hold control characters", self.key)));
        }
        if !key.range.contains(&(phrase.chars().count() as u32)) {
            let (least, most) = (key.range.start(), key.range.end());
            return Err(
                self.mistake(format!("{} must have {least} to {most} characters", self.key))
            );
        }
        Ok(phrase)
    }

    /// The items of a list, each of which a mistake calls `each`.
    pub fn items(&self, each: &'a str) -> Result<Vec<Self>, Mistake> {
        match self.node {
            Node::Inline(toml_edit::Value::Array(list)) => {
                Ok(list.iter().map(|it| self.child(each, Node::Inline(it), None)).collect())
            }
            Node::Tables(list) => {
                Ok(list.iter().map(|it| self.child(each, Node::Table(it), None)).collect())
            }
            _ => Err(self.must_be("a list in [ ]")),
        }
    }

    /// Whether it stands under a heading in brackets.
    pub fn has_heading(&self) -> bool {
        self.inline().is_none() && !matches!(self.node, Node::Table(table) if table.is_dotted())
    }

    fn table(&self) -> Option<&'a dyn TableLike> {
        match self.node {
            Node::Inline(toml_edit::Value::InlineTable(table)) => Some(table),
            Node::Table(table) => Some(table),
            _ => None,
        }
    }

    /// The entries of a table, as they are written.
    pub fn entries(&self) -> Result<Vec<Self>, Mistake> {
        let table = self.table().ok_or_else(|| self.must_be("a table"))?;
        Ok(table.iter().filter_map(|(key, _)| self.get(key)).collect())
    }

    /// Checks that it is a table whose keys are all known.
    pub fn with_keys(self, known: &[&str]) -> Result<Self, Mistake> {
        let Some(stray) = self.entries()?.into_iter().find(|it| !known.contains(&it.key)) else {
            return Ok(self);
        };
        Err(stray
            .mistake(format!("unknown key: {}", unknown_word(stray.key, known.iter().copied()))))
    }

    pub fn get(&self, key: &str) -> Option<Self> {
        let (key, item) = self.table()?.get_key_value(key)?;
        let node = match item {
            Item::Value(value) => Node::Inline(value),
            Item::Table(table) => Node::Table(table),
            Item::ArrayOfTables(tables) => Node::Tables(tables),
            Item::None => return None,
        };
        Some(self.child(key.get(), node, key.span().map(|span| span.start)))
    }

    pub fn need(&self, key: &str) -> Result<Self, Mistake> {
        self.get(key).ok_or_else(|| self.mistake(format!("{} needs \"{key}\"", self.key)))
    }

    /// A number that may be left out.
    pub fn figure<T: TryFrom<i64>>(&self, key: &Key) -> Result<Option<T>, Mistake> {
        self.get(key.name).map(|value| value.number(key.range.clone())).transpose()
    }

    fn child(&self, key: &'a str, node: Node<'a>, key_offset: Option<usize>) -> Self {
        let span = match node {
            Node::Inline(value) => value.span(),
            Node::Table(table) => table.span(),
            Node::Tables(tables) => tables.span(),
        };
        let offset = span.map(|span| span.start).or(key_offset).unwrap_or(self.offset);
        Self { key, node, offset, source: self.source }
    }
}
