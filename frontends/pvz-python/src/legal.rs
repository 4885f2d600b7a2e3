//! The two forms in which the legal actions are given: a mask, and a list.

use crate::actions::MOST_ACTIONS;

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

/// A bit for each action. The words start at the blocks, so the pass is the last bit of the first.
#[derive(Debug)]
pub struct List {
    words: [u32; MOST_ACTIONS / BLOCK + 2],
    /// A bit for each word that is not 0.
    used: u64,
    count: u32,
}

const SHIFT: usize = BLOCK - 1;

impl Default for List {
    fn default() -> Self {
        Self { words: [0; _], used: 0, count: 0 }
    }
}

impl Legal for List {
    #[inline(always)]
    fn allow(&mut self, action: usize) {
        self.allow_tiles(action, 1);
    }

    #[inline(always)]
    fn allow_tiles(&mut self, first: usize, tiles: u32) {
        let (word, bits) = ((first + SHIFT) / BLOCK, u64::from(tiles) << ((first + SHIFT) % BLOCK));
        for (word, bits) in [(word, bits as u32), (word + 1, (bits >> BLOCK) as u32)] {
            self.words[word] |= bits;
            self.used |= u64::from(bits != 0) << word;
        }
        self.count += tiles.count_ones();
    }
}

impl List {
    #[inline]
    pub fn in_order(&self) -> impl ExactSizeIterator<Item = usize> {
        let (mut used, mut word, mut bits) = (self.used, 0, 0_u32);
        (0..self.count).map(move |_| {
            if bits == 0 {
                word = used.trailing_zeros() as usize;
                (bits, used) = (self.words[word], used & (used - 1));
            }
            let action = word * BLOCK + bits.trailing_zeros() as usize - SHIFT;
            bits &= bits - 1;
            action
        })
    }
}
