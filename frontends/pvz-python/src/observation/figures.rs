use pvz_core::ObjectView;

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

    /// `order` is the object's place in the order of acting.
    #[inline(always)]
    pub fn of(self, object: &ObjectView<'_>, order: u32) -> u32 {
        match self {
            Self::Endurance => object.endurance().into(),
            Self::MaxEndurance => object.max_endurance().into(),
            Self::Damage => object.kind().damage().into(),
            Self::Cost => object.kind().cost(),
            Self::Age if object.age() < 2 * AGE_CYCLE => object.age(),
            Self::Age => AGE_CYCLE + object.age() % AGE_CYCLE,
            Self::UsualPace => object.kind().pace().into(),
            Self::Pace => object.pace().into(),
            Self::StepsIn => object.steps_in().unwrap_or(0),
            Self::Order => order,
        }
    }
}
