//! The arrivals that have been announced.

use pvz_core::Position;
use pvz_view::{Group, Scene, Wave};
use yew::prelude::*;

use crate::{
    page::{App, views::field::group},
    state::Dialog,
    text::capitalised,
};

/// Each wave, with a line for each row of the lawn.
pub fn view<'a>(app: &App, scene: &Scene, waves: impl Iterator<Item = &'a Wave>) -> Html {
    let ask = |it: &Group| {
        let onclick = app.opening(Dialog::Kind(it.kind));
        // In a battle there are too many to tab through, and the timeline has them all.
        let tabindex = app.state.dialog.is_none().then_some("-1");
        html! { <button class="bare" {tabindex} {onclick}>{ group(it) }</button> }
    };
    let wave = |wave: &Wave| {
        let turn = scene.turn.filter(|_| !wave.is_waiting).map(|it| it + wave.after);
        let when = turn.map_or_else(|| capitalised(&wave.when()), |it| format!("Turn {it}"));
        let row = |row: i8| {
            let groups = wave.groups.iter().filter(|group| group.row == row);
            html! { <span class="row" data-row={row.to_string()}>{ for groups.map(ask) }</span> }
        };
        html! {
            <li><b>{ when }</b><span class="rows">{ for (0..Position::ROWS).map(row) }</span></li>
        }
    };
    html! { <ol class="waves" aria-label="Zombies to come" tabindex="0">{ for waves.map(wave) }</ol> }
}
