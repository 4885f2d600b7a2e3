//! The board on which the lawn is painted.

use pvz_adventure::{ScenarioFile, Tile};
use pvz_core::Position;
use yew::prelude::*;

use super::brushes::{brushes, with_rubber};
use crate::{
    editor::Editor,
    page::{App, views::art},
};

pub fn view(app: &App, editor: &Editor, file: &ScenarioFile) -> Html {
    let tile = |at: Position| {
        let (name, drawing, endurance) = match file.tile(at) {
            Tile::Bare => ("empty", Html::default(), None),
            Tile::Filled(kind, left) => {
                (kind.name(), art::of_kind(kind), (left != kind.endurance()).then_some(left))
            }
            _ => ("a mistake", "?".into(), None),
        };
        html! {
            <button
                class={classes!("tile", ((at.col + at.row) % 2 == 1).then_some("odd"))}
                id={format!("plot_{}_{}", at.col, at.row)}
                aria-label={format!("Column {}, row {}: {name}", at.col, at.row)}
                onclick={app.on(move |app| app.edit(|editor| editor.paint(at)))}
            >
                { drawing }
                if let Some(endurance) = endurance { <b>{ endurance }</b> }
            </button>
        }
    };
    let kinds = file.plants().chain(file.zombies());
    html! {
        <section class="panel painted" aria-labelledby="lawn">
            <h2 id="lawn">{ "Lawn" }</h2>
            { brushes(app, "Brush", with_rubber(kinds), editor.lawn_brush, |editor, brush| editor.lawn_brush = brush) }
            <div class="plots">{ for Position::lawn().map(tile) }</div>
        </section>
    }
}
