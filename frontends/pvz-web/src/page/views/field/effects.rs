//! Shots, blasts and figures.

use pvz_core::{Event, Manner, Position};
use pvz_view::{Animation, Effect};
use yew::prelude::*;

use super::sprite::Spot;
use crate::{page::views::art, play::Show};

/// How far a second shot from the same plant is behind the first, in tiles.
const SHOT_GAP: f32 = 0.3;
/// How far from its target a shot is held still, in tiles.
const SHORT_OF_TARGET: f32 = 0.6;

pub fn view(show: &Show, animation: &Animation) -> Html {
    let current: Vec<(&Effect, f32)> = animation.current().collect();
    let effect = |(index, &(effect, along)): (usize, &(&Effect, f32))| {
        let alike = current[..index].iter().filter(|(earlier, _)| *earlier == effect).count();
        let (class, spot, content) = match effect {
            Effect::Shot { from, to, .. } => shot(show, *from, *to, along, alike),
            Effect::Blast(area) => {
                let flash = |at| layer("blast", Spot::on(at), along, art::drawing("blast"));
                return area.tiles().map(flash).collect();
            }
            _ => return Html::default(),
        };
        layer(class, spot, along, content)
    };
    let figure = |(at, amount, along): (Position, i64, f32)| {
        let class = if amount > 0 { "figure gain" } else { "figure" };
        layer(class, Spot::on(at), along, format!("{amount:+}").into())
    };
    let figures = animation.figures().into_iter().map(figure);
    current.iter().enumerate().map(effect).chain(figures).collect()
}

/// The shots and blasts of a cycle that is looked at, held still. Each shot has its path drawn.
pub fn foreseen(show: &Show) -> Html {
    let mut shots = Vec::new();
    let effect = |event: &Event| match event {
        Event::Hit { who, attack, .. } if attack.manner == Manner::Shot => {
            let (from, to) = (attack.attacker.position, who.position);
            let alike = shots.iter().filter(|earlier| **earlier == (from, to)).count();
            shots.push((from, to));
            let along = 1.0 - SHORT_OF_TARGET / f32::from(from.col.abs_diff(to.col).max(1));
            let (_, spot, drawing) = shot(show, from, to, along, alike);
            let start = Spot::on(Position::new(from.col.min(to.col), to.row)).style();
            let style = format!("{start};--length:{}", from.col.abs_diff(to.col));
            html! { <><div class="trail" {style} />{ layer("shot", spot, along, drawing) }</> }
        }
        Event::Exploded { area, .. } => {
            let flash = |at| layer("blast held", Spot::on(at), 0.5, art::drawing("blast"));
            area.tiles().map(flash).collect()
        }
        _ => Html::default(),
    };
    show.foreseen.iter().map(effect).collect()
}

fn shot(
    show: &Show,
    from: Position,
    to: Position,
    along: f32,
    alike: usize,
) -> (&'static str, Spot, Html) {
    let element = show.element(from, to.row).and_then(|name| art::find("shot", name));
    let class = if element.as_deref() == Some("shot-lob") { "shot lob" } else { "shot" };
    let Spot(x, _) = Spot::between(from, to, along);
    // A shot into another row gets there early, and then flies along it.
    let Spot(_, y) = Spot::between(from, to, (along * 4.0).min(1.0));
    let x = (x - alike as f32 * SHOT_GAP).max(from.col.min(to.col).into());
    (class, Spot(x, y), art::drawing(element.as_deref().unwrap_or("shot")))
}

fn layer(class: &'static str, spot: Spot, along: f32, content: Html) -> Html {
    let style = format!("{};--along:{along:.3}", spot.style());
    html! { <div class={classes!("effect", class)} {style}>{ content }</div> }
}
