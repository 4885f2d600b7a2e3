bitflags::bitflags! {
    /// Which methods of an [`Effect`](super::Effect) do anything. A battle would spend much of its
    /// time on calls of the others.
    #[derive(Clone, Copy, Debug, Default)]
    pub struct Hooks: u8 {
        const CHANGE = 1;
        const CHANGE_TERMS = 1 << 1;
        const ON_PLANTING = 1 << 2;
        const REFUND = 1 << 3;
        const ALTER_HIT = 1 << 4;
        const ON_HIT = 1 << 5;
        const ON_DEATH = 1 << 6;
        const ON_TURN_END = 1 << 7;
    }
}
