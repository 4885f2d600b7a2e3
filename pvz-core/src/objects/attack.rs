use crate::{Element, Subject};

/// Damage on its way to a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// Who deals it.
    pub attacker: Subject,
    /// How it is dealt.
    pub manner: Manner,
    /// The endurance that it takes.
    pub damage: u16,
    /// The word that tells it: "bites".
    pub verb: &'static str,
    /// What it is made of, if that matters.
    pub element: Option<&'static Element>,
}

impl Attack {
    /// The damage of an attack that nothing should survive.
    pub const LETHAL: u16 = u16::MAX;

    /// An attack of `damage`.
    pub const fn new(attacker: Subject, manner: Manner, damage: u16) -> Self {
        let verb = match manner {
            Manner::Shot => "shoots",
            Manner::Bite => "bites",
            Manner::Blast => "blasts",
            Manner::Blow => "hits",
        };
        Self { attacker, manner, damage, verb, element: None }
    }

    /// Sets the word that tells it.
    #[must_use]
    pub const fn told_as(mut self, verb: &'static str) -> Self {
        self.verb = verb;
        self
    }

    /// Sets what it is made of, in the place of anything else.
    #[must_use]
    pub const fn made_of(mut self, element: &'static Element) -> Self {
        self.element = Some(element);
        self
    }
}

/// How damage is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Manner {
    /// From afar, as by a pea.
    Shot,
    /// With teeth.
    Bite,
    /// By an explosion.
    Blast,
    /// By any other contact.
    Blow,
}

impl Manner {
    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Shot => "shot",
            Self::Bite => "bite",
            Self::Blast => "blast",
            Self::Blow => "blow",
        }
    }
}

/// Why an object left the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// An attack took the last of its endurance.
    Killed(Manner),
    /// Its time ran out.
    Expired,
    /// The player caught it.
    Caught,
    /// It was used up or taken away.
    Removed,
}

impl Cause {
    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Killed(_) => "killed",
            Self::Expired => "expired",
            Self::Caught => "caught",
            Self::Removed => "removed",
        }
    }
}
