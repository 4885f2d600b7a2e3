use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

const MAX_WEIGHT: f64 = 1000.0;

/// A part of the assignment, which has a score of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Topic {
    Zombies,
    Suns,
    Plants,
    Explosions,
    Commands,
    Refusals,
    Reset,
    Records,
    Text,
}

impl Topic {
    pub const ALL: [Self; 9] = [
        Self::Zombies,
        Self::Suns,
        Self::Plants,
        Self::Explosions,
        Self::Commands,
        Self::Refusals,
        Self::Reset,
        Self::Records,
        Self::Text,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Zombies => "zombies",
            Self::Suns => "suns",
            Self::Plants => "plants",
            Self::Explosions => "explosions",
            Self::Commands => "commands",
            Self::Refusals => "refusals",
            Self::Reset => "reset",
            Self::Records => "records",
            Self::Text => "text",
        }
    }
}

/// How much each topic counts in a grade. It is 1 unless it is given.
///
/// ```
/// let weights: pvz_check::Weights = "Text = 0.5, zombies=2".parse().unwrap();
/// assert_eq!(weights.to_string(), "zombies=2,text=0.5");
/// assert!("colour=1".parse::<pvz_check::Weights>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Weights([f64; Topic::ALL.len()]);

impl Weights {
    pub(crate) fn of(&self, topic: Topic) -> f64 {
        self.0[topic as usize]
    }
}

impl Default for Weights {
    fn default() -> Self {
        Self([1.0; Topic::ALL.len()])
    }
}

impl FromStr for Weights {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut weights = Self::default();
        for part in text.split(',') {
            let (name, weight) =
                part.split_once('=').ok_or("it is TOPIC=NUMBER, as in zombies=2,text=0.5")?;
            let topic =
                Topic::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name.trim()));
            let topic = topic.ok_or_else(|| {
                format!("the topics are {}", Topic::ALL.map(Topic::name).join(", "))
            })?;
            let weight = weight.trim().parse().ok().filter(|it| (0.0..=MAX_WEIGHT).contains(it));
            weights.0[topic as usize] =
                weight.ok_or_else(|| format!("a weight is a number from 0 to {MAX_WEIGHT}"))?;
        }
        Ok(weights)
    }
}

/// Those that are not 1.
impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let given = Topic::ALL.into_iter().filter(|it| self.of(*it) != 1.0);
        let given: Vec<_> = given.map(|it| format!("{}={}", it.name(), self.of(it))).collect();
        f.write_str(&given.join(","))
    }
}
