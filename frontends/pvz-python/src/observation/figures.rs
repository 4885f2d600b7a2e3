use pvz_core::{Attack, Kind, ObjectView};

use super::{BYTE, Plane, byte, tile};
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
    let (planes, tile) = (&mut planes[..figures.len()], tile(object.position()));
    visit(figures, object, order, |nth, value| planes[nth][tile] = byte(value));
}

/// The same, but only for an object that has no status and no large figure, as nearly all are.
/// It says whether this is one.
#[inline(always)]
pub fn show_small_figures<const N: usize>(
    figures: &[Figure; N],
    object: &ObjectView<'_>,
    order: u32,
    planes: &mut [Plane],
) -> bool {
    let (kind, age) = (object.kind(), object.age());
    // The endurance is at most its maximum, and a step is at most a cycle further off than the pace.
    let mut bits = u32::from(object.max_endurance()) | (u32::from(kind.pace()) + 1) | order;
    if figures.contains(&Figure::Damage) || figures.contains(&Figure::Cost) {
        bits |= u32::from(damage(kind)) | kind.cost();
    }
    let is_small = !object.may_have_statuses() && bits <= BYTE && age < 2 * AGE_CYCLE;
    if is_small {
        let (mut values, tile) = ([0; N], tile(object.position()));
        visit(figures, object, order, |nth, value| values[nth] = value);
        planes[..N].iter_mut().zip(values).for_each(|(plane, value)| plane[tile] = value as u8);
    }
    is_small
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
    offer(Figure::Pace, object.pace().into());
    offer(Figure::StepsIn, object.steps_in().unwrap_or(0));
    offer(Figure::Order, order);
    debug_assert_eq!(next, figures.len());
}
