use branches::unlikely;
use pvz_core::{Attack, Kind, ObjectView};

use super::{BYTE, Plane, byte, tile_of};
use crate::vocabulary::Figure;

/// An age too great for a byte drops by this, which keeps its place in every stock period.
const AGE_CYCLE: u32 = 120;

/// The damage that is shown for an outright kill. The engine's own figure would swamp a network.
const OUTRIGHT_KILL: u16 = 30;

#[inline(always)]
pub fn damage(kind: &Kind) -> u16 {
    if kind.damage() == Attack::LETHAL { OUTRIGHT_KILL } else { kind.damage() }
}

/// Each of [`Figure::ALL`].
#[inline(always)]
pub fn all_figures(object: &ObjectView<'_>, order: u32) -> [u32; Figure::ALL.len()] {
    let mut values = [0; _];
    visit(&Figure::ALL, object, order, |nth, value| values[nth] = value);
    values
}

/// Writes some figures of an object, each to its plane. `order` is its place in the order of acting.
#[inline(always)]
pub fn show_figures(figures: &[Figure], object: &ObjectView<'_>, order: u32, planes: &mut [Plane]) {
    let (planes, tile) = (&mut planes[..figures.len()], tile_of(object));
    visit(figures, object, order, |nth, value| planes[nth][tile] = byte(value));
}

/// The same, but only right for an object that has no status and no large figure, as nearly all are.
/// It says whether this is one.
#[inline(always)]
pub fn show_small_figures<const N: usize>(
    figures: &[Figure; N],
    object: &ObjectView<'_>,
    order: u32,
    planes: &mut [Plane],
) -> bool {
    if unlikely(object.may_have_statuses() || object.age() >= 2 * AGE_CYCLE) {
        return false;
    }
    let (planes, tile, mut bits) = (&mut planes[..N], tile_of(object), 0);
    visit(figures, object, order, |nth, value| {
        planes[nth][tile] = value as u8;
        bits |= value;
    });
    bits <= BYTE
}

/// The figures must be in the order of their variants. A loop would choose at run time.
#[inline(always)]
fn visit(
    figures: &[Figure],
    object: &ObjectView<'_>,
    order: u32,
    mut each: impl FnMut(usize, u32),
) {
    let (kind, age, mut next) = (object.kind(), object.age(), 0);
    // Once a byte has been written, the compiler would look for statuses again.
    let (pace, steps_in) = (object.pace(), object.steps_in());
    let mut offer = |figure: Figure, value: u32| {
        if figures.get(next) == Some(&figure) {
            each(next, value);
            next += 1;
        }
    };
    offer(Figure::Endurance, object.endurance().into());
    offer(Figure::MaxEndurance, object.max_endurance().into());
    offer(Figure::Damage, damage(kind).into());
    offer(Figure::Cost, kind.cost());
    offer(Figure::Age, if age < 2 * AGE_CYCLE { age } else { AGE_CYCLE + age % AGE_CYCLE });
    offer(Figure::UsualPace, kind.pace().into());
    offer(Figure::Pace, pace.into());
    offer(Figure::StepsIn, steps_in.unwrap_or(0));
    offer(Figure::Order, order);
    debug_assert_eq!(next, figures.len());
}
