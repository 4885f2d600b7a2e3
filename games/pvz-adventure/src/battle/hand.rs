use pvz_core::{Digest, Digestible, Kind, Obstacle, Packet};
use smallvec::SmallVec;

/// The player's packets, as they would be with no perk, each with the turns that it has still to rest.
#[derive(Clone, Debug, Default)]
pub struct Hand(SmallVec<[(&'static Kind, u16); 8]>);

impl Hand {
    pub fn of(kinds: impl IntoIterator<Item = &'static Kind>) -> Self {
        Self(kinds.into_iter().map(|kind| (kind, 0)).collect())
    }

    pub fn add(&mut self, kind: &'static Kind) {
        self.0.push((kind, 0));
    }

    pub fn kinds(&self) -> impl ExactSizeIterator<Item = &'static Kind> + Clone {
        self.0.iter().map(|(kind, _)| *kind)
    }

    pub fn check(&self, kind: &'static Kind) -> Result<(), Obstacle> {
        match self.0.iter().find(|(held, _)| *held == kind) {
            None => Err(Obstacle::because(kind, "is not in your hand")),
            Some((_, 0)) => Ok(()),
            Some((_, 1)) => Err(Obstacle::because(kind, "is recharging until next turn")),
            Some(_) => Err(Obstacle::because(kind, "is recharging")),
        }
    }

    pub fn spend(&mut self, kind: &Kind) {
        if let Some((_, rest)) = self.0.iter_mut().find(|(held, _)| *held == kind) {
            *rest = kind.recharge();
        }
    }

    pub fn end_turn(&mut self) {
        self.0.iter_mut().for_each(|(_, rest)| *rest = rest.saturating_sub(1));
    }

    pub fn publish(&self, packets: &mut Vec<Packet>) {
        // Most often they are in the same order already.
        let mut held = 0;
        for (entry, packet) in self.0.iter().zip(packets.iter_mut()) {
            if packet.kind != entry.0 {
                break;
            }
            show(*entry, packet);
            held += 1;
        }
        for &(kind, rest) in &self.0[held..] {
            if let Some(further) = packets[held..].iter().position(|packet| packet.kind == kind) {
                packets.swap(held, held + further);
                show((kind, rest), &mut packets[held]);
                held += 1;
            }
        }
        packets.truncate(held);
    }
}

fn show((usual, rest): (&'static Kind, u16), packet: &mut Packet) {
    (packet.recharge, packet.usual) = (rest.into(), usual);
}

impl Digestible for Hand {
    fn digest(&self, digest: &mut Digest) {
        self.0.as_slice().digest(digest);
    }
}
