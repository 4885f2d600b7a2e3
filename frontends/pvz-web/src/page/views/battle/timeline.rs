//! The arrivals that have been announced.

use pvz_core::Position;
use pvz_view::{Scene, Wave};
use yew::prelude::*;

use crate::{page::views::field::group, text::capitalised};

/// Each wave, with a line for each row of the lawn.
pub fn view<'a>(scene: &Scene, waves: impl Iterator<Item = &'a Wave>) -> Html {
    let wave = |wave: &Wave| {
        let when = scene
            .turn
            .map_or_else(|| capitalised(&wave.when()), |it| format!("Turn {}", it + wave.after));
        let row = |row: i8| {
            let groups = wave.groups.iter().filter(|group| group.row == row);
            html! { <span class="row" data-row={row.to_string()}>{ for groups.map(group) }</span> }
        };
        html! {
            <li><b>{ when }</b><span class="rows">{ for (0..Position::ROWS).map(row) }</span></li>
        }
    };
    html! { <ol class="waves" aria-label="Zombies to come">{ for waves.map(wave) }</ol> }
}
