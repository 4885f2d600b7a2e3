//! The two forms in which the legal actions are given: a mask, and a list.

use smallvec::SmallVec;

/// The actions of one move on each tile of the lawn.
pub const BLOCK: usize = u32::BITS as usize;

/// The eight bits of each byte, as flags.
static FLAGS: [[i8; 8]; 256] = {
    let (mut flags, mut nth) = ([[0; 8]; 256], 0);
    while nth < 256 * 8 {
        flags[nth / 8][nth % 8] = ((nth / 8) >> (nth % 8) & 1) as i8;
        nth += 1;
    }
    flags
};

/// Takes the legal actions, each once and in any order.
pub trait Legal {
    fn allow(&mut self, action: usize);

    /// Allows an action for each bit of `tiles`, in the block that starts at `first`.
    fn allow_tiles(&mut self, first: usize, tiles: u32);
}

/// A mask, which starts as zeros.
impl Legal for [i8] {
    #[inline(always)]
    fn allow(&mut self, action: usize) {
        self[action] = 1;
    }

    #[inline(always)]
    fn allow_tiles(&mut self, first: usize, tiles: u32) {
        let (rows, _) = self[first..first + BLOCK].as_chunks_mut();
        for (flags, row) in rows.iter_mut().zip(tiles.to_le_bytes()) {
            *flags = FLAGS[usize::from(row)];
        }
    }
}

/// Each entry has an action in its high half. The low half has a bit for that action, and for each
/// of those that follow it.
#[derive(Debug, Default)]
pub struct List(SmallVec<[u64; 12]>);

impl Legal for List {
    #[inline]
    fn allow(&mut self, action: usize) {
        self.allow_tiles(action, 1);
    }

    #[inline]
    fn allow_tiles(&mut self, first: usize, tiles: u32) {
        if tiles != 0 {
            self.0.push((first as u64) << u32::BITS | u64::from(tiles));
        }
    }
}

impl List {
    #[inline]
    pub fn in_order(mut self) -> impl ExactSizeIterator<Item = usize> {
        self.0.sort_unstable();
        let count = self.0.iter().map(|entry| (*entry as u32).count_ones()).sum();
        let (mut entries, mut entry) = (self.0.into_iter(), 0_u64);
        (0..count).map(move |_: u32| {
            if entry as u32 == 0 {
                entry = entries.next().unwrap_or_default();
            }
            let action = (entry >> u32::BITS) as u32 + entry.trailing_zeros();
            entry &= entry - 1;
            action as usize
        })
    }
}
