//! Choosing a rank, beside the first decision of a run.

use pvz_commands::explain;
use pvz_view::{Intent, Scene};
use yew::prelude::*;

use crate::{page::App, state::Dialog};

/// It stands apart from the handicaps, so that it stays under the finger as their list grows.
pub fn stepper(app: &App, scene: &Scene) -> Html {
    // A button that was really disabled would lose the focus.
    let step = |by: i8, sign: &'static str, label: &'static str| {
        html! {
            <button
                class="round"
                aria-label={label}
                title={label}
                aria-disabled={scene.rank_beside(by).is_none().to_string()}
                onclick={app.on_intent(Intent::RankBy(by))}
            >
                { sign }
            </button>
        }
    };
    html! {
        <div class="stepper" role="group" aria-label="Rank">
            { step(-1, "−", "Lower rank") }
            <b>{ format!("Rank {}", scene.rank()) }</b>
            { step(1, "+", "Higher rank") }
        </div>
    }
}

/// What the chosen rank does. A small screen shows only the last handicap, and a press opens them all.
pub fn handicaps(app: &App, scene: &Scene) -> Html {
    if scene.ranks.is_none() || scene.rank() == 0 {
        return Html::default();
    }
    let lines = explain::handicaps(&scene.handicaps);
    let all = Dialog::Text { title: format!("Rank {}", scene.rank()), lines };
    html! {
        <button class="bare handicaps" onclick={app.opening(all)}>
            for handicap in &scene.handicaps {
                <span><b>{ handicap.name() }{ ". " }</b>{ handicap.about() }{ " " }</span>
            }
            if scene.rank() > 1 { <u>{ format!("And {} more", scene.rank() - 1) }</u> }
        </button>
    }
}
