const LINE: usize = 64;

/// Has the processor start to bring some memory into its cache. It is only a hint, so any address
/// will do. A number of `bytes` that is known at compile time is cheapest.
#[doc(hidden)]
#[inline(always)]
pub fn prefetch<T: ?Sized>(start: *const T, bytes: usize) {
    for line in 0..bytes.div_ceil(LINE) {
        branches::prefetch_read_data::<u8, 0>(start.cast::<u8>().wrapping_add(line * LINE));
    }
}
