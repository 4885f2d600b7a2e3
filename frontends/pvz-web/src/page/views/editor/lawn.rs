//! The board on which the lawn is painted.

use pvz_adventure::{ScenarioFile, Tile};
use pvz_core::{Kind, Position};
use yew::prelude::*;

use super::brushes;
use crate::{
    editor::{Brush, Editor},
    page::{
        App,
        views::{art, field::terrain},
    },
};

pub fn view(app: &App, editor: &Editor) -> Html {
    let file = &editor.file;
    let all = [Brush::Rubber]
        .into_iter()
        .chain(file.plants().chain(file.zombies()).map(Brush::Piece))
        .chain(file.roster().ground().map(Brush::Ground))
        .chain((!file.is_outdated()).then_some(Brush::Guard));
    html! {
        <section class="panel painted" aria-labelledby="lawn">
            <h2 id="lawn">{ "Lawn" }</h2>
            { brushes::view(app, "Brush", all, editor.lawn_brush, |it, brush| it.lawn_brush = brush) }
            <div class="easel">
                <div class="plots">{ for Position::lawn().map(|at| tile(app, file, at)) }</div>
                { brushes::caption(editor.lawn_brush) }
            </div>
        </section>
    }
}

fn tile(app: &App, file: &ScenarioFile, at: Position) -> Html {
    let (piece, ground, is_guarded) = (file.tile(at), file.ground(at), file.guard() == Some(at));
    let names = [name(piece), name(ground), is_guarded.then_some("to be guarded")];
    let names = Vec::from_iter(names.into_iter().flatten());
    let names = if names.is_empty() { "empty".to_owned() } else { names.join(", ") };
    html! {
        <button
            class={classes!("tile", ((at.col + at.row) % 2 == 1).then_some("odd"))}
            id={format!("plot_{}_{}", at.col, at.row)}
            aria-label={format!("Column {}, row {}: {names}", at.col, at.row)}
            onclick={app.on(move |app| app.edit(|editor| editor.paint(at)))}
        >
            { terrain(kind(ground).into_iter()) }
            if let Tile::Filled(kind, endurance) = piece {
                <span class="layer">{ art::of_kind(kind) }</span>
                if endurance != kind.endurance() { <b>{ endurance }</b> }
            }
            if is_guarded { <span class="layer marker">{ brushes::drawing(Brush::Guard) }</span> }
            if [piece, ground].contains(&Tile::Unreadable) { <b>{ "?" }</b> }
        </button>
    }
}

fn kind(tile: Tile) -> Option<&'static Kind> {
    if let Tile::Filled(kind, _) = tile { Some(kind) } else { None }
}

fn name(tile: Tile) -> Option<&'static str> {
    (tile != Tile::Bare).then(|| kind(tile).map_or("a mistake", Kind::name))
}
