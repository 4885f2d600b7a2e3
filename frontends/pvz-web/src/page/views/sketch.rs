//! A small picture of a lawn that is yet to be played on.

use pvz_commands::explain::Role;
use pvz_core::{Kind, Position};
use yew::prelude::*;

use super::{art, field::terrain};

pub fn view(lawn: &[(Position, &'static Kind)]) -> Html {
    let tile = |at: Position| {
        let kinds = || lawn.iter().filter(move |(tile, _)| *tile == at).map(|(_, kind)| *kind);
        html! {
            <span class={classes!(((at.col + at.row) % 2 == 1).then_some("odd"))}>
                { layers(kinds().collect()) }
            </span>
        }
    };
    html! { <span class="sketch" aria-hidden="true">{ for Position::lawn().map(tile) }</span> }
}

/// What is on one tile: its ground, and then the rest.
pub fn layers(kinds: Vec<&'static Kind>) -> Html {
    let figure = |kind: &&'static Kind| {
        html! { <span class={classes!("layer", Role::of(kind).name())}>{ art::of_kind(kind) }</span> }
    };
    let figures = kinds.iter().filter(|kind| !art::is_ground(kind)).map(figure);
    html! { <>{ terrain(kinds.iter().copied()) }{ for figures }</> }
}
