use super::Slip;

impl Slip {
    /// The id and sentence for lacking it, in an edition where it is the rule.
    pub fn opposite(self) -> Option<(&'static str, &'static str)> {
        Some(match self {
            Self::ActByKind => (
                "act-oldest-first",
                "Objects act oldest first. Sunflowers should act, then peashooters, then zombies.",
            ),
            Self::BlockedStepKept => (
                "blocked-step-lost",
                "A blocked zombie loses its step. It should step as soon as the way is free.",
            ),
            Self::KindBeforeChance => (
                "chance-before-kind",
                "The draws for an arrival come in another order. The kind should come before the chance.",
            ),
            Self::ArrivalSharesTile => (
                "arrival-needs-free-tile",
                "No zombie arrives where another stands in column 8. They should share the tile.",
            ),
            Self::SunRowFirst => (
                "sun-column-first",
                "The draws for a sun's tile come in another order. The row should come before the column.",
            ),
            Self::SunOnOwnTile => (
                "sun-on-random-tile",
                "A sunflower's sun lands on a random tile. It should land on the sunflower.",
            ),
            Self::BlastSparesOwnTile => (
                "blast-hits-own-tile",
                "A cherry's blast hits a zombie on its own tile. It should hit only the eight around it.",
            ),
            Self::BlastHitsAll => (
                "blast-hits-one",
                "A blast hits only one of the zombies on a tile. It should hit them all.",
            ),
            _ => return None,
        })
    }
}
