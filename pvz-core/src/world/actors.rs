//! Which of the container's objects act. A long game can leave thousands of inert ones lying about,
//! and a cycle must not have to walk past them.

use smallvec::SmallVec;

use crate::set_bits;

const WORD: usize = u64::BITS as usize;

/// A bit for each index of the container.
#[derive(Debug, Default)]
pub(crate) struct Actors(SmallVec<[u64; 2]>);

/// A derived one would copy word by word.
impl Clone for Actors {
    #[inline]
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(&self.0))
    }
}

impl Actors {
    /// Notes whether a new object acts. Its `index` is the last.
    #[inline]
    pub fn add(&mut self, index: usize, acts: bool) {
        if index / WORD == self.0.len() {
            self.0.push(0);
        }
        self.0[index / WORD] |= u64::from(acts) << (index % WORD);
    }

    /// The next few from `index` on, in order. There is at least one.
    #[inline(always)]
    pub fn some_from(&self, index: usize) -> Option<impl Iterator<Item = usize> + use<>> {
        let mut word = index / WORD;
        let mut bits = self.0.get(word)? & !below(index);
        while bits == 0 {
            word += 1;
            bits = *self.0.get(word)?;
        }
        Some(set_bits(bits).map(move |bit| word * WORD + bit))
    }

    /// Follows the records, once the one at `index` has been taken out.
    #[inline]
    pub fn close_gap(&mut self, index: usize) {
        let Some((own, later)) = self.0[index / WORD..].split_first_mut() else { return };
        let mut carried = 0;
        for word in later.iter_mut().rev() {
            (*word, carried) = (*word >> 1 | carried, *word << (WORD - 1));
        }
        *own = *own & below(index) | (*own >> 1 | carried) & !below(index);
    }
}

/// The bits of its word that come before that of `index`.
#[inline(always)]
fn below(index: usize) -> u64 {
    (1 << (index % WORD)) - 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::JavaRandom;

    #[test]
    fn it_follows_a_list_of_flags_across_its_words() {
        let (mut actors, mut flags, mut random) = (Actors::default(), vec![], JavaRandom::new(1));
        for step in 0..3000 {
            if flags.is_empty() || random.next_int(10) < if step < 1500 { 7 } else { 3 } {
                flags.push(random.next_int(if step % 600 < 300 { 2 } else { 200 }) == 0);
                actors.add(flags.len() - 1, flags[flags.len() - 1]);
            } else {
                let index = random.next_int(flags.len() as u32) as usize;
                flags.remove(index);
                actors.close_gap(index);
            }
            let mut found = Vec::new();
            while let Some(some) = actors.some_from(found.last().map_or(0, |last| last + 1)) {
                found.extend(some);
            }
            assert_eq!(found, Vec::from_iter((0..flags.len()).filter(|it| flags[*it])), "{step}");
        }
    }
}
