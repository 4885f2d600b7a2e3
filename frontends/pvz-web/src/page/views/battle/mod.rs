//! The screen on which the game is played.

mod hand;
mod panels;
pub mod timeline;

use pvz_commands::explain::Tone;
use pvz_view::{Intent, Request, Scene};
use yew::prelude::*;

use super::{
    art, field,
    widgets::{icon, icon_button, tone_class},
};
use crate::{overview::title, page::App, play::Play, state::Dialog, text::capitalised};

/// More waves than any screen has room for.
const MAX_WAVES: usize = 12;

pub fn view(app: &App, play: &Play) -> Html {
    let scene = play.scene();
    // A clicked button leaves the focus on the lawn, so that Space still ends the turn.
    let keep_focus = Callback::from(|event: MouseEvent| event.prevent_default());
    let later = scene.waves.iter().filter(|wave| wave.after > 0).take(MAX_WAVES);
    html! {
        <div class="table" onmousedown={keep_focus}>
            <header class="status">
                { icon_button("menu", "Menu", app.opening(Dialog::Menu)) }
                { heading(&title(play.seat.game(), scene), scene) }
                { icon_button("clock", "Timeline", app.opening(Dialog::Story)) }
            </header>
            { purse(scene) }
            <div class="ahead">
                <p class="about">{ play.introduction() }</p>
                if scene.has_turns { { timeline::view(scene, later) } }
            </div>
            { field::view(app, &play.show, Some(play)) }
            { talk(app, play) }
            { hand::view(app, play) }
            { actions(app, play) }
            { panels::view(app, play) }
            <p class="unseen" role="status">{ play.told() }</p>
        </div>
    }
}

pub fn heading(title: &str, scene: &Scene) -> Html {
    html! {
        <div class="heading">
            <h1>{ title }</h1>
            <p>
                <b class="clock">{ &scene.clock }</b>
                { for scene.figures.iter().map(|figure| html! { <span>{figure}</span> }) }
            </p>
        </div>
    }
}

pub fn purse(scene: &Scene) -> Html {
    html! {
        <p class="purse">
            { art::drawing("art-sun") }
            <b key={scene.purse}>{ scene.purse }</b>
            <span class="unseen">{ " suncoins" }</span>
        </p>
    }
}

fn talk(app: &App, play: &Play) -> Html {
    let (outlook, outlook_tone) = play.outlook();
    let is_busy = play.is_bot_playing || play.job.is_some();
    let (advice, tone) = match (play.is_bot_playing, is_busy) {
        (true, _) => ("The bot is playing.".to_owned(), Tone::Plain),
        (_, true) => ("Thinking…".to_owned(), Tone::Plain),
        _ => play.advice(),
    };
    let act = |label: String, intent: Intent| {
        html! { <button class="chip" onclick={app.on_intent(intent)}>{ label }</button> }
    };
    let question = play.seat.question().filter(|question| !question.is_binding);
    let answers = question.iter().flat_map(|question| question.answers.iter().enumerate());
    let mut chips: Vec<Html> =
        answers.map(|(index, it)| act(capitalised(&it.label), Intent::Select(index))).collect();
    chips.extend(play.seat.hint().map(|_| act("Do it".to_owned(), Intent::Confirm)));
    chips.extend(question.map(|_| act("Cancel".to_owned(), Intent::Cancel)));
    html! {
        <div class="talk">
            <p class={classes!("outlook", tone_class(outlook_tone))}>
                if outlook_tone == Tone::Bad { { icon("warning") } }
                if !play.show.is_moving() { { outlook } }
            </p>
            <div class={classes!("advice", tone_class(tone))}>
                <p aria-live="polite">{ advice }</p>
                if is_busy {
                    <button class="chip" onclick={app.on(App::stop_thinking)}>
                        { if play.is_bot_playing { "Take over" } else { "Cancel" } }
                    </button>
                } else {
                    { for chips }
                }
            </div>
        </div>
    }
}

fn actions(app: &App, play: &Play) -> Html {
    let registry = play.session().rule_set().registry();
    let command = |name: &'static str| {
        let run = app.on_request(Request::Run(name.to_owned()));
        registry.find(name).is_ok().then(|| icon_button(name, &capitalised(name), run))
    };
    let scene = play.scene();
    html! {
        <div class="actions">
            { for ["undo", "redo", "hint", "wait"].into_iter().filter_map(command) }
            if play.session().rule_set().dialect().has_catching {
                <button
                    class="round"
                    aria-label="Auto-catch"
                    title="Catch suns automatically"
                    aria-pressed={play.session().is_catching_automatically().to_string()}
                    onclick={app.on_intent(Intent::ToggleAutoCatch)}
                >
                    { icon("sun") }
                </button>
            }
            <button
                class="primary end"
                onclick={app.on_intent(Intent::EndTurn)}
                disabled={scene.ending.is_some() || scene.decision.is_some()}
            >
                { if scene.has_turns { "End turn" } else { "Pass" } }
                <kbd aria-hidden="true">{ "Space" }</kbd>
            </button>
        </div>
    }
}
