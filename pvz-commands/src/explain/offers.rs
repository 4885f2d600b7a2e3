use pvz_core::{Kind, Offer, Position};

use super::kinds;
use crate::count;

/// What an offer brings, in sentences, less its title and its lawn.
pub fn offer(offer: &Offer) -> Vec<String> {
    let listed = |heading: &str, items: Vec<String>| {
        (!items.is_empty()).then(|| format!("{heading}: {}.", items.join(", ")))
    };
    let plants = offer.plants.iter().map(|kind| format!("{kind} ({})", kind.cost()));
    let zombies = offer.zombies.iter().map(|(kind, number)| count(*number, kind.name()));
    let perks = offer.perks.iter().map(|perk| match perk.name() == offer.title {
        true => perk.about().to_owned(),
        false => kinds::perk(perk),
    });
    let mut sentences = offer.lines.clone();
    sentences.extend(listed("Packets", plants.collect()).into_iter().chain(perks));
    sentences.extend(listed("Against", zombies.collect()));
    sentences
}

/// An offer in lines of `width` columns, less its title, with a picture of its lawn on the left of the
/// words. `wrap` breaks a text into lines of a given width.
pub fn offer_card(
    offer: &Offer,
    width: usize,
    wrap: impl FnOnce(&str, usize) -> Vec<String>,
) -> Vec<String> {
    let (picture, legend) = lawn_picture(offer).unzip();
    let picture = picture.unwrap_or_default();
    let margin = picture.first().map_or(0, |line| line.chars().count());
    let text = Vec::from_iter(self::offer(offer).into_iter().chain(legend)).join(" ");
    let words = wrap(&text, width.saturating_sub(margin));
    let line = |index: usize| {
        let [picture, words] =
            [&picture, &words].map(|it| it.get(index).map_or("", String::as_str));
        format!("{picture:margin$}{words}").trim_end().to_owned()
    };
    (0..picture.len().max(words.len())).map(line).filter(|it| !it.is_empty()).collect()
}

/// The lawn of an offer as a small picture in text, with a sentence that names its symbols.
fn lawn_picture(offer: &Offer) -> Option<(Vec<String>, String)> {
    // The topmost thing is first, and the one under it shows as far as there is room.
    let cell = |at: Position| {
        let here = offer.lawn.iter().rev().filter(|(tile, _)| *tile == at);
        let symbols: String = here.map(|(_, kind)| kind.look().symbol).collect();
        format!("{:<3.3}", if symbols.is_empty() { "." } else { &symbols })
    };
    let row = |row| (0..Position::LAWN_COLS).map(|col| cell(Position::new(col, row))).collect();
    let named = |kind: &Kind| format!("{} {kind}", kind.look().symbol);
    let names = Vec::from_iter(lawn_kinds(offer).into_iter().map(named));
    let legend = format!("Lawn: {}.", names.join(", "));
    (!names.is_empty()).then(|| ((0..Position::ROWS).map(row).collect(), legend))
}

/// The lawn of an offer in a sentence, kind by kind.
pub fn lawn_in_words(offer: &Offer) -> Option<String> {
    let placed = |kind: &Kind| {
        let tiles = offer.lawn.iter().filter(|(_, it)| *it == kind).map(|(at, _)| at.to_string());
        format!("{kind} at {}", crate::text::listed(tiles, "and"))
    };
    let groups = Vec::from_iter(lawn_kinds(offer).into_iter().map(placed));
    (!groups.is_empty()).then(|| format!("Lawn: {}.", groups.join("; ")))
}

fn lawn_kinds(offer: &Offer) -> Vec<&'static Kind> {
    kinds::distinct(offer.lawn.iter().map(|(_, kind)| *kind))
}
