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

/// Up to `most` of `items`, in a drawn order.
pub fn some<T>(items: impl IntoIterator<Item = T>, most: usize, random: &mut JavaRandom) -> Vec<T> {
    let items = items.into_iter();
    let mut all = Vec::with_capacity(items.size_hint().1.unwrap_or(0));
    items.for_each(|item| all.push(item));
    shuffle(&mut all, random);
    all.truncate(most);
    all
}

/// One of `items`, which must not be empty.
pub fn one<T: Copy>(items: &[T], random: &mut JavaRandom) -> T {
    items[random.next_int(items.len() as u32) as usize]
}
