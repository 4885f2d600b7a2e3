//! One run that has ended.

use pvz_core::{GameStatus, Level, Outcome};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    Assistance, RuleSet, Time, identity::GameId, playthrough::Playthrough, printable,
    profile::records::title, text::quoted,
};

/// With these limits, the longest list of runs is well within that of its file.
const MOST_NAMES: usize = 32;
const MAX_NAME_BYTES: usize = 64;

/// A run that has ended. Its texts are safe to print, and a later run is the greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PastRun {
    /// When it ended, if that is known.
    pub played: Option<Time>,
    id: GameId,
    /// The rule set's name, in lower case.
    pub rules: String,
    /// Its revision.
    pub revision: u32,
    /// The level.
    #[serde(serialize_with = "write_level", deserialize_with = "read_level")]
    pub level: Level,
    /// The seed.
    pub seed: i64,
    /// The rank.
    pub rank: u8,
    /// The word for its kit.
    pub kit: String,
    /// Whether it was won.
    #[serde(rename = "won")]
    pub is_won: bool,
    /// The score.
    pub score: u32,
    /// The first help that it had.
    #[serde(rename = "assisted_by")]
    pub assistance: Option<Assistance>,
    /// The title of each battle that was begun. It ended in the last.
    pub path: Vec<String>,
    /// The names of the packets that it ended with.
    pub hand: Vec<String>,
    /// The names of its perks.
    pub perks: Vec<String>,
}

impl PastRun {
    pub(super) fn of(playthrough: &Playthrough, played: Option<Time>) -> Option<Self> {
        let game = playthrough.game();
        let summary = game.commentary().run?;
        let run = Self {
            id: playthrough.id,
            played,
            rules: game.rules().name().to_owned(),
            revision: game.rules().revision(),
            level: game.level(),
            seed: game.seed(),
            rank: playthrough.rank(),
            kit: summary.kit.to_owned(),
            is_won: game.outcome()? == Outcome::PlayerWins,
            score: game.score(),
            assistance: playthrough.assistance,
            path: summary.path,
            hand: summary.hand.iter().map(|kind| kind.name().to_owned()).collect(),
            perks: summary.perks.iter().map(|perk| perk.name().to_owned()).collect(),
        };
        Some(run.tidied())
    }

    /// The one of `rule_sets` that would play it again.
    pub fn rule_set<'a>(&self, rule_sets: &'a [RuleSet]) -> Option<&'a RuleSet> {
        rule_sets.iter().find(|known| known.name().eq_ignore_ascii_case(&self.rules))
    }

    /// How it began: "expedition HARD, seed 7, rank 3, fire kit". The revision is named unless it is
    /// the latest in `rule_sets`.
    pub fn start(&self, rule_sets: &[RuleSet]) -> String {
        let Self { level, seed, rank, kit, .. } = self;
        let latest = self.rule_set(rule_sets).and_then(|known| known.revisions().next());
        let is_latest = latest.is_none_or(|known| known.rules().revision() == self.revision);
        let rules = title(&self.rules, self.revision, is_latest);
        format!("{rules} {level}, seed {seed}, rank {rank}, {kit} kit")
    }

    /// How it ended: "Lost in battle 3, Night in the marsh. Score 300, assisted by a hint."
    pub fn result(&self) -> String {
        let outcome = match self.path.last() {
            _ if self.is_won => "Won".to_owned(),
            Some(last) => format!("Lost in battle {}, {last}", self.path.len()),
            None => "Lost".to_owned(),
        };
        let help = self.assistance.map_or(String::new(), |help| format!(", assisted by {help}"));
        format!("{outcome}. Score {}{help}.", self.score)
    }

    /// A sentence each on its path, its hand and its perks.
    pub fn details(&self) -> Vec<String> {
        let lists = [("Path", &self.path), ("Hand", &self.hand), ("Perks", &self.perks)];
        let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
        lists.map(|(heading, names)| format!("{heading}: {}.", names.join(", "))).collect()
    }

    /// Runs that share this are listed once. Undo can end one game over and over, so only its last
    /// ending with help is listed, beside the one without.
    pub(super) fn ending(&self) -> impl Ord + use<> {
        (self.id, self.assistance.is_none().then_some((self.is_won, self.score)))
    }

    /// With its texts made safe and short.
    pub(super) fn tidied(self) -> Self {
        let names = |all: &[String]| all.iter().take(MOST_NAMES).map(|it| name(it)).collect();
        Self {
            rules: name(&self.rules.to_lowercase()),
            kit: name(&self.kit.to_lowercase()),
            path: names(&self.path),
            hand: names(&self.hand),
            perks: names(&self.perks),
            ..self
        }
    }
}

fn name(text: &str) -> String {
    let safe = printable(text.trim());
    let fits = |(at, letter): &(usize, char)| at + letter.len_utf8() <= MAX_NAME_BYTES;
    let short: String = safe.char_indices().take_while(fits).map(|(_, letter)| letter).collect();
    short.trim_end().to_owned()
}

fn write_level<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(level.name())
}

fn read_level<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
    let word = String::deserialize(deserializer)?;
    word.parse().map_err(|_| D::Error::custom(format!("{} is not a level", quoted(&word))))
}
