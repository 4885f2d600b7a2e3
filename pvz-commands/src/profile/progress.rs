//! `progress.json`: the best result in each built-in scenario.

use std::{collections::BTreeMap, fmt};

use pvz_core::Outlook;
use serde::{Deserialize, Serialize};

use super::part::Part;
use crate::{
    Document, Listing,
    stored::{Fault, FileKind},
    text::quoted,
};

/// The best result in each built-in scenario. Scenarios that this program lacks keep theirs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeMap<String, Medal>);

/// A result in a scenario. It displays as `**-`, with a `?` after it if it was assisted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Medal {
    /// The stars won.
    pub stars: u8,
    /// Whether it took a hint, or an undo past a turn's end.
    #[serde(default, rename = "assisted")]
    pub is_assisted: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressFile {
    format: String,
    version: u64,
    scenarios: BTreeMap<String, Medal>,
}

impl Medal {
    fn beats(self, other: Self) -> bool {
        self.stars > 0 && (self.stars, other.is_assisted) > (other.stars, self.is_assisted)
    }
}

impl fmt::Display for Medal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stars = (0..Outlook::MAX_STARS).map(|star| if star < self.stars { '*' } else { '-' });
        f.pad(&stars.chain(self.is_assisted.then_some('?')).collect::<String>())
    }
}

impl Progress {
    /// The best result in the scenario `id`, which has no stars until it has been won.
    pub fn of(&self, id: &str) -> Medal {
        self.0.get(id).copied().unwrap_or_default()
    }

    /// Where to lead the player: the first of `listings` without a star, or else without all of them.
    pub fn next<'a>(&self, listings: &'a [Listing]) -> Option<&'a Listing> {
        let first_under =
            |stars: u8| listings.iter().find(|listing| self.of(listing.id).stars < stars);
        first_under(1).or_else(|| first_under(Outlook::MAX_STARS))
    }

    pub(crate) fn of_one(id: &str, medal: Medal) -> Self {
        Self([(id.to_owned(), medal)].into())
    }
}

impl Part for Progress {
    const KIND: FileKind = FileKind::Progress;
    const VERSION: u64 = 1;
    const FILE: Document<'static> = Document::Progress;
    const PENDING: Document<'static> = Document::PendingProgress;
    const NOUN: &'static str = "the stars";

    fn from_json(text: &str) -> Result<Self, Fault> {
        let mut progress = Self::default();
        for (id, medal) in serde_json::from_str::<ProgressFile>(text)?.scenarios {
            if medal.stars > Outlook::MAX_STARS {
                return Err(Fault::Damaged(format!("{} has {} stars", quoted(&id), medal.stars)));
            }
            progress.merge(&Self::of_one(&id.trim().to_lowercase(), medal));
        }
        Ok(progress)
    }

    fn merge(&mut self, other: &Self) -> usize {
        let better: Vec<_> =
            other.0.clone().into_iter().filter(|(id, medal)| medal.beats(self.of(id))).collect();
        let count = better.len();
        self.0.extend(better);
        count
    }

    fn to_text(&self) -> Result<String, Fault> {
        let (format, scenarios) = (Self::KIND.format().to_owned(), self.0.clone());
        Ok(serde_json::to_string_pretty(&ProgressFile {
            format,
            version: Self::VERSION,
            scenarios,
        })? + "\n")
    }
}
