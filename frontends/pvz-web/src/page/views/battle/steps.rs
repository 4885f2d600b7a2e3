//! Stepping through a turn, or through a review.

use pvz_commands::explain::Sentence;
use pvz_view::{Intent, Seat, Step};
use yew::prelude::*;

use crate::page::{
    App,
    views::widgets::{icon, tone_class},
};

/// Between its two arrows are the present and the cycles of one turn: the last one while that is on
/// show, and otherwise the coming one.
pub fn scrubber(app: &App, seat: &Seat) -> Html {
    let (shown, (first, last)) = (seat.step_position(), seat.step_range().into_inner());
    if first == last || seat.shown_scene().has_panel() {
        return Html::default();
    }
    let stop = |position: isize| {
        let number = if position < 0 { position - first + 1 } else { position };
        let label = match position {
            0 => "Now".to_owned(),
            ..0 => format!("Step {number} of the last turn"),
            _ => format!("Step {number}"),
        };
        html! {
            <button
                class={classes!("bare", (position == 0).then_some("now"))}
                title={label.clone()}
                aria-label={label.clone()}
                aria-pressed={(position == shown).to_string()}
                tabindex="-1"
                onclick={app.on_intent(Intent::StepTo(position))}
            >
                { if position == 0 { label } else { number.to_string() } }
            </button>
        }
    };
    let arrow = |sign: &str, label: &'static str, by: isize, end: isize| {
        html! {
            <button
                class="bare"
                title={label}
                aria-label={label}
                disabled={shown == end}
                onclick={app.on_intent(Intent::StepBy(by))}
            >
                { icon(sign) }
            </button>
        }
    };
    let class = classes!("steps", seat.is_reviewing().then_some("review"));
    let stops = if shown < 0 { first..=0 } else { first.max(0)..=last };
    html! {
        <div {class} role="group" aria-label="Steps">
            { arrow("back", "Step back", -1, first) }
            { for stops.map(stop) }
            { arrow("forward", "Step on", 1, last) }
        </div>
    }
}

/// What happens in it. It may have to be scrolled, and its key has each step begin at the top.
pub fn story(step: &Step, is_review: bool) -> Html {
    let sentence =
        |it: &Sentence| html! { <span class={tone_class(it.tone)}>{ &it.text }{ " " }</span> };
    html! {
        <p class="story" key={step.title.clone()} tabindex="0">
            <b>{ &step.title }{ ". " }</b>
            { for step.story.iter().map(sentence) }
            if is_review { <small>{ "Going on counts as a hint." }</small> }
        </p>
    }
}
