//! What the rules tell of things off the board, in sentences that every text view can use.

use pvz_commands::explain;

use crate::{Group, Scene, Wave};

/// The most waves that are spelled out.
const MAX_WAVES: usize = 4;

/// A sentence on each of the next few waves.
pub fn waves(scene: &Scene) -> Vec<String> {
    scene.waves.iter().take(MAX_WAVES).map(wave).collect()
}

pub(super) fn wave(wave: &Wave) -> String {
    let groups: Vec<String> = wave.groups.iter().map(Group::to_string).collect();
    let when = if wave.is_waiting {
        "Waiting to enter".to_owned()
    } else {
        format!("Coming {}", wave.when())
    };
    format!("{when}: {}.", groups.join(", "))
}

/// The packets with their prices, if there are any.
pub fn hand(scene: &Scene) -> Option<String> {
    let packets =
        Vec::from_iter(scene.packets.iter().map(|it| format!("{} {}", it.kind, it.price())));
    (!packets.is_empty()).then(|| format!("Hand: {}.", packets.join(", ")))
}

/// The names of the perks, if there are any.
pub fn perks(scene: &Scene) -> Option<String> {
    explain::perks_held(&scene.perks)
}

/// The names of the perks and of the handicaps. A rank that is being chosen is [told](super::rank) in full.
pub fn held(scene: &Scene) -> impl Iterator<Item = String> + use<> {
    let handicaps = explain::handicaps_named(&scene.handicaps).filter(|_| scene.ranks.is_none());
    perks(scene).into_iter().chain(handicaps)
}

/// What to bear in mind, such as a goal.
pub fn notes(scene: &Scene) -> impl Iterator<Item = String> {
    scene.notes.iter().map(|note| note.text.clone())
}

/// The perks and the handicaps, the figures that they have changed, and the notes.
pub fn standing(scene: &Scene) -> Vec<String> {
    let changed = scene
        .packets
        .iter()
        .filter_map(|packet| Some(format!("{}: {}.", packet.kind, packet.changes()?)));
    held(scene).chain(changed).chain(notes(scene)).collect()
}
