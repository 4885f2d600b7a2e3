//! The screen on which the game is played.

mod actions;
mod decision;
mod ending;
mod hand;
mod offers;
mod rank;
pub mod standing;
mod steps;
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
    let shown = play.seat.shown_scene();
    // What is over the lawn stays as it is through the cycles of a turn, so that the lawn does too.
    let scene = if play.seat.is_reviewing() { shown } else { play.scene() };
    // A clicked button leaves the focus on the lawn, so that Space still ends the turn.
    let keep_focus = Callback::from(|event: MouseEvent| event.prevent_default());
    let later = scene.waves.iter().filter(|wave| wave.after > 0).take(MAX_WAVES);
    // The ending of a loss takes the place of the controls, so that the lawn stays in view.
    let is_lost = shown.ending.as_ref().is_some_and(|it| !it.is_win()) && !play.show.is_moving();
    // A decision takes the place of the lawn and the packets, so that its offers can be compared.
    let is_deciding = shown.decision.is_some() && !play.show.is_moving();
    let is_busy = play.feedback.latest().is_some()
        || play.seat.pointed_tile().is_some()
        || play.seat.step().is_some();
    // Once a run has goals of its own to show, what it is in general is only in the way.
    let has_introduction = scene.about.is_some() || scene.notes.is_empty();
    let introduction = if has_introduction { play.introduction() } else { String::new() };
    let stage = classes!(
        (play.seat.game().cycle() > 0).then_some("begun"),
        is_busy.then_some("busy"),
        is_lost.then_some("lost"),
        is_deciding.then_some("deciding")
    );
    // What a panel covers can be neither pressed nor reached by Tab.
    let is_covered = shown.has_panel() && !play.show.is_moving() && !is_lost;
    html! {
        <div class={classes!("table", stage)} onmousedown={keep_focus}>
            <div class="corner">{ icon_button("menu", "Menu", app.opening(Dialog::Menu)) }</div>
            { heading(&title(play.seat.game(), scene), shown) }
            <div class="corner right">
                { icon_button("clock", "Timeline", app.opening(Dialog::Story)) }
            </div>
            { purse(shown, play.aim().and_then(|aim| aim.scene.as_deref())) }
            <div class="covered" inert={is_covered}>
                <div class="ahead">
                    { standing::brief(app, scene, &introduction) }
                    if scene.has_turns { { timeline::view(app, scene, later) } }
                </div>
                { field::view(app, &play.on_show(), Some(play)) }
                { talk::view(app, play) }
            </div>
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
        _ if play.show.is_moving() || play.seat.step().is_some() => Html::default(),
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
