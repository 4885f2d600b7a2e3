//! Figures that are worked out once, and written to many observations.

use std::ops::Range;

use pvz_core::prefetch;

/// As many as a battle usually has, which are fetched ahead.
const USUAL_CELLS: usize = 32;
const USUAL_SCALARS: usize = 208;

/// Some bytes of planes that are otherwise 0. A later one takes the place of an earlier.
#[derive(Clone, Debug, Default)]
pub struct Cells(Vec<(u16, u8)>);

impl Cells {
    #[inline(always)]
    pub fn set(&mut self, index: usize, value: u8) {
        self.0.push((index as u16, value));
    }

    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline(always)]
    pub fn prefetch(&self) {
        prefetch(self.0.as_ptr(), USUAL_CELLS * size_of::<(u16, u8)>());
    }

    #[inline]
    pub fn write(&self, planes: &mut [u8]) {
        self.0.iter().for_each(|&(index, value)| planes[usize::from(index)] = value);
    }
}

/// The first scalars, as far as the last that has been set. The rest are 0.
#[derive(Clone, Debug, Default)]
pub struct Head(Vec<f32>);

impl Head {
    #[inline(always)]
    pub fn part(&mut self, range: Range<usize>) -> &mut [f32] {
        if self.0.len() < range.end {
            self.0.resize(range.end, 0.0);
        }
        &mut self.0[range]
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, value: f32) {
        self.part(index..index + 1)[0] = value;
    }

    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    #[inline(always)]
    pub fn prefetch(&self) {
        prefetch(self.0.as_ptr(), USUAL_SCALARS * size_of::<f32>());
    }

    /// Writes all the scalars, over anything.
    #[inline]
    pub fn write(&self, scalars: &mut [f32]) {
        let (head, rest) = scalars.split_at_mut(self.0.len());
        head.copy_from_slice(&self.0);
        rest.fill(0.0);
    }
}
