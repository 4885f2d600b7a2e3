//! The drawings in `assets/art`, which are found by name.

use pvz_commands::explain::Role;
use pvz_core::{Kind, Look, Perk};
use yew::prelude::*;

use crate::{page::browser, text::slug};

/// The filters in `assets/art/tints.svg`.
const TINTS: usize = 5;

pub fn drawing(id: &str) -> Html {
    html! { <svg class="art" aria-hidden="true"><use href={format!("#{id}")} /></svg> }
}

/// The id of the drawing `family-name`, if there is one.
pub fn find(family: &str, name: &str) -> Option<String> {
    let id = format!("{family}-{}", slug(name));
    browser::document().get_element_by_id(&id).map(|_| id)
}

pub fn of_kind(kind: &Kind) -> Html {
    of_look(kind, kind.look())
}

/// The drawing for a look, or for its kind, or else a name plate. A kind that a scenario has made
/// is drawn as the one that it is like.
pub fn of_look(kind: &Kind, look: &Look) -> Html {
    let model = kind.original();
    if kind.word() != model.word()
        && let Some(id) = find("art", model.name())
    {
        return tinted(&id, kind);
    }
    let id = find("art", look.label).or_else(|| find("art", model.name()));
    id.map_or_else(|| plate(look, Role::of(kind) == Role::Threat), |id| drawing(&id))
}

pub fn of_perk(perk: &Perk) -> Html {
    drawing(find("perk", perk.word()).as_deref().unwrap_or("perk"))
}

/// The drawing that covers the tile on which a kind lies, if it has one.
pub fn of_ground(kind: &Kind) -> Option<Html> {
    find("ground", kind.original().name()).map(|id| drawing(&id))
}

/// Whether [`of_ground`] is all that is drawn of a kind.
pub fn is_ground(kind: &Kind) -> bool {
    Role::of(kind) == Role::Scenery && find("ground", kind.original().name()).is_some()
}

/// The drawing for what is no kind, such as a mower or a tool.
pub fn of_thing(name: &'static str, symbol: &'static str) -> Html {
    find("art", name).map_or_else(|| plate(&Look::new(name, symbol), false), |id| drawing(&id))
}

/// Its symbol tells it from the model too, for those who cannot tell the colours apart.
fn tinted(id: &str, kind: &Kind) -> Html {
    let tint = kind.word().bytes().map(usize::from).sum::<usize>() % TINTS;
    html! {
        <svg class="art tinted" viewBox="0 0 64 64" aria-hidden="true">
            <use href={format!("#{id}")} filter={format!("url(#tint-{tint})")} />
            <text x="2" y="14">{ kind.look().symbol }</text>
        </svg>
    }
}

fn plate(look: &Look, is_threat: bool) -> Html {
    let name: String = look.label.chars().take(9).collect();
    html! {
        <svg class="art plate" viewBox="0 0 64 64" aria-hidden="true">
            <use href={if is_threat { "#plate-threat" } else { "#plate" }} />
            <text x="32" y="29">{look.symbol}</text>
            <text x="32" y="39" class="small">{name}</text>
        </svg>
    }
}
