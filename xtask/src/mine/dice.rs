//! Seeded draws.

use std::ops::RangeInclusive;

use pvz_core::JavaRandom;

pub struct Dice(JavaRandom);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(JavaRandom::new(JavaRandom::scattered_seed(seed)))
    }

    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.0.next_int(range.end() - range.start() + 1)
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.0.next_int(length as u32) as usize
    }

    pub fn one_of<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.index(all.len())]
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.0.next_int(100) < chance
    }
}
