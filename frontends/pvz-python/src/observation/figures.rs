use pvz_core::{Attack, Kind, ObjectView};

use super::{Plane, byte, tile};
use crate::vocabulary::Figure;

/// An age too great for a byte drops by this, which keeps its place in every stock period.
const AGE_CYCLE: u32 = 120;

/// The damage that is shown for an outright kill. The engine's own figure would swamp a network.
const OUTRIGHT_KILL: u16 = 30;

#[inline(always)]
pub fn damage(kind: &Kind) -> u16 {
    if kind.damage() == Attack::LETHAL { OUTRIGHT_KILL } else { kind.damage() }
}

/// Writes some figures of an object, each to its plane. `order` is its place in the order of acting.
#[inline(always)]
pub fn show_figures(figures: &[Figure], object: &ObjectView<'_>, order: u32, planes: &mut [Plane]) {
    let tile = tile(object.position());
    for (plane, figure) in planes[..figures.len()].iter_mut().zip(figures) {
        plane[tile] = byte(value(*figure, object, order));
    }
}

/// The same, for `figures` that are a constant. Working them all out is then quicker than choosing.
#[inline(always)]
pub fn show_usual_figures(
    figures: &[Figure],
    object: &ObjectView<'_>,
    order: u32,
    planes: &mut [Plane],
) {
    use Figure::*;
    // They are in the order of the variants.
    let all = [
        value(Endurance, object, order),
        value(MaxEndurance, object, order),
        value(Damage, object, order),
        value(Cost, object, order),
        value(Age, object, order),
        value(UsualPace, object, order),
        value(Pace, object, order),
        value(StepsIn, object, order),
        value(Order, object, order),
    ];
    let tile = tile(object.position());
    for (plane, figure) in planes[..figures.len()].iter_mut().zip(figures) {
        plane[tile] = byte(all[*figure as usize]);
    }
}

#[inline(always)]
fn value(figure: Figure, object: &ObjectView<'_>, order: u32) -> u32 {
    let (kind, age) = (object.kind(), object.age());
    match figure {
        Figure::Endurance => object.endurance().into(),
        Figure::MaxEndurance => object.max_endurance().into(),
        Figure::Damage => damage(kind).into(),
        Figure::Cost => kind.cost(),
        Figure::Age if age < 2 * AGE_CYCLE => age,
        Figure::Age => AGE_CYCLE + age % AGE_CYCLE,
        Figure::UsualPace => kind.pace().into(),
        Figure::Pace => object.pace().into(),
        Figure::StepsIn => object.steps_in().unwrap_or(0),
        Figure::Order => order,
    }
}
