use pvz_core::{JavaRandom, Position};

/// The seeded choices that go into a generated game.
pub(crate) struct Dice(pub JavaRandom);

impl Dice {
    pub fn below(&mut self, bound: i8) -> i8 {
        self.0.next_int(bound.cast_unsigned().into()) as i8
    }

    pub fn one_in(&mut self, bound: i8) -> bool {
        self.below(bound) == 0
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.0.next_int(options.len() as u32) as usize).cloned()
    }

    pub fn seed(&mut self) -> i64 {
        self.0.next_int(100_000).into()
    }

    /// A tile in one of `cols` columns.
    pub fn tile(&mut self, first_col: i8, cols: i8) -> Position {
        Position::new(first_col + self.below(cols), self.below(Position::ROWS))
    }

    /// A tile or one of its neighbours, which may be off the board.
    pub fn near(&mut self, centre: Position) -> Position {
        Position::new(centre.col - 1 + self.below(3), centre.row - 1 + self.below(3))
    }
}
