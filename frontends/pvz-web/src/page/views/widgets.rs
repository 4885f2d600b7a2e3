//! Small things that many screens use.

use pvz_commands::{Medal, count, explain::Tone};
use pvz_core::Outlook;
use web_sys::{FormData, HtmlFormElement};
use yew::prelude::*;

use crate::{
    page::{App, files::Reader},
    state::Dialog,
};

pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg> }
}

pub fn icon_button(name: &str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    let label = AttrValue::from(label.to_owned());
    html! {
        <button class="round" aria-label={&label} title={&label} {onclick}>{ icon(name) }</button>
    }
}

pub fn button(name: &str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button {onclick}>{ icon(name) }<span>{ label }</span></button> }
}

pub fn primary_button(name: &str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button class="primary" {onclick}>{ icon(name) }<span>{ label }</span></button> }
}

/// A right click asks what a thing is, and so does a long press where the browser reports one.
pub fn on_ask(app: &App, dialog: Dialog) -> Callback<MouseEvent> {
    app.with(move |app, event: MouseEvent| {
        event.prevent_default();
        app.state.dialog = Some(dialog.clone());
    })
}

/// One of a row of buttons, of which one is chosen.
pub fn choice(label: &str, is_chosen: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button aria-pressed={is_chosen.to_string()} {onclick}>{ label }</button> }
}

pub fn file_button(app: &App, label: &str, read: Reader) -> Html {
    let onchange =
        app.with(move |app, event: Event| app.upload(&event.target_unchecked_into(), read));
    html! {
        <label class="button">
            { icon("open") }
            <span>{ label }</span>
            <input type="file" class="unseen" {onchange} />
        </label>
    }
}

/// Handles a form in the page, with what was entered.
pub fn on_submit(
    app: &App,
    act: impl Fn(&mut App, &FormData) + Clone + 'static,
) -> Callback<SubmitEvent> {
    let submit = app.with(move |app, form: FormData| act(app, &form));
    Callback::from(move |event: SubmitEvent| {
        event.prevent_default();
        if let Ok(form) = FormData::new_with_form(&event.target_unchecked_into::<HtmlFormElement>())
        {
            submit.emit(form);
        }
    })
}

pub fn stars(won: u8, is_assisted: bool) -> Html {
    let help = if is_assisted { ", assisted" } else { "" };
    let star = |index: u8| {
        html! { <span class={classes!((index < won).then_some("won"))}>{ icon("star") }</span> }
    };
    html! {
        <span class="stars" role="img" aria-label={format!("{}{help}", count(won, "star"))}>
            { for (0..Outlook::MAX_STARS).map(star) }
            if is_assisted { <small class="assisted">{ "assisted" }</small> }
        </span>
    }
}

pub fn medal(medal: Medal) -> Html {
    stars(medal.stars, medal.is_assisted)
}

pub fn tally((won, most): (usize, usize)) -> Html {
    html! {
        <span class="tally">
            { icon("star") }
            { format!("{won}/{most}") }
            <span class="unseen">{ " stars" }</span>
        </span>
    }
}

pub fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Good => "good",
        Tone::Bad => "bad",
        _ => "plain",
    }
}
