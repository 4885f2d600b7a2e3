//! The single values of a file: the battle's, and each kind's.

use pvz_core::Kind;
use toml_edit::{Table, Value};

use super::{ScenarioFile, layout};
use crate::scenario::{
    catalogue::Catalogue,
    keys::{self, Form, Key},
};

/// A single value of a battle or of a kind, as a form would show it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// Its key in the file.
    pub key: &'static str,
    /// What a player would call it.
    pub label: &'static str,
    /// The sort of value that it takes.
    pub form: Form,
    /// What is written, without quotes. It is empty if the key is left out.
    pub written: String,
    /// What holds while it is left out, if anything does.
    pub usual: Option<String>,
}

impl ScenarioFile {
    /// The fields of a kind, or with `None` of the battle.
    pub fn fields(&self, of: Option<&Kind>) -> Vec<Field> {
        let field = |key: &Key| Field {
            key: key.name,
            label: key.label,
            form: key.form,
            written: self.get(of, key.name).unwrap_or_default(),
            usual: (key.usual)(of),
        };
        self.keys(of).iter().map(field).collect()
    }

    /// What is written for a field, without quotes.
    pub fn get(&self, of: Option<&Kind>, key: &str) -> Option<String> {
        let path = self.path(of)?;
        let table = path.iter().try_fold(self.toml.as_item(), |item, step| item.get(step))?;
        Some(match table.get(key)?.as_value()? {
            Value::String(text) => text.value().clone(),
            other => other.clone().decorated("", "").to_string(),
        })
    }

    /// Sets a field to what a player has typed, or leaves it out if that is empty. What does not
    /// suit the field is written too, so that the reader names the mistake. A key that is none of
    /// the [`fields`](Self::fields) is ignored.
    pub fn set(&mut self, of: Option<&Kind>, key: &str, typed: &str) {
        let Some(key) = self.keys(of).iter().find(|it| it.name == key) else { return };
        let value = match key.form {
            Form::Text => None,
            Form::Number => typed.trim().parse::<i64>().ok().map(Value::from),
            Form::Flag => typed.trim().parse::<bool>().ok().map(Value::from),
        };
        let is_given = !typed.trim().is_empty();
        self.write(of, key.name, is_given.then(|| value.unwrap_or_else(|| typed.into())));
    }

    fn keys(&self, of: Option<&Kind>) -> &'static [Key] {
        let of_kind = |kind| self.catalogue.table_of(kind).map_or(&[][..], |(side, _)| side.keys());
        of.map_or(if self.is_outdated() { keys::OF_FIRST_BATTLE } else { keys::OF_BATTLE }, of_kind)
    }

    /// The keys that lead to a kind's table, whether or not it is there yet.
    fn path(&self, of: Option<&Kind>) -> Option<Vec<String>> {
        let Some(kind) = of else { return Some(Vec::new()) };
        let (side, key) = self.catalogue.table_of(kind)?;
        Some(vec![side.table().to_owned(), key.to_owned()])
    }

    pub(super) fn write(&mut self, of: Option<&Kind>, key: &str, value: Option<Value>) {
        if let Some(path) = self.path(of) {
            self.write_at(&path, key, value);
        }
    }

    pub(super) fn write_at(&mut self, path: &[String], key: &str, value: Option<Value>) {
        let mut item = self.toml.as_item_mut();
        for step in path {
            let mut new = Table::new();
            new.set_implicit(true);
            let new = if item.is_table() { new.into() } else { new.into_inline_table().into() };
            let Some(table) = item.as_table_like_mut() else { return };
            item = table.entry(step).or_insert(new);
        }
        let Some(table) = item.as_table_like_mut() else { return };
        let mut comments = String::new();
        match value {
            Some(value) => {
                layout::set(table, key, value, if path.is_empty() { keys::TOP } else { &[] });
            }
            None => comments = layout::remove(table, key),
        }
        layout::respace(item);
        self.append_comments(&comments);
        self.catalogue = Catalogue::salvage(self.top());
    }
}
