//! The buttons that make no move on the lawn.

use pvz_view::{Intent, Request};
use yew::prelude::*;

use super::{rank, standing};
use crate::{
    page::{
        App,
        views::widgets::{icon, icon_button},
    },
    play::Play,
    state::{Screen, State},
    text::capitalised,
};

pub fn view(app: &App, play: &Play) -> Html {
    let scene = play.scene();
    html! {
        <div class="actions">
            if play.session().puzzle().is_some() {
                { icon_button("restart", "Try again", app.on_state(State::restart)) }
                { commands(app, play, &["undo", "redo", "hint"]) }
            } else {
                { commands(app, play, &["undo", "redo", "hint", "wait"]) }
            }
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
                disabled={scene.has_panel()}
            >
                { if scene.has_turns { "End turn" } else { "Pass" } }
                <kbd aria-hidden="true">{ "Space" }</kbd>
            </button>
        </div>
    }
}

/// An offer may name what the player has yet to meet, so the almanac is at hand.
pub fn of_decision(app: &App, play: &Play) -> Html {
    html! {
        <div class="actions">
            { commands(app, play, &["undo", "hint"]) }
            { icon_button("book", "Almanac", app.going_to(Screen::Almanac)) }
            if play.scene().ranks.is_some() {
                { rank::stepper(app, play.scene()) }
            } else {
                { standing::packets(app, play.scene()) }
            }
        </div>
    }
}

/// A button for each of these that the rule set has.
fn commands(app: &App, play: &Play, names: &[&'static str]) -> Html {
    let registry = play.session().rule_set().registry();
    let button = |name: &'static str| {
        icon_button(name, &capitalised(name), app.on_request(Request::Run(name.to_owned())))
    };
    names.iter().copied().filter(|name| registry.find(name).is_ok()).map(button).collect()
}
