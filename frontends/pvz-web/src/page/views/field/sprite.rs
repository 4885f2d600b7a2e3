//! One thing on the lawn, with the marks around it.

use pvz_commands::explain::Role;
use pvz_core::{FADING, Position};
use pvz_view::{Fate, Piece};
use yew::prelude::*;

use crate::{
    page::views::{art, widgets::icon},
    text::slug,
};

/// A place on the board, in tiles.
#[derive(Clone, Copy)]
pub struct Spot(pub f32, pub f32);

impl Spot {
    pub fn on(at: Position) -> Self {
        Self(at.col.into(), at.row.into())
    }

    pub fn between(from: Position, to: Position, along: f32) -> Self {
        let (from, to) = (Self::on(from), Self::on(to));
        Self(from.0 + (to.0 - from.0) * along, from.1 + (to.1 - from.1) * along)
    }

    pub fn style(self) -> String {
        format!("--x:{:.3};--y:{:.3};--row:{}", self.0, self.1, self.1.round())
    }
}

/// `place` counts among the things that lie on its tile.
pub fn piece(piece: &Piece, spot: Spot, place: usize, class: Classes, marks: Html) -> Html {
    let statuses = piece.statuses.iter().map(|it| format!("is-{}", slug(it.status.name())));
    let lying = (!piece.kind.fills_tile()).then_some("loose");
    let class = classes!("sprite", piece.role.name(), lying, class, statuses.collect::<Classes>());
    let style = format!("{};--place:{place};--beat:{}", spot.style(), piece.id.get() % 7);
    html! {
        <div key={piece.id.get()} {class} {style}>
            { art::of_look(piece.kind, piece.look) }
            { marks }
        </div>
    }
}

/// Its endurance, with what is to be left of it; or how long a prize has; or how many there are.
pub fn gauge(piece: &Piece, fate: Option<Fate>) -> Html {
    let number = (piece.count > 1)
        .then(|| html! { <span class="number">{ format!("×{}", piece.count) }</span> });
    let Some((now, most)) = piece.health else {
        let time = html! { <span class="time">{ &piece.figure }</span> };
        return number.into_iter().chain(piece.kind.can(&FADING).then_some(time)).collect();
    };
    let left = match fate {
        Some(Fate::Dies) => 0,
        Some(Fate::Hurt(left)) => left,
        _ => now,
    };
    // A plant in good health needs no bar, and nor does a wall.
    let is_telling = matches!(piece.role, Role::Threat | Role::Player) || left < most;
    let share = |part: u16| f32::from(part) / f32::from(most.max(1));
    html! {
        if is_telling {
            <span
                class="health"
                style={format!("--now:{:.2};--left:{:.2}", share(now), share(left))}
            >
                <b>{ &piece.figure }if left < now { { format!("›{left}") } }</b>
            </span>
        }
    }
}

/// What is about to become of it, and what is special about it.
pub fn badges(piece: &Piece, fate: Option<Fate>) -> Html {
    let is_status = |label: &str| piece.statuses.iter().any(|it| it.status.name() == label);
    let is_drawn_below = |label: &str| is_status(label) && art::find("icon", label).is_some();
    let held = piece.badges.iter().filter(|badge| !is_drawn_below(&badge.label)).map(|badge| {
        let sign =
            art::find("art", &badge.label).map_or(badge.symbol.into(), |id| art::drawing(&id));
        html! { <span class="badge">{ sign }</span> }
    });
    let statuses = piece.statuses.iter().filter_map(|active| {
        let name = active.status.name();
        art::find("icon", name)
            .map(|_| html! { <span class="badge affected">{ icon(name) }</span> })
    });
    html! {
        <span class="badges">
            if fate == Some(Fate::Dies) { <span class="badge doom">{ icon("skull") }</span> }
            if fate == Some(Fate::Spent) { <span class="badge spent">{ icon("check") }</span> }
            if piece.attacks {
                <span class="badge bite">{ icon("act") }</span>
            } else if piece.steps {
                <span class="badge step">{ icon("back") }</span>
            }
            { for held.chain(statuses) }
        </span>
    }
}
