//! A scenario's name and figures.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{editor::Draft, page::App};

pub fn view(app: &App, draft: &Draft) -> Html {
    let on = |set: fn(&mut Draft, HtmlInputElement)| {
        app.with(move |app, event: InputEvent| {
            app.edit(|editor| editor.change(|draft| set(draft, event.target_unchecked_into())));
        })
    };
    let text = |label: &str, value: &str, oninput: Callback<InputEvent>| {
        html! {
            <label class="whole">{label}<input type="text" value={value.to_owned()} {oninput} /></label>
        }
    };
    let number = |label: &str, value: Option<u32>, oninput: Callback<InputEvent>| {
        html! {
            <label>{label}
                <input type="text" inputmode="numeric" maxlength="9" placeholder="as usual"
                    value={value.map_or(String::new(), |it| it.to_string())} {oninput} />
            </label>
        }
    };
    html! {
        <section class="panel">
            <h2>{"Details"}</h2>
            <div class="fields">
                {text("Name", &draft.name, on(|draft, input| draft.name = input.value()))}
                {text("What to notice", &draft.about, on(|draft, input| draft.about = input.value()))}
                {number("Suncoins at the start", draft.coins, on(|draft, input| draft.coins = digits(&input)))}
                {number("Suncoins a turn", draft.sky, on(|draft, input| draft.sky = digits(&input)))}
                {number("Par, in turns", draft.par, on(|draft, input| draft.par = digits(&input)))}
                {number("Most turns", draft.turns, on(|draft, input| draft.turns = digits(&input)))}
                <label class="tick">
                    <input type="checkbox" checked={draft.mowers != Some(false)}
                        oninput={on(|draft, input| draft.mowers = (!input.checked()).then_some(false))} />
                    {"A mower in each row"}
                </label>
            </div>
        </section>
    }
}

/// The number in a field. Any other key that was typed there is dropped.
fn digits(input: &HtmlInputElement) -> Option<u32> {
    input.value().replace(|typed: char| !typed.is_ascii_digit(), "").parse().ok()
}
