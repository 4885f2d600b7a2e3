use pvz_core::{
    Cause, Digest, Digestible, GameWorld, Guard, Look, Manner, Position, zombies::HOSTILE,
};

use crate::{capabilities::BOSS, targets::zombies_on};

static MOWER: Look = Look::new("Mower", "M>").with_picture(
    "m.......
         .m......
         ..mbbb..
         ..bbbbbi
         ..#..#..
         ........",
);

/// Which rows still have their mower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mowers([bool; Position::ROWS as usize]);

impl Mowers {
    pub const ALL: Self = Self([true; Position::ROWS as usize]);

    pub fn in_rows(rows: &[i8]) -> Self {
        Self(std::array::from_fn(|row| rows.contains(&(row as i8))))
    }

    pub fn guards(self) -> impl Iterator<Item = Guard> {
        (0..).zip(self.0).filter(|(_, is_there)| *is_there).map(|(row, _)| Guard::new(row, &MOWER))
    }

    /// A number that differs for each set of rows.
    pub fn code(self) -> u32 {
        u32::from_le_bytes(self.0.map(u8::from))
    }

    /// Brings back the topmost that has run, and returns its row.
    pub fn restore(&mut self) -> Option<usize> {
        let row = self.0.iter().position(|is_there| !is_there)?;
        self.0[row] = true;
        Some(row)
    }

    /// Sets off the mower of a row, and says whether it had one. It passes under a boss.
    pub fn run(&mut self, row: i8, world: &mut dyn GameWorld) -> bool {
        let is_there = std::mem::take(&mut self.0[row as usize]);
        if is_there {
            world.announce("mower", format_args!("The mower in row {row} runs."));
            let zombies = world.objects().filter(|it| it.can(&HOSTILE)).map(|it| it.position());
            let cols = zombies.fold(0, |cols, at| cols | u16::from(at.row == row) << at.col);
            for col in (0..Position::BOARD_COLS).filter(|col| cols >> col & 1 == 1) {
                for zombie in zombies_on(world, Position::new(col, row)) {
                    if world.object(zombie).is_some_and(|it| !it.can(&BOSS)) {
                        world.remove(zombie, Cause::Killed(Manner::Blow));
                    }
                }
            }
        }
        is_there
    }
}

impl Digestible for Mowers {
    fn digest(&self, digest: &mut Digest) {
        self.0.digest(digest);
    }
}
