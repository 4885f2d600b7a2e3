//! What covers the lawn: a decision, or the ending.

use pvz_core::Kind;
use pvz_view::{Answer, Ending, Intent, Question, Request};
use yew::prelude::*;

use crate::{
    page::{
        App,
        views::{
            almanac, art,
            widgets::{button, primary_button, stars},
        },
    },
    play::Play,
    state::{Onward, State},
    text::capitalised,
};

pub fn view(app: &App, play: &Play) -> Html {
    let panel = match (&play.scene().ending, play.seat.question()) {
        _ if play.show.is_moving() => return Html::default(),
        (Some(it), _) => ending(app, play, it),
        (_, Some(question)) if question.is_binding => decision(app, play, question),
        _ => return Html::default(),
    };
    html! { <div class="cover">{ panel }</div> }
}

fn ending(app: &App, play: &Play, ending: &Ending) -> Html {
    let (session, is_win) = (play.session(), ending.is_win());
    let onward = Onward::of(play);
    let label = match onward {
        Onward::NewGame => "New game",
        Onward::TryAgain => "Try again",
        Onward::NextBattle => "Next battle",
        Onward::Done => "Done",
    };
    let won = ending.stars.filter(|_| is_win);
    let undo = app.on_request(Request::Run("undo".to_owned()));
    html! {
        <section
            class={classes!("panel", "ending", if is_win { "won" } else { "lost" })}
            aria-labelledby="ending"
        >
            <div class="mascot">
                { art::drawing(if is_win { "art-sunflower" } else { "art-zombie" }) }
            </div>
            <h2 id="ending">{ if is_win { "You win!" } else { "The zombies win" } }</h2>
            { for won.map(|won| stars(won, session.assistance().is_some())) }
            <p>
                { ending.lines.iter().chain(&play.feedback.verdict).cloned().collect::<Vec<_>>().join(" ") }
            </p>
            <div class="buttons">
                { primary_button("play", label, app.on_state(State::go_on)) }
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
            <li title={almanac::about(kind)}>{ art::of_kind(kind) }<span>{ kind.name() }</span></li>
        }
    };
    let offer = |(index, answer): (usize, &Answer)| {
        html! {
            <button
                class="offer"
                aria-current={(index == question.selected).to_string()}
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
            <div class="offers">{ for question.answers.iter().enumerate().map(offer) }</div>
            if question.answers.iter().all(|answer| answer.kind.is_some()) {
                { button("back", "Back", app.on_intent(Intent::Cancel)) }
            }
        </section>
    }
}
