//! A game to be watched, with a scrubber.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{battle, field, widgets::icon_button};
use crate::{
    link::Link,
    overview::title,
    page::App,
    state::{Share, State},
    watch::Watch,
};

pub fn view(app: &App, watch: &Watch) -> Html {
    let (scene, (chosen, story)) = (&watch.show.scene, &watch.caption);
    let (shown, total) = (watch.replay.shown(), watch.replay.total());
    let on_watch =
        |change: fn(&mut Watch)| app.on_state(move |it| it.watch.iter_mut().for_each(change));
    let scrub = app.with(|app, event: InputEvent| {
        let number = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        app.state.watch.iter_mut().for_each(|watch| watch.scrub(|_| number as usize));
    });
    let share = app.on(|app| {
        let link = app.state.watch.as_ref().map(|watch| Link::Replay(watch.save.clone().into()));
        app.state.dialog = link.map(|link| Share::of(vec![("A replay", link)], None));
    });
    let (sign, verb) = if watch.is_running { ("pause", "Pause") } else { ("play", "Play") };
    let toggle = on_watch(Watch::toggle);
    let previous = on_watch(|watch| watch.scrub(|shown| shown.saturating_sub(1)));
    let title = format!("Replay: {}", title(watch.replay.game(), scene));
    html! {
        <div class="table" tabindex="-1" data-first="">
            <div class="corner">{ icon_button("back", "Back", app.on_state(State::go_back)) }</div>
            { battle::heading(&title, scene) }
            <div class="corner right">{ icon_button("share", "Share", share) }</div>
            { battle::purse(scene, None) }
            <div class="ahead">{ battle::standing::brief(app, scene, "") }</div>
            { field::view(app, &watch.show, None) }
            <div class="talk" role="status" tabindex="0">
                <p class="outlook">
                    { chosen }
                    { for scene.ending.iter().map(|ending| format!(". {}", ending.outcome)) }
                </p>
                <div class="advice"><p>{ story }</p></div>
            </div>
            <div class="actions">
                { icon_button(sign, verb, toggle) }
                { icon_button("back", "Previous move", previous) }
                <input
                    type="range"
                    aria-label="Move"
                    min="0"
                    max={total.to_string()}
                    value={shown.to_string()}
                    oninput={scrub}
                />
                { icon_button("forward", "Next move", on_watch(|it| it.scrub(|shown| shown + 1))) }
                <b class="counter">{ format!("{shown}/{total}") }</b>
            </div>
        </div>
    }
}
