//! What the kinds and perks that a position brings up do.

use pvz_core::{Choice, Decision, Game, GameStatus, Kind, Move, Outlook};

use super::{Role, kinds};

/// A line on each packet in hand, each other kind that is present or announced, and each perk.
pub fn all_in_view(game: &Game) -> Vec<String> {
    let outlook = game.outlook();
    let hand = outlook.packets.iter().map(|packet| packet.kind);
    let present = game.objects().map(|it| it.kind()).filter(|_| outlook.decision.is_none());
    let all = kinds::distinct(hand.chain(in_view(game, &outlook)).chain(present));
    all.into_iter().map(|kind| describe(kind, game)).chain(perks_in_view(&outlook)).collect()
}

/// A line on each perk that is a prize of something on offer, or is held, and on each handicap.
pub(crate) fn perks_in_view(outlook: &Outlook) -> impl Iterator<Item = String> {
    let offers = outlook.decision.iter().flat_map(|decision| &decision.offers);
    let prizes = offers.flat_map(|offer| &offer.prize_perks);
    let perks = prizes.chain(&outlook.perks).copied().map(kinds::perk);
    perks.chain(kinds::handicaps(&outlook.handicaps))
}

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
