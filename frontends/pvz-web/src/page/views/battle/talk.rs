//! The lines under the lawn: how things stand, what to do next, and the answers to a question.

use pvz_commands::explain::Tone;
use pvz_view::{Device, Intent};
use yew::prelude::*;

use super::steps;
use crate::{
    page::{
        App,
        views::{
            entries,
            widgets::{icon, tone_class},
        },
    },
    play::Play,
    state::Dialog,
    text::capitalised,
};

pub fn view(app: &App, play: &Play) -> Html {
    if play.seat.shown_scene().decision.is_some() && !play.show.is_moving() {
        return Html::default();
    }
    let (advice, chips) = advice(app, play);
    let step = play.seat.step().filter(|_| play.feedback.message.is_none());
    html! {
        <>
            <div class="talk">
                { step.map_or_else(|| words(play, advice), |step| steps::story(step, play.seat.is_reviewing())) }
            </div>
            // Apart from the words, these stay in view and in one place, however much is said.
            <div class="strip">
                { steps::scrubber(app, &play.seat) }
                <div class="chips">{ for chips }</div>
            </div>
        </>
    }
}

fn words(play: &Play, (advice, tone): (String, Tone)) -> Html {
    let (outlook, outlook_tone) = play.outlook();
    let pieces = Vec::from_iter(play.described_tile().into_iter().flat_map(|tile| tile.pieces()));
    html! {
        <>
            <p class={classes!("outlook", tone_class(outlook_tone))}>
                if !play.show.is_moving() {
                    if outlook_tone == Tone::Bad { { icon("warning") } }
                    { outlook }
                }
            </p>
            <p class={classes!("advice", tone_class(tone))} aria-live="polite">
                // By itself in an element, so that a translator's changes keep it before the rest.
                <span>{ advice }</span>
                if let [only] = pieces[..] {
                    <span class="more">{ " " }{ entries::about(only.kind) }</span>
                }
            </p>
        </>
    }
}

/// A decision may cover these lines, so it has them in its own panel.
pub fn of_decision(app: &App, play: &Play) -> Html {
    let ((advice, tone), chips) = advice(app, play);
    let is_said = play.feedback.latest().is_some() || !chips.is_empty();
    html! {
        <div class={classes!("counsel", tone_class(tone))} aria-live="polite">
            if is_said {
                <p>if let Some(hint) = play.hint() { <b>{ hint }{ " " }</b> }{ advice }</p>
                { for chips }
            }
        </div>
    }
}

fn advice(app: &App, play: &Play) -> ((String, Tone), Vec<Html>) {
    let stop = |label: &str| vec![chip(label, app.on(App::stop_thinking))];
    match &play.job {
        _ if play.is_bot_playing => {
            (("The bot is playing.".into(), Tone::Plain), stop("Take over"))
        }
        Some(_) => (("Thinking…".into(), Tone::Plain), stop("Cancel")),
        None => (play.advice(), chips(app, play)),
    }
}

fn chips(app: &App, play: &Play) -> Vec<Html> {
    let seat = &play.seat;
    if seat.is_reviewing() {
        let answers = [("Close", Intent::Cancel), ("Go on from there", Intent::Confirm)];
        return answers.map(|(label, intent)| chip(label, app.on_intent(intent))).into();
    }
    let mut chips = Vec::new();
    let question = seat.question().filter(|question| !question.is_binding);
    if let Some(question) = question {
        chips.extend(question.answers.iter().enumerate().map(|(index, answer)| {
            html! {
                <button
                    class="chip"
                    data-asked={(index == question.selected).then_some("")}
                    onclick={app.on_intent(Intent::Select(index))}
                >
                    { capitalised(&answer.label) }
                </button>
            }
        }));
    }
    if let Some(tile) = play.described_tile().filter(|_| seat.device() != Device::Mouse) {
        chips.push(chip("About", app.opening(Dialog::Tile(tile.at))));
    }
    if seat.hint().is_some() {
        chips.push(chip("Do it", app.on_intent(Intent::Confirm)));
    } else if seat.is_asking() && seat.aim().is_some() {
        chips.push(chip("Plant here", app.on_intent(Intent::Confirm)));
    }
    chips.extend(question.map(|_| chip("Cancel", app.on_intent(Intent::Cancel))));
    chips
}

fn chip(label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button class="chip" {onclick}>{ label }</button> }
}
