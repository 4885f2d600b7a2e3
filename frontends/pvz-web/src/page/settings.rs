//! The player's preferences. Each is a word under its own key, and an attribute for the styles.

use super::browser;
use crate::storage::{self, SharedStore};

pub struct Setting {
    pub name: &'static str,
    pub label: &'static str,
    /// Each value with its label. The first follows the system.
    pub values: [(&'static str, &'static str); 3],
}

pub static THEME: Setting = Setting {
    name: storage::THEME,
    label: "Colours",
    values: [("auto", "System"), ("light", "Day"), ("dark", "Night")],
};

pub static MOTION: Setting = Setting {
    name: storage::MOTION,
    label: "Animations",
    values: [("auto", "System"), ("on", "On"), ("off", "Off")],
};

pub static ALL: [&Setting; 2] = [&THEME, &MOTION];

impl Setting {
    /// The page holds the value, so that it lasts the visit even if it cannot be stored.
    pub fn get(&self) -> String {
        let root = browser::document().document_element();
        root.and_then(|root| root.get_attribute(&self.attribute())).unwrap_or_default()
    }

    pub fn set(&self, store: &SharedStore, value: &str) {
        _ = store.set(self.name, value);
        self.show(value);
    }

    fn restore(&self, store: &SharedStore) {
        let stored = store.get(self.name).ok().flatten().unwrap_or_default();
        let known = self.values.iter().find(|(value, _)| *value == stored);
        self.show(known.unwrap_or(&self.values[0]).0);
    }

    fn show(&self, value: &str) {
        if let Some(root) = browser::document().document_element() {
            _ = root.set_attribute(&self.attribute(), value);
        }
    }

    fn attribute(&self) -> String {
        format!("data-{}", self.name)
    }
}

/// Shows each setting as it is stored, which another tab or an import may have changed.
pub fn restore(store: &SharedStore) {
    ALL.iter().for_each(|setting| setting.restore(store));
}

pub fn is_animated() -> bool {
    match &*MOTION.get() {
        "auto" => !browser::matches("(prefers-reduced-motion: reduce)"),
        chosen => chosen == "on",
    }
}
