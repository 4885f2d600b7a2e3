//! How the game ended, and the ways on from it.

use pvz_view::{Ending, Request};
use yew::prelude::*;

use crate::{
    page::{
        App,
        views::{
            art,
            widgets::{button, icon, stars},
        },
    },
    play::Play,
    state::{Onward, State},
    text::capitalised,
};

pub fn view(app: &App, play: &Play, ending: &Ending) -> Html {
    let is_win = ending.is_win();
    let onward = Onward::of(play);
    let label = match onward {
        Onward::NewGame => "New game".to_owned(),
        Onward::Rules(rules) => capitalised(rules),
        Onward::TryAgain => "Try again".to_owned(),
        Onward::NextBattle => "Next battle".to_owned(),
        Onward::Done => "Done".to_owned(),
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
            if let Some(text) = ending.epilogue { <p class="epilogue">{ text }</p> }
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
