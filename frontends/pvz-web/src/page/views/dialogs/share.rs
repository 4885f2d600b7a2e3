//! A link, and the same as a code.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    link::Link,
    page::{
        App, browser,
        views::widgets::{button, choice},
    },
    state::{Dialog, Share},
};

const LOCAL_ADVICE: &str = "This page is a file on your device, so its links work only here. \
    Send the code: a friend pastes it under Open, in any copy of the game.";
const HOSTED_ADVICE: &str =
    "The code is for someone with another copy of the game, to paste under Open.";

pub fn view(app: &App, share: &Share) -> Html {
    let tab = |(chosen, (label, _)): (usize, &(&str, Link))| {
        let next = Dialog::Share(Share { chosen, note: "", ..share.clone() });
        choice(label, chosen == share.chosen, app.opening(next))
    };
    let (address, link) = (browser::address(), &share.offers[share.chosen].1);
    let is_local = address.starts_with("file:");
    let mut texts = vec![("Link", format!("{address}#{link}")), ("Code", link.code())];
    if is_local {
        texts.reverse();
    }
    let result = share.boast.as_ref().map(|boast| ("Result", format!("{boast} {}", texts[0].1)));
    let fields = result.into_iter().chain(texts).map(|(label, text)| copyable(app, label, text));
    html! {
        <>
            if let Some(caution) = &share.caution { <p class="bad">{ caution }</p> }
            if share.offers.len() > 1 {
                <div class="choices" role="group" aria-label="What to share">
                    { for share.offers.iter().enumerate().map(tab) }
                </div>
            }
            if link.is_too_large() {
                <p class="bad">
                    { "This is over the 1 MiB that a link holds. Download it, and send the file." }
                </p>
            } else {
                { for fields }
                <p><small>{ if is_local { LOCAL_ADVICE } else { HOSTED_ADVICE } }</small></p>
            }
            <p role="status" class="good">{ share.note }</p>
        </>
    }
}

fn copyable(app: &App, label: &'static str, text: String) -> Html {
    let select = Callback::from(|event: FocusEvent| {
        event.target_unchecked_into::<HtmlInputElement>().select()
    });
    let value = text.clone();
    let copy = app.on(move |app| app.copy(text.clone()));
    html! {
        <div class="line copyable">
            <input type="text" aria-label={label} readonly=true {value} onfocus={select} />
            { button("copy", &format!("Copy {}", label.to_lowercase()), copy) }
        </div>
    }
}
