use std::fmt;

use crate::{Area, Attack, Cause, Kind, ObjectId, Outcome, Position};

/// An object as it was when something happened. It outlives the object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Subject {
    /// Which object.
    pub id: ObjectId,
    /// Its kind.
    pub kind: &'static Kind,
    /// Where it was.
    pub position: Position,
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.kind, self.position)
    }
}

/// Something that happened during a move. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// An object was added.
    #[non_exhaustive]
    Entered {
        /// The new object.
        who: Subject,
    },
    /// An object changed tiles.
    #[non_exhaustive]
    Moved {
        /// The object, on its new tile.
        who: Subject,
        /// The tile that it left.
        from: Position,
    },
    /// An object lost endurance.
    #[non_exhaustive]
    Hit {
        /// The target.
        who: Subject,
        /// What hit it.
        attack: Attack,
    },
    /// An object exploded. The hits follow.
    #[non_exhaustive]
    Exploded {
        /// The object, which may be gone by now.
        who: Subject,
        /// How many tiles the explosion reaches in every direction.
        radius: u8,
        /// All that it reaches.
        area: Area,
    },
    /// An object left the game.
    #[non_exhaustive]
    Left {
        /// The object.
        who: Subject,
        /// Why.
        cause: Cause,
    },
    /// The player caught everything on a tile.
    #[non_exhaustive]
    Caught {
        /// The tile.
        at: Position,
        /// The suncoins gained.
        coins: u32,
    },
    /// An object stepped off column 0.
    #[non_exhaustive]
    Breached {
        /// The object, on its last tile.
        who: Subject,
    },
    /// Something that an extension tells in its own words.
    #[non_exhaustive]
    Narrated {
        /// Whom it is about.
        who: Subject,
        /// A stable name for this sort of happening.
        code: &'static str,
        /// A sentence.
        text: String,
    },
    /// The game ended.
    #[non_exhaustive]
    Ended {
        /// Who won.
        outcome: Outcome,
    },
    /// Something that a rule tells in its own words.
    #[non_exhaustive]
    Announced {
        /// A stable name for this sort of happening.
        code: &'static str,
        /// A sentence.
        text: String,
    },
    /// A move that takes several cycles goes on to another.
    #[non_exhaustive]
    NextCycle {
        /// The number of cycles that have ended.
        cycle: u32,
    },
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Entered { who } => {
                write!(f, "A{} appears at {}.", &who.kind.indefinite()[1..], who.position)
            }
            Self::Moved { who, .. } => write!(f, "The {} moves to {}.", who.kind, who.position),
            Self::Hit { who, attack } => {
                write!(f, "The {} {} the {who}", attack.attacker.kind, attack.verb)?;
                match attack.damage {
                    Attack::LETHAL => f.write_str(" with deadly force."),
                    damage => write!(f, " for {damage}."),
                }
            }
            Self::Exploded { who, .. } => write!(f, "The {who} explodes!"),
            Self::Left { who, cause } => match cause {
                Cause::Killed(_) => write!(f, "The {who} dies."),
                Cause::Expired => write!(f, "The {who} fades."),
                Cause::Caught => write!(f, "The {who} is caught."),
                Cause::Removed => write!(f, "The {who} is gone."),
            },
            Self::Caught { at, coins } => write!(f, "You catch {coins} suncoins at {at}."),
            Self::Breached { who } => {
                write!(f, "The {} in row {} reaches your house!", who.kind, who.position.row)
            }
            Self::Narrated { text, .. } | Self::Announced { text, .. } => f.write_str(text),
            Self::NextCycle { cycle } => write!(f, "Cycle {cycle} has ended."),
            Self::Ended { outcome } => write!(f, "{outcome}"),
        }
    }
}

/// Where a move's events go: a `Vec<Event>`, a type of your own, or `()` to have none made.
pub trait EventSink {
    /// Takes the next event.
    fn accept(&mut self, event: Event);

    /// Whether events should be made at all.
    fn is_listening(&self) -> bool {
        true
    }
}

impl EventSink for () {
    fn accept(&mut self, _: Event) {}

    fn is_listening(&self) -> bool {
        false
    }
}

impl EventSink for Vec<Event> {
    fn accept(&mut self, event: Event) {
        self.push(event);
    }
}
