//! The marks on the lawn, and the keys.

use pvz_core::{Game, Level};
use pvz_view::{Shortcut, glossary};
use yew::prelude::*;

use crate::{
    page::{
        App,
        views::{art, widgets::icon},
    },
    play::{Play, keys, words::introduction},
    text::capitalised,
};

const HOW: &str = "Pick a packet and point at a tile to see what would come of it. \
    Dots show where it can go, and stripes what it would reach. Click to plant. \
    On a touch screen, tap once to look and again to plant.";
const ASKING: &str = "To ask what something is, tap it, or click it with the right button. \
    That goes for the zombies that are waiting, too.";
/// The buttons that have only an icon. A finger gets no tooltip.
const BUTTONS: [(&str, &str); 7] = [
    ("forward", "Step through the coming turn, a cycle at a time, or back through the last"),
    ("undo", "Take back a move"),
    ("redo", "Make it again"),
    ("hint", "Ask for a good move"),
    ("wait", "Let time pass until something needs you"),
    ("sun", "Catch suns automatically, where they need catching"),
    ("clock", "See who is to come, and what has happened"),
];
const KEYS: [(&str, &str); 5] = [
    ("Arrows", "move the cursor"),
    ("Enter", "plant, catch or follow the hint"),
    ("1–9", "pick a packet"),
    ("[ ]", "pick the previous or the next packet"),
    ("Esc", "cancel"),
];

pub fn view(app: &App) -> Html {
    let play = app.state.battle();
    let rule_set = play.map_or(crate::library::adventure(), |play| play.session().rule_set());
    let ghost = html! { <span class="expected">{ art::drawing("art-zombie") }</span> };
    let alarm = html! { <span class="alarm">{ icon("warning") }{ 2 }</span> };
    let mark = |sign: Html, meaning: &str| html! { <><dt>{ sign }</dt><dd>{ meaning }</dd></> };
    let game = Game::new(rule_set.rules(), Level::default(), 0);
    let term = |(term, meaning): (&str, String)| mark(html! { <b>{ term }</b> }, &meaning);
    let badge = |class: &'static str, name: &str| {
        html! { <span class={classes!("badge", class)}>{ icon(name) }</span> }
    };
    html! {
        <>
            <p>{ introduction(rule_set) }</p>
            <p>{ HOW }</p>
            <p>{ ASKING }</p>
            <h3>{ "Words" }</h3>
            <dl>{ for glossary(&game).into_iter().map(term) }</dl>
            <h3>{ "On the lawn" }</h3>
            <dl>
                if play.is_none_or(|play| play.scene().has_turns) {
                    { mark(ghost, "Where a zombie will be when the turn has ended") }
                    { mark(badge("doom", "skull"), "It dies this turn") }
                    { mark(badge("spent", "check"), "It goes off this turn, and is used up") }
                    { mark(html! { <b>{"5›2"}</b> }, "Its endurance now, and after this turn") }
                } else {
                    { mark(badge("step", "back"), "It steps in the next cycle") }
                    { mark(badge("bite", "act"), "It attacks in the next cycle") }
                }
                { mark(alarm, "How soon the row is lost, unless you act") }
            </dl>
            <h3>{ "Buttons" }</h3>
            <dl>{ for BUTTONS.map(|(name, about)| mark(icon(name), about)) }</dl>
            <h3>{ "Keys" }</h3>
            <dl>{ for KEYS.map(|(name, about)| key(name, about)) }{ for play.map(own_keys) }</dl>
            if play.is_none() { <p>{ "In a battle, ? lists the rest." }</p> }
        </>
    }
}

fn own_keys(play: &Play) -> Html {
    let line = |shortcut: Shortcut| match shortcut.key {
        ' ' => key("Space", shortcut.about),
        '\t' => key("Tab", shortcut.about),
        '?' => key("?", "this help"),
        other => key(&other.to_string(), shortcut.about),
    };
    keys::shortcuts(&play.seat).into_iter().map(line).collect()
}

fn key(name: &str, about: &str) -> Html {
    html! { <><dt><kbd>{ name }</kbd></dt><dd>{ capitalised(about) }</dd></> }
}
