use pvz_core::Kind;

/// The first battle for a zombie that names none. A run's first is kept plain.
const USUAL_DEBUT: u32 = 2;

/// A kind of zombie, with its place in a run.
#[derive(Clone, Copy, Debug)]
pub struct Recruit {
    pub(crate) kind: &'static Kind,
    pub(crate) threat: u32,
    pub(crate) debut: u32,
}

impl Recruit {
    /// `threat` is what each one takes out of a battle's budget, and counts as at least 1. A Zombie
    /// takes 5, and a Giant 20. `debut` is the first battle that may send it, counted from 1.
    pub const fn new(kind: &'static Kind, threat: u16, debut: u32) -> Self {
        Self { kind, threat: if threat == 0 { 1 } else { threat as u32 }, debut }
    }
}

impl From<&'static Kind> for Recruit {
    /// Its threat is its endurance, as the Zombie's is, and it may come from the second battle on.
    fn from(kind: &'static Kind) -> Self {
        Self::new(kind, kind.endurance(), USUAL_DEBUT)
    }
}
