//! Saves replay these draws, so they must not rest on a library's way of drawing.

use pvz_core::{GameWorld, JavaRandom};

/// A number from which all that has not been shown yet can follow.
pub fn draw_secret(world: &mut dyn GameWorld) -> u64 {
    u64::from(world.random_below(1 << 30)) << 30 | u64::from(world.random_below(1 << 30))
}

pub fn shuffle<T>(items: &mut [T], random: &mut JavaRandom) {
    for last in (1..items.len()).rev() {
        items.swap(last, random.next_int(last as u32 + 1) as usize);
    }
}
