//! The campaign as a winding path.

use pvz_commands::Listing;
use yew::prelude::*;

use super::{
    art, sheet,
    widgets::{medal, primary_button, tally},
};
use crate::{
    overview::{CAMPAIGN, Stop, stops},
    page::App,
    state::{Dialog, Setup},
    text::capitalised,
};

/// The stops in each stretch of the path. The styles choose by the screen's width.
const LAYOUTS: [(&str, usize); 2] = [("narrow", 3), ("wide", 6)];

pub fn campaign(app: &App) -> Html {
    let content = (0..CAMPAIGN.len()).map(|index| chapter(app, index)).collect();
    sheet(app, "Campaign", tally(app.state.overview.stars(CAMPAIGN)), content)
}

/// Its stops are numbered on from those of the chapters before it.
fn chapter(app: &App, index: usize) -> Html {
    let (earlier, group) = (stops(&CAMPAIGN[..index]).count(), &CAMPAIGN[index..=index]);
    let all: Vec<&Stop> = stops(group).collect();
    let Some(last) = all.last() else { return Html::default() };
    let current = current(app, CAMPAIGN);
    let item = |(index, stop): (usize, &&'static Stop)| {
        let place = |(name, across): (&str, usize)| {
            let (col, row) = place(index, across);
            format!("--{name}:{}/{};", row + 1, col + 1)
        };
        let (listing, is_next) = (stop.listing, current == Some(stop.listing));
        let won = app.state.overview.profile.progress.of(listing.id);
        html! {
            <li style={LAYOUTS.map(place).concat()}>
                <button
                    class={classes!("stop", (won.stars > 0).then_some("won"))}
                    title={listing.about.clone()}
                    aria-current={is_next.then_some("step")}
                    data-asked={is_next.then_some("")}
                    onclick={app.on(|app| app.state.open_scenario(listing.id))}
                >
                    <span class="disc">
                        { for stop.emblem.map(art::of_kind) }
                        <b>{ earlier + index + 1 }</b>
                    </span>
                    <span class="name">{ &listing.name }</span>
                    { standing(app, listing) }
                </button>
            </li>
        }
    };
    html! {
        <>
            <h2 class="line">
                <b>{ format!("Chapter {}", index + 1) }</b>{ tally(app.state.overview.stars(group)) }
            </h2>
            <div class="map">
                { for LAYOUTS.map(|(name, across)| path(name, across, all.len())) }
                <ol>{ for all.iter().enumerate().map(item) }</ol>
            </div>
            { epilogue(app, last.listing) }
        </>
    }
}

/// A chapter's ending, which can be read again once it has been won.
fn epilogue(app: &App, last: &'static Listing) -> Html {
    let is_won = app.state.overview.profile.progress.of(last.id).stars > 0;
    let Some(text) = last.epilogue.filter(|_| is_won) else { return Html::default() };
    let onward = last.leads_to.map(|rules| {
        primary_button("play", &capitalised(rules), app.opening(Dialog::NewGame(Setup::of(rules))))
    });
    html! { <div class="panel epilogue"><p>{ text }</p>{ onward }</div> }
}

/// The scenario that a series opens at: the unfinished one in play, or else the first without a star.
pub fn current(app: &App, groups: &[&str]) -> Option<&'static Listing> {
    let play = app.state.play.as_ref().filter(|play| play.scene().ending.is_none());
    let in_play = play.and_then(|play| play.session().rule_set().listing());
    let listings = || stops(groups).map(|stop| stop.listing);
    let is_unwon =
        |listing: &&Listing| app.state.overview.profile.progress.of(listing.id).stars == 0;
    listings().find(|it| Some(*it) == in_play).or_else(|| listings().find(is_unwon))
}

/// Its stars, and whether it has been left unfinished.
pub fn standing(app: &App, listing: &'static Listing) -> Html {
    let overview = &app.state.overview;
    html! {
        <>
            { medal(overview.profile.progress.of(listing.id)) }
            if overview.unfinished(listing).is_some() {
                <small class="begun">{ "in progress" }</small>
            }
        </>
    }
}

/// The column and row of a stop. The path turns back at the end of each row.
fn place(index: usize, across: usize) -> (usize, usize) {
    let (row, step) = (index / across, index % across);
    (if row.is_multiple_of(2) { step } else { across - 1 - step }, row)
}

fn path(name: &'static str, across: usize, stops: usize) -> Html {
    let leg = |index: usize| {
        let (col, row) = place(index, across);
        let (x, y) = (col as f32 + 0.5, row as f32 + 0.33);
        match (index, index % across) {
            (0, _) => format!("M{x} {y}"),
            (_, 0) => {
                let bend = if col == 0 { x - 0.55 } else { x + 0.55 };
                format!("C{bend} {} {bend} {y} {x} {y}", y - 1.0)
            }
            _ => format!("L{x} {y}"),
        }
    };
    let (line, size) = (
        (0..stops).map(leg).collect::<String>(),
        format!("0 0 {across} {}", stops.div_ceil(across)),
    );
    html! {
        <svg
            class={classes!("path", name)}
            viewBox={size}
            preserveAspectRatio="none"
            aria-hidden="true"
        >
            <path class="verge" d={line.clone()} />
            <path d={line} />
        </svg>
    }
}
