use pvz_core::{Game, GameStatus, Kind, Level};

use super::draft::{Arrival, Draft};
use crate::library::adventure;

/// The kinds that a draft can use: the stock ones, and its own.
#[derive(Default)]
pub struct Palette {
    pub plants: Vec<&'static Kind>,
    pub zombies: Vec<&'static Kind>,
}

impl Palette {
    pub fn of(draft: &Draft) -> Self {
        let (plants, zombies) =
            (pvz_adventure::plants().collect(), pvz_adventure::zombies().collect());
        let stock = Self { plants, zombies };
        stock.as_changed_by(draft).unwrap_or(stock)
    }

    /// The kind that a scenario means by a word, a symbol, or either with an endurance.
    pub fn find(&self, written: &str) -> Option<&'static Kind> {
        let word = written.split(':').next()?;
        let mut all = self.plants.iter().chain(&self.zombies).copied();
        let by_word = all.clone().find(|kind| kind.answers_to(word));
        by_word.or_else(|| all.find(|kind| kind.look().symbol.eq_ignore_ascii_case(word)))
    }

    /// Has the rules read a scenario that uses every kind, with the draft's tables.
    fn as_changed_by(&self, draft: &Draft) -> Option<Self> {
        let words = |stock: &[&Kind], own: &toml::Table| -> Vec<String> {
            let is_new = |key: &&String| !stock.iter().any(|kind| kind.answers_to(key));
            let stock = stock.iter().map(|kind| kind.word().to_owned());
            stock.chain(own.keys().filter(is_new).cloned()).collect()
        };
        let arrival = |zombie: String| Arrival { turn: 1, row: 0, zombie, count: 1 };
        let sampler = Draft {
            version: draft.version,
            name: "Sampler".to_owned(),
            packets: words(&self.plants, &draft.plants),
            arrivals: words(&self.zombies, &draft.zombies).into_iter().map(arrival).collect(),
            plants: draft.plants.clone(),
            zombies: draft.zombies.clone(),
            ..Draft::default()
        };
        let rule_set = adventure().read_scenario("", sampler.to_string().as_bytes()).ok()?;
        let outlook = Game::new(rule_set.rules(), Level::default(), 0).outlook();
        Some(Self {
            plants: outlook.packets.iter().map(|packet| packet.kind).collect(),
            zombies: outlook.arrivals.iter().map(|arrival| arrival.kind).collect(),
        })
    }
}
