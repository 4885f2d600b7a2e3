/// Something that is told of an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub const ALL: [Self; 9] = [
        Self::Endurance,
        Self::MaxEndurance,
        Self::Damage,
        Self::Cost,
        Self::Age,
        Self::UsualPace,
        Self::Pace,
        Self::StepsIn,
        Self::Order,
    ];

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
}
