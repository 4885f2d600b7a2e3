use pvz_core::ObjectView;

use super::{Plane, byte, tile};
use crate::vocabulary::Figure;

/// An age too great for a byte drops by this, which keeps its place in every stock period.
const AGE_CYCLE: u32 = 120;

/// Writes some figures of an object, each to its plane. `order` is its place in the order of acting.
#[inline(always)]
pub fn show_figures(figures: &[Figure], object: &ObjectView<'_>, order: u32, planes: &mut [Plane]) {
    let (kind, age) = (object.kind(), object.age());
    // Working them all out is quicker than choosing. They are in the order of `Figure`'s variants.
    let all = [
        byte(object.endurance().into()),
        byte(object.max_endurance().into()),
        byte(kind.damage().into()),
        byte(kind.cost()),
        byte(if age < 2 * AGE_CYCLE { age } else { AGE_CYCLE + age % AGE_CYCLE }),
        byte(kind.pace().into()),
        byte(object.pace().into()),
        byte(object.steps_in().unwrap_or(0)),
        byte(order),
    ];
    let tile = tile(object.position());
    for (plane, figure) in planes[..figures.len()].iter_mut().zip(figures) {
        plane[tile] = all[*figure as usize];
    }
}
