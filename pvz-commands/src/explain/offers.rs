use std::cmp::Reverse;

use pvz_core::{Kind, Offer, Position};

use super::{Role, kinds};
use crate::count;

/// What an offer brings, in sentences, less its title and its lawn.
pub fn offer(offer: &Offer) -> Vec<String> {
    gains(offer).into_iter().chain(enemies(offer)).collect()
}

fn gains(offer: &Offer) -> Vec<String> {
    let plants = offer.plants.iter().map(|kind| format!("{kind} ({})", kind.cost()));
    let perks = offer.perks.iter().map(|perk| match perk.name() == offer.title {
        true => perk.about().to_owned(),
        false => kinds::perk(perk),
    });
    offer.lines.iter().cloned().chain(listed("Packets", plants)).chain(perks).collect()
}

fn enemies(offer: &Offer) -> Option<String> {
    listed("Against", offer.zombies.iter().map(|(kind, number)| count(*number, kind.name())))
}

fn listed(heading: &str, items: impl Iterator<Item = String>) -> Option<String> {
    let items = Vec::from_iter(items);
    (!items.is_empty()).then(|| format!("{heading}: {}.", items.join(", ")))
}

/// An offer in lines of `width` columns, less its title, with a picture of its lawn on the left of the
/// words. `wrap` breaks a text into lines of a given width.
pub fn offer_card(
    offer: &Offer,
    width: usize,
    wrap: impl Fn(&str, usize) -> Vec<String>,
) -> Vec<String> {
    let picture = lawn_picture(offer);
    let margin = picture.first().map_or(0, |line| line.chars().count());
    let paragraphs = [gains(offer).join(" ")].into_iter().chain(enemies(offer));
    let words = Vec::from_iter(paragraphs.flat_map(|it| wrap(&it, width.saturating_sub(margin))));
    let line = |index: usize| {
        let [picture, words] =
            [&picture, &words].map(|it| it.get(index).map_or("", String::as_str));
        format!("{picture:margin$}{words}").trim_end().to_owned()
    };
    (0..picture.len().max(words.len())).map(line).filter(|it| !it.is_empty()).collect()
}

/// A sentence that names the symbols in the pictures of [`offer_card`], if there are any.
pub fn offers_legend(offers: &[Offer]) -> Option<String> {
    let drawn = offers.iter().flat_map(|offer| Position::lawn().filter_map(|at| shown(offer, at)));
    let mut kinds = kinds::distinct(drawn);
    kinds.sort_by_key(|kind| Reverse(Role::of(kind)));
    listed("Key", kinds.iter().map(|kind| format!("{} {kind}", kind.look().symbol)))
}

fn lawn_picture(offer: &Offer) -> Vec<String> {
    let cell = |at| format!("{:<3.2}", shown(offer, at).map_or(".", |kind| kind.look().symbol));
    let row = |row| (0..Position::LAWN_COLS).map(|col| cell(Position::new(col, row))).collect();
    (0..Position::ROWS).filter(|_| !offer.lawn.is_empty()).map(row).collect()
}

/// A tile has room for one thing. The offer's lines tell what a marker points out.
fn shown(offer: &Offer, at: Position) -> Option<&'static Kind> {
    let here = offer.lawn.iter().rev().filter(|(tile, _)| *tile == at).map(|(_, kind)| *kind);
    here.min_by_key(|kind| Role::of(kind) == Role::Marker)
}

/// The lawn of an offer, in a sentence for each kind.
pub fn lawn_in_words(offer: &Offer) -> Vec<String> {
    let placed = |kind: &'static Kind| {
        let tiles = Position::board().filter(|at| offer.lawn.contains(&(*at, kind)));
        format!("{kind} at {}.", Vec::from_iter(tiles.map(|at| at.to_string())).join("; "))
    };
    kinds::distinct(offer.lawn.iter().map(|(_, kind)| *kind)).into_iter().map(placed).collect()
}
