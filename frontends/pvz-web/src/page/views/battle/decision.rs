//! A choice that must be made before the game goes on.

use pvz_core::Kind;
use pvz_view::{Answer, Intent, Question};
use yew::prelude::*;

use crate::{
    page::{
        App,
        views::{
            art, entries,
            widgets::{button, on_ask},
        },
    },
    play::Play,
    state::Dialog,
    text::capitalised,
};

/// With more answers than this, a small screen shows them all only by leaving out what they do.
const MAX_DESCRIBED: usize = 4;

pub fn view(app: &App, play: &Play, question: &Question) -> Html {
    let foe = |kind: &&'static Kind| {
        html! {
            <li>
                <button class="bare" onclick={app.opening(Dialog::Kind(kind))}>
                    { art::of_kind(kind) }<span>{ kind.name() }</span>
                </button>
            </li>
        }
    };
    let offer = |(index, answer): (usize, &Answer)| {
        html! {
            <button
                class="offer"
                aria-current={(index == question.selected).to_string()}
                data-asked={(index == question.selected).then_some("")}
                oncontextmenu={answer.kind.map(|kind| on_ask(app, Dialog::Kind(kind)))}
                onclick={app.on_intent(Intent::Select(index))}
            >
                <kbd>{ index + 1 }</kbd>
                { for answer.kind.map(art::of_kind) }
                <b>{ capitalised(&answer.label) }</b>
                if let Some(kind) = answer.kind {
                    <span class="cost">
                        { kind.cost() }
                        <span class="unseen">{ " suncoins." }</span>
                    </span>
                    <small>{ entries::about(kind) }</small>
                }
            </button>
        }
    };
    html! {
        <section class="panel decision" aria-labelledby="decision">
            if let Some(news) = &play.news { <p class="good">{ news }</p> }
            <h2 id="decision">{ &question.text }</h2>
            <ul class="foes" aria-label="To be faced">
                { for question.concerning.iter().map(foe) }
            </ul>
            <div class={classes!("offers", (question.answers.len() > MAX_DESCRIBED).then_some("many"))}>
                { for question.answers.iter().enumerate().map(offer) }
            </div>
            if question.answers.iter().all(|answer| answer.kind.is_some()) {
                { button("back", "Back", app.on_intent(Intent::Cancel)) }
            }
        </section>
    }
}
