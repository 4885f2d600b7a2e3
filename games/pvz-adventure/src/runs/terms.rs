use super::pick::HAND_SIZE;

/// What a run offers. A perk can [change](crate::Effect::change_terms) it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The packets that the hand holds.
    pub hand_size: usize,
    /// The most perks that can be held.
    pub most_perks: usize,
    /// Whether a reward can be a mower.
    pub pays_mowers: bool,
    /// The gravestones that each boss brings.
    pub boss_graves: usize,
    /// The columns by the house that are paved.
    pub paved_columns: i8,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            hand_size: HAND_SIZE,
            most_perks: usize::MAX,
            pays_mowers: true,
            boss_graves: 0,
            paved_columns: 0,
        }
    }
}
