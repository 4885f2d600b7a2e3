//! Figures that are worked out once, and written to many observations.

/// Some cells of an array that is otherwise 0. A later one takes the place of an earlier.
#[derive(Clone, Debug, Default)]
pub struct Cells<T>(Vec<(u16, T)>);

impl<T: Copy> Cells<T> {
    #[inline(always)]
    pub fn set(&mut self, index: usize, value: T) {
        self.0.push((index as u16, value));
    }

    /// Sets some that follow one another.
    #[inline(always)]
    pub fn set_from<const N: usize>(&mut self, first: usize, values: [T; N]) {
        self.0.extend((0..N).map(|nth| ((first + nth) as u16, values[nth])));
    }

    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline]
    pub fn write(&self, array: &mut [T]) {
        self.0.iter().for_each(|&(index, value)| array[usize::from(index)] = value);
    }
}
