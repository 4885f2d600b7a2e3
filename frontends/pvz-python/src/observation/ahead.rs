//! Fetching the next game's frame while one is written.
//!
//! The frames of a batch are more than a core's cache holds, and clearing one would wait for each
//! line of it. The lines are asked for a few at a time, since many at once hold up all other reading.

use pvz_core::prefetch;

/// The memory that follows an array of one game, as far as it has not been asked for.
#[derive(Debug)]
pub struct Ahead(*const u8);

impl Ahead {
    #[inline(always)]
    pub fn after<T>(array: &[T]) -> Self {
        Self(array.as_ptr_range().end.cast())
    }

    #[inline(always)]
    pub fn fetch(&mut self, bytes: usize) {
        prefetch(self.0, bytes);
        self.0 = self.0.wrapping_add(bytes);
    }
}
