use pvz_core::{Kind, Offer, Position};

use super::{Role, kinds};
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
    // There is room for one thing. The offer's lines tell what a marker points out.
    let shown = |at: Position| {
        let here = offer.lawn.iter().rev().filter(|(tile, _)| *tile == at).map(|(_, kind)| *kind);
        here.min_by_key(|kind| Role::of(kind) == Role::Marker)
    };
    let cell = |at: Position| format!("{:<3.2}", shown(at).map_or(".", |kind| kind.look().symbol));
    let row = |row| (0..Position::LAWN_COLS).map(|col| cell(Position::new(col, row))).collect();
    let named = |kind: &Kind| format!("{} {kind}", kind.look().symbol);
    let names =
        Vec::from_iter(kinds::distinct(Position::lawn().filter_map(shown)).into_iter().map(named));
    let legend = format!("Lawn: {}.", names.join(", "));
    (!names.is_empty()).then(|| ((0..Position::ROWS).map(row).collect(), legend))
}

/// The lawn of an offer, in a sentence for each kind.
pub fn lawn_in_words(offer: &Offer) -> Vec<String> {
    let placed = |kind: &'static Kind| {
        let tiles = Position::board().filter(|at| offer.lawn.contains(&(*at, kind)));
        format!("{kind} at {}.", Vec::from_iter(tiles.map(|at| at.to_string())).join("; "))
    };
    kinds::distinct(offer.lawn.iter().map(|(_, kind)| *kind)).into_iter().map(placed).collect()
}
