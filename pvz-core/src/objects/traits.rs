use crate::{Capability, GameItem, Kind, plants::ROOTED, zombies::HOSTILE};

/// The answers that the engine most often wants of a kind, a bit each. They are noted as an object
/// is added, since each call of a behaviour is slow.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Traits(u8);

impl Traits {
    pub const FILLS_TILE: Self = Self(1);
    pub const MEETS_SHOTS: Self = Self(1 << 1);
    pub const INTERCEPTS_SHOTS: Self = Self(1 << 2);
    pub const BARS_PLANTING: Self = Self(1 << 3);
    pub const PREVENTS_VICTORY: Self = Self(1 << 4);
    pub const ROOTED: Self = Self(1 << 5);
    pub const HOSTILE: Self = Self(1 << 6);
    pub const INERT: Self = Self(1 << 7);

    #[inline]
    pub fn of(kind: &Kind) -> Self {
        let own = kind.behaviour.traits().with(Self::INERT, kind.is_inert());
        own.with(Self::ROOTED, kind.lists(&ROOTED)).with(Self::HOSTILE, kind.lists(&HOSTILE))
    }

    pub fn of_behaviour(item: &impl GameItem) -> Self {
        Self::default()
            .with(Self::FILLS_TILE, item.fills_tile())
            .with(Self::MEETS_SHOTS, !item.ignores_shots())
            .with(Self::INTERCEPTS_SHOTS, item.intercepts_shots())
            .with(Self::BARS_PLANTING, item.bars_planting())
            .with(Self::PREVENTS_VICTORY, item.prevents_victory())
            .with(Self::ROOTED, item.can(&ROOTED))
            .with(Self::HOSTILE, item.can(&HOSTILE))
    }

    #[inline]
    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// As [`Kind::can`], for the `kind` that these are of.
    #[inline(always)]
    pub fn can(self, kind: &Kind, capability: &Capability) -> bool {
        if *capability == ROOTED {
            self.has(Self::ROOTED)
        } else if *capability == HOSTILE {
            self.has(Self::HOSTILE)
        } else {
            kind.can(capability)
        }
    }

    #[inline]
    fn with(self, other: Self, is_so: bool) -> Self {
        Self(self.0 | (other.0 * u8::from(is_so)))
    }
}
