//! A choice that must be made before the game goes on.

use pvz_core::Kind;
use pvz_view::{Answer, Intent, Question};
use yew::prelude::*;

use super::{
    offers::{self, Place},
    rank, standing, talk,
};
use crate::{
    page::{
        App,
        views::{art, widgets::button},
    },
    play::Play,
    state::Dialog,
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
        offers::view(app, answer, Place { index, is_selected: index == question.selected })
    };
    html! {
        <section class="panel decision" aria-labelledby="decision">
            if !play.news.is_empty() { <p class="news good">{ play.news.join(" ") }</p> }
            <h2 id="decision">{ &question.text }</h2>
            { standing::at_decision(app, play.scene()) }
            if !question.concerning.is_empty() {
                <ul class="foes" aria-label="To be faced">
                    { for question.concerning.iter().map(foe) }
                </ul>
            }
            { rank::handicaps(app, play.scene()) }
            { talk::of_decision(app, play) }
            <div class={classes!("offers", (question.answers.len() > MAX_DESCRIBED).then_some("many"))}>
                { for question.answers.iter().enumerate().map(offer) }
            </div>
            if play.scene().decision.as_ref().is_some_and(|it| it.question != question.text) {
                { button("back", "Back", app.on_intent(Intent::Cancel)) }
            }
        </section>
    }
}
