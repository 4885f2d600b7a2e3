//! What something is and does, as the almanac and the windows list it.

use pvz_commands::explain::{self, Role};
use pvz_core::{Kind, Perk};
use pvz_view::Piece;
use yew::prelude::*;

use super::art;
use crate::{
    figures::{Figure, figures},
    text::capitalised,
};

/// What a kind does, as a sentence.
pub fn about(kind: &Kind) -> String {
    if kind.about().is_empty() { String::new() } else { format!("{}.", capitalised(kind.about())) }
}

/// `state` is about one of the kind that is in play.
pub fn entry(kind: &Kind, state: Option<String>) -> Html {
    view(kind, state, figures(kind, kind, kind.endurance()))
}

/// The entry for a kind that is `usual` until a perk changes it.
pub fn changed_entry(kind: &Kind, usual: &Kind) -> Html {
    view(kind, None, figures(kind, usual, kind.endurance()))
}

/// The same for one on the lawn, which a battle may have given more endurance than its kind has.
pub fn of_piece(piece: &Piece, usual: &Kind, state: String) -> Html {
    let endurance = piece.health.map_or(piece.kind.endurance(), |(_, most)| most);
    view(piece.kind, Some(state), figures(piece.kind, usual, endurance))
}

fn view(kind: &Kind, state: Option<String>, figures: impl Iterator<Item = Figure>) -> Html {
    let fact = |Figure { text, usual }: Figure| {
        html! {
            <span class={classes!(usual.map(|_| "changed"))}>
                { text }{ usual.map(|usual| format!(" (usually {usual})")) }
            </span>
        }
    };
    let has_figures = !matches!(Role::of(kind), Role::Scenery | Role::Marker);
    html! {
        <li class="entry">
            <span class="plot">{ art::of_kind(kind) }</span>
            <div>
                <h3>{ kind.name() }</h3>
                if let Some(state) = state { <p>{ state }</p> }
                <small>{ about(kind) }{ " " }{ explain::answers(kind) }</small>
                if has_figures { <p class="facts">{ for figures.map(fact) }</p> }
            </div>
        </li>
    }
}

pub fn perk(perk: &Perk) -> Html {
    html! {
        <li class="entry">
            <span class="plot plain">{ art::of_perk(perk) }</span>
            <div><h3>{ perk.name() }</h3><small>{ perk.about() }</small></div>
        </li>
    }
}
