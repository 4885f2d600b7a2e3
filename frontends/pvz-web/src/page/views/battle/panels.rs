//! A decision or a win, which cover the lawn, and a loss, which stands beside it.

use pvz_core::Kind;
use pvz_view::{Answer, Ending, Intent, Question, Request};
use yew::prelude::*;

use crate::{
    page::{
        App,
        views::{
            almanac, art,
            widgets::{button, icon, on_ask, stars},
        },
    },
    play::Play,
    state::{Dialog, Onward, State},
    text::capitalised,
};

/// With more answers than this, a small screen shows them all only by leaving out what they do.
const MAX_DESCRIBED: usize = 4;

pub fn view(app: &App, play: &Play) -> Html {
    match (&play.scene().ending, play.seat.question()) {
        _ if play.show.is_moving() => Html::default(),
        (Some(it), _) if it.is_win() => {
            html! { <div class="cover">{ ending(app, play, it) }</div> }
        }
        (Some(it), _) => ending(app, play, it),
        (_, Some(question)) if question.is_binding => {
            html! { <div class="cover">{ decision(app, play, question) }</div> }
        }
        _ => Html::default(),
    }
}

fn ending(app: &App, play: &Play, ending: &Ending) -> Html {
    let is_win = ending.is_win();
    let onward = Onward::of(play);
    let label = match onward {
        Onward::NewGame => "New game",
        Onward::TryAgain => "Try again",
        Onward::NextBattle => "Next battle",
        Onward::Done => "Done",
    };
    let sentences = ending.cause.iter().chain(&ending.lines).chain(&play.feedback.verdict).cloned();
    let help = ending.assistance.map(|help| format!("This game was assisted by {help}."));
    let sentences: Vec<String> = sentences.chain(help).collect();
    let won = ending.stars.filter(|_| is_win);
    let undo = app.on_request(Request::Run("undo".to_owned()));
    html! {
        <section
            class={classes!("panel", "ending", if is_win { "won" } else { "lost" })}
            aria-labelledby="ending"
        >
            if is_win { <div class="mascot">{ art::drawing("art-sunflower") }</div> }
            <h2 id="ending">{ if is_win { "You win!" } else { "The zombies win" } }</h2>
            { for won.map(|won| stars(won, ending.assistance.is_some())) }
            <p>{ sentences.join(" ") }</p>
            if let Some((message, _)) = play.feedback.message.as_ref().filter(|_| !is_win) {
                <p><b>{ message }</b></p>
            }
            <div class="buttons">
                <button class="primary" data-asked="" onclick={app.on_state(State::go_on)}>
                    { icon("play") }<span>{ label }</span>
                </button>
                if onward != Onward::TryAgain { { button("restart", "Again", app.on_state(State::restart)) } }
                if !is_win { { button("undo", "Undo", undo) } }
                { button("replay", "Replay", app.on_state(State::watch_this_game)) }
                { button("share", "Share", app.on_state(State::share_game)) }
            </div>
        </section>
    }
}

fn decision(app: &App, play: &Play, question: &Question) -> Html {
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
                    <small>{ almanac::about(kind) }</small>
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
