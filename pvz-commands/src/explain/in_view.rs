//! What the kinds and perks that a position brings up do.

use pvz_core::{Choice, Decision, Game, GameStatus, Kind, Move, Outlook};

use super::{Role, kinds};

/// A note has the figures that its kind has in this game, as when a boss is tougher than usual.
pub(crate) fn describe(kind: &'static Kind, game: &Game) -> String {
    let mut noted = game.commentary().notes.into_iter().filter_map(|note| note.kind);
    let kind = noted.find(|it| *it == kind).unwrap_or(kind);
    let packet = game.outlook().packets.into_iter().find(|packet| packet.kind == kind);
    kinds::kind(kind, packet.map_or(kind, |packet| packet.usual))
}

/// The kinds that the notes, the choice or else the battle bring up, less the player's own.
pub(crate) fn in_view(game: &Game, outlook: &Outlook) -> Vec<&'static Kind> {
    let in_battle = || {
        let present = game.objects().map(|object| object.kind());
        let all = present.chain(outlook.arrivals.iter().map(|arrival| arrival.kind));
        all.filter(|kind| !matches!(Role::of(kind), Role::Plant | Role::Prize)).collect()
    };
    let shown = outlook.decision.as_ref().map_or_else(in_battle, in_decision);
    kinds::distinct(game.commentary().notes.iter().filter_map(|note| note.kind).chain(shown))
}

fn in_decision(decision: &Decision) -> Vec<&'static Kind> {
    let named = decision.moves.iter().filter_map(|chosen| match chosen {
        Move::Order(_, Choice::Of(kind) | Choice::Swap(kind, _)) => Some(*kind),
        _ => None,
    });
    let offered = decision.offers.iter().flat_map(|offer| {
        let (zombies, lawn) =
            (offer.zombies.iter().map(|it| it.0), offer.lawn.iter().map(|it| it.1));
        offer.plants.iter().chain(&offer.prize_plants).copied().chain(zombies).chain(lawn)
    });
    named.chain(offered).chain(decision.concerning.iter().copied()).collect()
}
