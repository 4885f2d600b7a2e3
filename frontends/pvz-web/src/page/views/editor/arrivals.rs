//! The board on which the arrivals are painted.

use std::collections::BTreeSet;

use pvz_adventure::ScenarioFile;
use pvz_core::Position;
use yew::prelude::*;

use super::brushes::{brushes, with_rubber};
use crate::{
    editor::Editor,
    page::{App, views::art},
};

/// The empty turns that are offered: at least so many, and so many after each that is used.
const FEWEST_TURNS: u32 = 8;
const SPARE_TURNS: u32 = 3;
const MAX_COLUMNS: usize = 200;

pub fn view(app: &App, editor: &Editor, file: &ScenarioFile) -> Html {
    let (groups, kinds) = (file.arrivals(), file.zombies());
    let used = groups.iter().flat_map(|it| it.turn..=it.turn + SPARE_TURNS);
    let turns: BTreeSet<u32> = (1..=FEWEST_TURNS).chain(used).collect();
    let cell = |turn: u32, row: i8| {
        let here = || groups.iter().filter(move |it| (it.turn, it.row) == (turn, row));
        let names: Vec<String> = here().map(|it| format!("{} {}", it.count, it.kind)).collect();
        let names = if names.is_empty() { "nobody".to_owned() } else { names.join(", ") };
        html! {
            <button class="tile" id={format!("turn_{turn}_{row}")}
                aria-label={format!("Turn {turn}, row {row}: {names}")}
                onclick={app.on(move |app| app.edit(|editor| editor.send(turn, row)))}>
                for arrival in here() {
                    <span class="group">
                        { art::of_kind(arrival.kind) }
                        if arrival.count > 1 { <b>{format!("×{}", arrival.count)}</b> }
                    </span>
                }
            </button>
        }
    };
    let column = |turn: u32| {
        html! {
            <div key={turn} class="turn">
                <b>{ turn }</b>
                { for (0..Position::ROWS).map(|row| cell(turn, row)) }
            </div>
        }
    };
    html! {
        <section class="panel painted" aria-labelledby="arrivals">
            <h2 id="arrivals">{ "Arrivals, by turn" }</h2>
            { brushes(app, "Brush", with_rubber(kinds), editor.arrival_brush, |it, brush| it.arrival_brush = brush) }
            <div class="turns">{ for turns.into_iter().take(MAX_COLUMNS).map(column) }</div>
        </section>
    }
}
