use pvz_core::ObjectView;

use super::{Plane, byte, tile};

/// An age too great for a byte drops by this, which keeps its place in every stock period.
const AGE_CYCLE: u32 = 120;

/// Something that is told of an object.
#[derive(Clone, Copy, Debug)]
pub enum Figure {
    Endurance,
    MaxEndurance,
    Damage,
    Cost,
    Age,
    UsualPace,
    Pace,
    StepsIn,
    Order,
}

impl Figure {
    pub fn name(self) -> &'static str {
        match self {
            Self::Endurance => "endurance",
            Self::MaxEndurance => "max endurance",
            Self::Damage => "damage",
            Self::Cost => "cost",
            Self::Age => "age",
            Self::UsualPace => "usual pace",
            Self::Pace => "pace",
            Self::StepsIn => "steps in",
            Self::Order => "order",
        }
    }

    /// Writes some figures of an object, each to its plane. `order` is its place in the order of acting.
    #[inline(always)]
    pub fn show(figures: &[Self], object: &ObjectView<'_>, order: u32, planes: &mut [Plane]) {
        let (kind, age) = (object.kind(), object.age());
        // Working them all out is quicker than choosing. They are in the order of the variants.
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
}
