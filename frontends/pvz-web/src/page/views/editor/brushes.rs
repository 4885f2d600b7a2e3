//! A row of things to paint with.

use yew::prelude::*;

use crate::{
    editor::{Brush, Editor},
    page::{
        App,
        views::{art, entries, widgets::icon},
    },
};

pub fn view(
    app: &App,
    label: &'static str,
    all: impl Iterator<Item = Brush>,
    chosen: Brush,
    take_up: fn(&mut Editor, Brush),
) -> Html {
    let button = |brush: Brush| {
        html! {
            <button
                aria-pressed={(brush == chosen).to_string()}
                aria-label={name(brush)}
                title={name(brush)}
                onclick={app.on(move |app| app.edit(|editor| take_up(editor, brush)))}
            >
                { drawing(brush) }
            </button>
        }
    };
    html! { <div class="brushes" role="group" aria-label={label}>{ for all.map(button) }</div> }
}

/// What the brush in hand is. A finger gets no tooltip.
pub fn caption(brush: Brush) -> Html {
    let about = match brush {
        Brush::Rubber => "Takes one thing away from a tile.".to_owned(),
        Brush::Piece(kind) | Brush::Ground(kind) => entries::about(kind),
        Brush::Guard => "Marks a plant. If that plant dies, the battle is lost.".to_owned(),
    };
    html! { <p class="caption"><small><b>{ name(brush) }{ ". " }</b>{ about }</small></p> }
}

pub fn drawing(brush: Brush) -> Html {
    match brush {
        Brush::Rubber => icon("bin"),
        Brush::Piece(kind) | Brush::Ground(kind) => art::of_kind(kind),
        Brush::Guard => art::drawing("art-flag"),
    }
}

fn name(brush: Brush) -> &'static str {
    match brush {
        Brush::Rubber => "Rub out",
        Brush::Piece(kind) | Brush::Ground(kind) => kind.name(),
        Brush::Guard => "Guard",
    }
}
