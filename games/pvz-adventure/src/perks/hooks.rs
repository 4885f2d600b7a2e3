//! Which methods of an [`Effect`](super::Effect) do anything. A battle would spend much of its time on
//! calls of the others.

/// A set of them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hooks(u8);

impl Hooks {
    pub const CHANGE: Self = Self(1);
    pub const CHANGE_TERMS: Self = Self(1 << 1);
    pub const ON_PLANTING: Self = Self(1 << 2);
    pub const REFUND: Self = Self(1 << 3);
    pub const ALTER_HIT: Self = Self(1 << 4);
    pub const ON_HIT: Self = Self(1 << 5);
    pub const ON_DEATH: Self = Self(1 << 6);
    pub const ON_TURN_END: Self = Self(1 << 7);
    pub const ALL: Self = Self(u8::MAX);

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn has(self, hook: Self) -> bool {
        self.0 & hook.0 != 0
    }
}
