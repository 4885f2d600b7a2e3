//! The buttons that make no move on the lawn.

use pvz_view::{Intent, Request};
use yew::prelude::*;

use crate::{
    page::{
        App,
        views::widgets::{icon, icon_button},
    },
    play::Play,
    text::capitalised,
};

pub fn view(app: &App, play: &Play) -> Html {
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
                disabled={scene.has_panel()}
            >
                { if scene.has_turns { "End turn" } else { "Pass" } }
                <kbd aria-hidden="true">{ "Space" }</kbd>
            </button>
        </div>
    }
}
