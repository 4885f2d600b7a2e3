//! A row of things to paint with.

use pvz_core::Kind;
use yew::prelude::*;

use crate::{
    editor::Editor,
    page::{
        App,
        views::{art, widgets::icon},
    },
};

type Brush = Option<&'static Kind>;

pub fn with_rubber(kinds: impl Iterator<Item = &'static Kind>) -> impl Iterator<Item = Brush> {
    [None].into_iter().chain(kinds.map(Some))
}

pub fn brushes(
    app: &App,
    label: &'static str,
    all: impl Iterator<Item = Brush>,
    chosen: Brush,
    take_up: fn(&mut Editor, Brush),
) -> Html {
    let brush = |brush: Brush| {
        let name = brush.map_or("Rub out", Kind::name);
        html! {
            <button
                aria-pressed={(brush == chosen).to_string()}
                aria-label={name}
                title={name}
                onclick={app.on(move |app| app.edit(|editor| take_up(editor, brush)))}
            >
                { brush.map_or_else(|| icon("bin"), art::of_kind) }
            </button>
        }
    };
    html! { <div class="brushes" role="group" aria-label={label}>{ for all.map(brush) }</div> }
}
