//! Saves replay these draws, so they must not rest on a library's way of drawing.

use pvz_core::{GameWorld, JavaRandom};
use smallvec::SmallVec;

/// A list that is drawn from. The built-in ones need no allocation.
pub type Few<T> = SmallVec<[T; 24]>;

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
#[inline]
pub fn some<T>(items: impl IntoIterator<Item = T>, most: usize, random: &mut JavaRandom) -> Few<T> {
    let mut all = Few::new();
    items.into_iter().for_each(|item| all.push(item));
    shuffle(&mut all, random);
    all.truncate(most);
    all
}

/// Those that are wanted. Which they are is a matter of chance, so it takes no branch on that.
#[inline]
pub fn those<T: Copy>(items: &[T], is_wanted: impl Fn(T) -> bool) -> Few<T> {
    let (mut all, mut kept) = (Few::from_slice(items), 0);
    let places = all.as_mut_slice();
    for &item in items {
        places[kept] = item;
        kept += usize::from(is_wanted(item));
    }
    all.truncate(kept);
    all
}

/// One of `items`, which must not be empty.
pub fn one<T: Copy>(items: &[T], random: &mut JavaRandom) -> T {
    items[random.next_int(items.len() as u32) as usize]
}
