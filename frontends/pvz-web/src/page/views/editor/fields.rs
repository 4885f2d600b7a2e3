//! A scenario's name and figures.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{editor::Draft, page::App};

pub fn view(app: &App, draft: &Draft) -> Html {
    let on = |set: fn(&mut Draft, HtmlInputElement)| on_input(app, set);
    let text = |label: &str, value: &str, oninput: Callback<InputEvent>| {
        html! {
            <label class="whole">
                { label }
                <input type="text" value={value.to_owned()} {oninput} />
            </label>
        }
    };
    let number = |label: &str, value: Option<u32>, field: fn(&mut Draft) -> &mut Option<u32>| {
        let oninput = on_input(app, move |draft, input| *field(draft) = digits(&input));
        html! {
            <label>
                { label }
                <input
                    type="text"
                    inputmode="numeric"
                    maxlength="9"
                    placeholder="as usual"
                    value={value.map_or(String::new(), |it| it.to_string())}
                    {oninput}
                />
            </label>
        }
    };
    html! {
        <section class="panel">
            <h2>{ "Details" }</h2>
            <div class="fields">
                { text("Name", &draft.name, on(|it, input| it.name = input.value())) }
                { text("What to notice", &draft.about, on(|it, input| it.about = input.value())) }
                { number("Suncoins at the start", draft.coins, |it| &mut it.coins) }
                { number("Suncoins a turn", draft.sky, |it| &mut it.sky) }
                { number("Par, in turns", draft.par, |it| &mut it.par) }
                { number("Most turns", draft.turns, |it| &mut it.turns) }
                <label class="tick">
                    <input
                        type="checkbox"
                        checked={draft.mowers != Some(false)}
                        oninput={on(|it, input| it.mowers = (!input.checked()).then_some(false))}
                    />
                    { "A mower in each row" }
                </label>
            </div>
        </section>
    }
}

fn on_input(
    app: &App,
    set: impl Fn(&mut Draft, HtmlInputElement) + Copy + 'static,
) -> Callback<InputEvent> {
    app.with(move |app, event: InputEvent| {
        app.edit(|editor| editor.change(|draft| set(draft, event.target_unchecked_into())));
    })
}

/// The number in a field. Any other key that was typed there is dropped.
fn digits(input: &HtmlInputElement) -> Option<u32> {
    input.value().replace(|typed: char| !typed.is_ascii_digit(), "").parse().ok()
}
