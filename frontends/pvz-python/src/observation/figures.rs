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
    if let [Figure::Order] = figures {
        planes[0][tile] = byte(order);
        return;
    }
    let (kind, age) = (object.kind(), object.age());
    // Working them all out is quicker than choosing. They are in the order of `Figure`'s variants.
    let all = [
        byte(object.endurance().into()),
        byte(object.max_endurance().into()),
        byte(damage(kind).into()),
        byte(kind.cost()),
        byte(if age < 2 * AGE_CYCLE { age } else { AGE_CYCLE + age % AGE_CYCLE }),
        byte(kind.pace().into()),
        byte(object.pace().into()),
        byte(object.steps_in().unwrap_or(0)),
        byte(order),
    ];
    for (plane, figure) in planes[..figures.len()].iter_mut().zip(figures) {
        plane[tile] = all[*figure as usize];
    }
}
