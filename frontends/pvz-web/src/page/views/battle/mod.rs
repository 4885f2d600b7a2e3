//! The screen on which the game is played.

mod actions;
mod decision;
mod ending;
mod hand;
mod offers;
pub mod standing;
mod talk;
pub mod timeline;

use pvz_core::GameStatus;
use pvz_view::Scene;
use yew::prelude::*;

use super::{art, field, widgets::icon_button};
use crate::{overview::title, page::App, play::Play, state::Dialog};

/// More waves than any screen has room for.
const MAX_WAVES: usize = 12;

pub fn view(app: &App, play: &Play) -> Html {
    let scene = play.scene();
    // A clicked button leaves the focus on the lawn, so that Space still ends the turn.
    let keep_focus = Callback::from(|event: MouseEvent| event.prevent_default());
    let later = scene.waves.iter().filter(|wave| wave.after > 0).take(MAX_WAVES);
    // The ending of a loss takes the place of the controls, so that the lawn stays in view.
    let is_lost = scene.ending.as_ref().is_some_and(|it| !it.is_win()) && !play.show.is_moving();
    // A decision takes the place of the lawn and the packets, so that its offers can be compared.
    let is_deciding = scene.decision.is_some() && !play.show.is_moving();
    let is_busy = play.feedback.latest().is_some() || play.seat.pointed_tile().is_some();
    let has_begun = play.seat.game().cycle() > 0;
    // Once a run has goals of its own to show, what it is in general is only in the way.
    let has_introduction = scene.about.is_some() || scene.notes.is_empty();
    html! {
        <div class={classes!("table", is_lost.then_some("lost"), is_deciding.then_some("deciding"))} onmousedown={keep_focus}>
            <div class="corner">{ icon_button("menu", "Menu", app.opening(Dialog::Menu)) }</div>
            { heading(&title(play.seat.game(), scene), scene) }
            <div class="corner right">
                { icon_button("clock", "Timeline", app.opening(Dialog::Story)) }
            </div>
            { purse(scene, play.seat.aim().and_then(|aim| aim.scene.as_deref())) }
            <div class="ahead">
                if has_introduction {
                    <p class={classes!("about", has_begun.then_some("read"), is_busy.then_some("spare"))}>
                        { play.introduction() }
                    </p>
                }
                if !scene.has_panel() { { standing::in_battle(app, scene) } }
                if scene.has_turns { { timeline::view(app, scene, later) } }
            </div>
            { field::view(app, &play.show, Some(play)) }
            { talk::view(app, play) }
            { hand::view(app, play) }
            { if is_deciding { actions::of_decision(app, play) } else { actions::view(app, play) } }
            { panel(app, play) }
            <p class="unseen" role="status">{ play.told() }</p>
        </div>
    }
}

/// A decision or a win, which cover the lawn, or a loss, which stands beside it.
fn panel(app: &App, play: &Play) -> Html {
    match (&play.scene().ending, play.seat.question()) {
        _ if play.show.is_moving() => Html::default(),
        (Some(it), _) if it.is_win() => {
            html! { <div class="cover">{ ending::view(app, play, it) }</div> }
        }
        (Some(it), _) => ending::view(app, play, it),
        (_, Some(question)) if question.is_binding => {
            html! { <div class="cover">{ decision::view(app, play, question) }</div> }
        }
        _ => Html::default(),
    }
}

pub fn heading(title: &str, scene: &Scene) -> Html {
    html! {
        <div class="heading">
            <h1 style={format!("--letters:{}", title.chars().count())}>{ title }</h1>
            <p>
                <b class="clock">{ &scene.clock }</b>
                { for scene.figures.iter().map(|figure| html! { <span>{figure}</span> }) }
            </p>
        </div>
    }
}

/// A packet shows what it costs, so only a gain from the move that is `aimed` needs showing.
pub fn purse(scene: &Scene, aimed: Option<&Scene>) -> Html {
    let gain = aimed.map_or(0, |after| after.purse.saturating_sub(scene.purse));
    html! {
        <p class="purse">
            { art::drawing("art-sun") }
            <b key={scene.purse}>{ scene.purse }</b>
            <span class="unseen">{ " suncoins" }</span>
            if gain > 0 { <small class="refund">{ format!("+{gain}") }</small> }
        </p>
    }
}
