use super::{Figure, Slip};

/// A set of the model's switches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Switches(u128);

impl Switches {
    pub const fn of(slips: &[Slip]) -> Self {
        match slips {
            [] => Self(0),
            [first, rest @ ..] => Self(Self::of(rest).0 | 1 << *first as u32),
        }
    }

    pub fn has(self, slip: Slip) -> bool {
        self.0 & (1 << slip as u32) != 0
    }

    pub fn with(self, slip: Slip) -> Self {
        Self(self.0 | 1 << slip as u32)
    }

    pub fn toggled(self, slip: Slip) -> Self {
        Self(self.0 ^ (1 << slip as u32))
    }

    pub fn iter(self) -> impl Iterator<Item = Slip> {
        Slip::ALL.iter().copied().filter(move |slip| self.has(*slip))
    }
}

/// How an edition or a program plays, as its departures from `course-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slips {
    switches: Switches,
    figures: [i16; Figure::ALL.len()],
}

/// One thing in which two [`Slips`] can differ.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Point {
    Slip(Slip),
    Figure(Figure),
}

impl Slips {
    pub const fn of(slips: &[Slip]) -> Self {
        Self { switches: Switches::of(slips), figures: Figure::USUAL }
    }

    pub fn has(&self, slip: Slip) -> bool {
        self.switches.has(slip)
    }

    pub fn toggled(self, slip: Slip) -> Self {
        Self { switches: self.switches.toggled(slip), ..self }
    }

    pub fn figure(&self, figure: Figure) -> i16 {
        self.figures[figure as usize]
    }

    pub const fn with_figure(mut self, figure: Figure, value: i16) -> Self {
        self.figures[figure as usize] = value;
        self
    }

    /// Each way to change one figure.
    pub fn with_other_figures(self) -> impl Iterator<Item = Self> {
        Figure::ALL.iter().flat_map(move |figure| {
            figure.tried().iter().map(move |value| self.with_figure(*figure, *value))
        })
    }

    /// The points on which the two differ.
    pub fn apart_from(self, other: Self) -> impl Iterator<Item = Point> {
        let slips = Switches(self.switches.0 ^ other.switches.0).iter().map(Point::Slip);
        let figures = Figure::ALL.iter().filter(move |it| self.figure(**it) != other.figure(**it));
        slips.chain(figures.copied().map(Point::Figure))
    }

    /// These, but agreeing with `other` on one point.
    pub fn taking(self, point: Point, other: Self) -> Self {
        match point {
            Point::Slip(slip) if self.has(slip) == other.has(slip) => self,
            Point::Slip(slip) => self.toggled(slip),
            Point::Figure(figure) => self.with_figure(figure, other.figure(figure)),
        }
    }
}
