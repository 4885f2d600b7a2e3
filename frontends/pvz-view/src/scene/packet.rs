use pvz_commands::{count, explain};
use pvz_core::Kind;

/// A plant in the player's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Packet {
    /// The plant, with its cost.
    pub kind: &'static Kind,
    /// Whether it can be used now.
    pub readiness: Readiness,
    /// The plant as it would be with no perk, so that a changed figure can be shown as changed.
    pub usual: &'static Kind,
}

/// Whether a [`Packet`] can be used now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Readiness {
    /// It can.
    Ready,
    /// It needs this many more suncoins.
    Short(u32),
    /// It can be used again after this many turns.
    Recharging(u32),
}

impl Packet {
    pub(super) fn of(packet: &pvz_core::Packet, purse: u32) -> Self {
        let readiness = match (packet.recharge, packet.kind.cost().saturating_sub(purse)) {
            (0, 0) => Readiness::Ready,
            (0, lack) => Readiness::Short(lack),
            (turns, _) => Readiness::Recharging(turns),
        };
        Self { kind: packet.kind, readiness, usual: packet.usual }
    }

    /// Whether it can be used now.
    pub fn is_ready(&self) -> bool {
        self.readiness == Readiness::Ready
    }

    /// The figures that a perk has changed, if it has: "cost 30 (usually 20)".
    pub fn changes(&self) -> Option<String> {
        explain::changes(self.kind, self.usual)
    }

    /// Its cost, with a `*` if a perk has changed any of its figures.
    pub fn price(&self) -> String {
        format!("{}{}", self.kind.cost(), self.changes().map_or("", |_| "*"))
    }

    /// Its [excuse](Self::excuse), and then what the plant would do.
    pub fn excuse_with_about(&self) -> Option<String> {
        Some(match (self.excuse()?, self.kind.about()) {
            (excuse, "") => excuse,
            (excuse, about) => format!("{excuse} It {about}."),
        })
    }

    /// A sentence on why it cannot be used, if it cannot.
    pub fn excuse(&self) -> Option<String> {
        let kind = self.kind;
        match self.readiness {
            Readiness::Ready => None,
            Readiness::Short(lack) => {
                Some(format!("The {kind} needs {}.", count(lack, "more suncoin")))
            }
            Readiness::Recharging(turns) => {
                Some(format!("The {kind} is ready again in {}.", count(turns, "turn")))
            }
        }
    }
}
