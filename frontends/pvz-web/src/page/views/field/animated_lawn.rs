//! Everything that moves. It keeps its own time, so that a frame redraws nothing else.

use std::{rc::Rc, sync::Arc, time::Duration};

use gloo_render::{AnimationFrame, request_animation_frame};
use pvz_commands::explain::Role;
use pvz_core::{Kind, ObjectId, Position, Subject};
use pvz_view::{Animation, Effect, Piece, Scene};
use yew::prelude::*;

use super::{
    effects,
    sprite::{self, Spot},
};
use crate::{page::views::art, play::Show};

/// Drawings are read more slowly than the letters for which the animation is timed.
const SPEED: f64 = 0.65;
/// The time after the last effect in which the dead fade and a mower runs.
const CODA_MS: f64 = 450.0;

#[derive(Properties)]
pub struct Props {
    pub show: Rc<Show>,
    /// The scene whose forecasts are marked: the same one, or that after a move that is aimed.
    pub forecast: Arc<Scene>,
    /// It is given the time of the last frame.
    pub on_settled: Callback<f64>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.show, &other.show) && Arc::ptr_eq(&self.forecast, &other.forecast)
    }
}

pub struct AnimatedLawn {
    animation: Animation,
    coda_left_ms: f64,
    last_frame_ms: Option<f64>,
    next_frame: Option<AnimationFrame>,
}

impl Component for AnimatedLawn {
    /// The time of a frame.
    type Message = f64;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let show = &context.props().show;
        let has_coda = show.is_moving() && show.departed().next().is_some();
        Self {
            animation: show.animation.clone(),
            coda_left_ms: if has_coda { CODA_MS } else { 0.0 },
            last_frame_ms: None,
            next_frame: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if !Rc::ptr_eq(&context.props().show, &old.show) {
            *self = Component::create(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, now_ms: f64) -> bool {
        let elapsed = now_ms - self.last_frame_ms.replace(now_ms).unwrap_or(now_ms);
        if !self.animation.is_running() {
            self.coda_left_ms -= elapsed;
        }
        self.animation.advance(Duration::from_millis((elapsed * SPEED).round() as u64));
        self.next_frame = None;
        if !self.is_moving() {
            context.props().on_settled.emit(now_ms);
        }
        true
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if self.is_moving() && self.next_frame.is_none() {
            let link = context.link().clone();
            self.next_frame = Some(request_animation_frame(move |now| link.send_message(now)));
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { show, forecast, .. } = context.props();
        let is_moving = self.is_moving();
        let tiles = show.scene.tiles().iter();
        let pieces = tiles.flat_map(|tile| {
            let lying = tile.piles.iter().filter(|it| !art::is_ground(it.kind));
            let (markers, lying): (Vec<_>, Vec<_>) = lying.partition(|it| it.role == Role::Marker);
            let places = lying.into_iter().enumerate().chain(markers.into_iter().enumerate());
            tile.occupant.iter().map(|it| (0, it)).chain(places)
        });
        let standing =
            pieces.filter_map(|(place, piece)| self.piece(context.props(), piece, place));
        let departed =
            show.departed().filter(|_| is_moving).filter_map(|who| self.departed(show, who));
        let guards = show.spent_guards().filter(|_| is_moving).map(|(row, look, victim)| {
            let running = (!victim.is_some_and(|id| self.lingers(id))).then_some("running");
            html! {
                <span class={classes!("guard", "spent", running)} style={format!("--y:{row}")}>
                    { art::of_thing(look.label, look.symbol) }
                </span>
            }
        });
        html! {
            <div class={classes!("stage", is_moving.then_some("moving"))} aria-hidden="true">
                <div>{ if is_moving { Html::default() } else { expected(forecast) } }</div>
                <div>{ for standing.chain(departed) }</div>
                <div>{ for guards }</div>
                <div>{ effects::view(show, &self.animation) }{ effects::foreseen(show) }</div>
            </div>
        }
    }
}

impl AnimatedLawn {
    fn is_moving(&self) -> bool {
        self.animation.is_running() || self.coda_left_ms > 0.0
    }

    fn lingers(&self, id: ObjectId) -> bool {
        self.animation.current().any(|(it, _)| matches!(it, Effect::Lingering(who) if who.id == id))
    }

    fn piece(
        &self,
        Props { show, forecast, .. }: &Props,
        piece: &Piece,
        place: usize,
    ) -> Option<Html> {
        let (from, to, along) = self.animation.place(piece.id, piece.at)?;
        let piece = show.earlier(piece.id).filter(|_| self.animation.is_behind()).unwrap_or(piece);
        let marks = if self.is_moving() {
            html! { if !self.animation.is_behind() { { sprite::gauge(piece, None) } } }
        } else {
            let fate = forecast.pieces().find(|it| it.id == piece.id).and_then(|it| it.fate);
            html! { <>{ sprite::gauge(piece, fate) }{ sprite::badges(piece, fate) }</> }
        };
        let spot = Spot::between(from, to, along);
        let shared =
            piece.health.and(show.scene.tile(piece.at).fighters().nth(1)).map(|_| "shared");
        Some(sprite::piece(
            piece,
            spot,
            place,
            classes!(self.doings(piece.id, spot), shared),
            marks,
        ))
    }

    /// One who is gone from the scene stands until the blow lands, and then fades.
    fn departed(&self, show: &Show, who: Subject) -> Option<Html> {
        let (from, to, along) = self.animation.place(who.id, who.position)?;
        let spot = Spot::between(from, to, along);
        let loose = (!who.kind.fills_tile()).then_some("loose");
        let state = if self.lingers(who.id) { self.doings(who.id, spot) } else { classes!("dead") };
        let look = show.earlier(who.id).map_or(who.kind.look(), |piece| piece.look);
        Some(html! {
            <div
                key={who.id.get()}
                class={classes!("sprite", Role::of(who.kind).name(), loose, state)}
                style={spot.style()}
            >
                { art::of_look(who.kind, look) }
            </div>
        })
    }

    fn doings(&self, id: ObjectId, Spot(x, y): Spot) -> Classes {
        let is_here =
            |at: Position| (f32::from(at.col) - x).abs() + (f32::from(at.row) - y).abs() < 0.4;
        let doing = |(effect, along): (&Effect, f32)| match *effect {
            Effect::Slide { id: who, from, to } if who == id => {
                Some(if from.steps_to(to) > 1 { "leaping" } else { "walking" })
            }
            Effect::Lunge { id: who, .. } if who == id => Some("biting"),
            Effect::Shot { from, .. } if along < 0.4 && is_here(from) => Some("firing"),
            Effect::Figure { at, is_gain: false, .. } if along < 0.35 && is_here(at) => {
                Some("hurt")
            }
            _ => None,
        };
        self.animation.current().filter_map(doing).collect()
    }
}

/// Where the zombies will stand once the turn has ended.
fn expected(scene: &Scene) -> Html {
    let ghosts =
        scene.tiles().iter().flat_map(|tile| tile.expected.iter().map(|kind| (tile.at, kind)));
    let ghost = |(at, kind): (_, &&Kind)| {
        html! {
            <div class="sprite expected" style={Spot::on(at).style()}>{ art::of_kind(kind) }</div>
        }
    };
    ghosts.map(ghost).collect()
}
