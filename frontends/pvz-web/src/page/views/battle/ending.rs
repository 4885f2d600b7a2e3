//! How the game ended, and the ways on from it.

use pvz_core::GameStatus;
use pvz_view::{Ending, Intent, Request};
use yew::prelude::*;

use super::standing;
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
        Onward::NextPuzzle => "Next puzzle".to_owned(),
        Onward::NextRank(rank) => format!("Play rank {rank}"),
        Onward::Done => "Done".to_owned(),
    };
    let won = ending.stars.filter(|_| is_win);
    let last_turn = *play.seat.step_range().start();
    let undo = app.on_request(Request::Run("undo".to_owned()));
    html! {
        <section
            class={classes!("panel", "ending", if is_win { "won" } else { "lost" })}
            aria-labelledby="ending"
        >
            if is_win { <div class="mascot">{ art::drawing("art-sunflower") }</div> }
            <h2 id="ending">{ if is_win { "You win!" } else { "The zombies win" } }</h2>
            { for won.map(|won| stars(won, ending.assistance.is_some())) }
            { account(app, play, ending) }
            if let Some((message, _)) = play.feedback.message.as_ref().filter(|_| !is_win) {
                <p><b>{ message }</b></p>
            }
            <div class="buttons">
                <button class="primary" data-asked="" onclick={app.on_state(State::go_on)}>
                    { icon("play") }<span>{ label }</span>
                </button>
                if ending.next_rank.is_some() {
                    { button("add", "New game", app.on_state(State::offer_new_game)) }
                }
                if onward != Onward::TryAgain { { button("restart", "Again", app.on_state(State::restart)) } }
                if ending.can_be_reviewed { { review(app, play) } }
                if !is_win && last_turn < 0 {
                    { button("back", "Last turn", app.on_intent(Intent::StepTo(last_turn))) }
                }
                if !is_win { { button("undo", "Undo", undo) } }
                { button("replay", "Replay", app.on_state(State::watch_this_game)) }
                { button("share", "Share", app.on_state(State::share_game)) }
            </div>
        </section>
    }
}

fn review(app: &App, play: &Play) -> Html {
    match play.job {
        Some(_) => button("close", "Cancel review", app.on(App::stop_thinking)),
        None => button("hint", "Review", app.on_request(Request::Run("review".to_owned()))),
    }
}

/// How it went. A run's is long, so this scrolls where there is little room.
fn account(app: &App, play: &Play, ending: &Ending) -> Html {
    let scene = play.scene();
    let (result, details) = ending.lines.split_at(ending.lines.len().min(1));
    let is_run = play.seat.game().rules().scenario().is_none();
    let help = ending.assistance.map(|help| format!("This game was assisted by {help}."));
    let gist = ending.cause.iter().chain(result).chain(&play.feedback.verdict).chain(&help);
    html! {
        <div class="account" role="group" aria-label="How it went" tabindex="0">
            <p>{ Vec::from_iter(gist.cloned()).join(" ") }</p>
            if is_run && !scene.perks.is_empty() {
                <div class="standing">{ standing::packets(app, scene) }{ standing::perks(app, scene) }</div>
            }
            if let Some(line) = &ending.share { <p class="boast">{ line }</p> }
            for line in details { <p class="detail">{ line }</p> }
            if let Some(text) = ending.epilogue { <p class="epilogue">{ text }</p> }
        </div>
    }
}
