use std::convert::Infallible;

use branches::unlikely;

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const MASK: u64 = (1 << 48) - 1;

/// The game's generator, which gives the sequences specified for `java.util.Random`.
///
/// It is also a [`rand::Rng`], but rand samples ranges and floats differently even from the same
/// bits, so the game only uses the two methods here.
///
/// ```
/// let mut random = pvz_core::JavaRandom::new(42);
/// assert_eq!([(); 6].map(|()| random.next_int(10)), [0, 3, 8, 4, 0, 5]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JavaRandom {
    state: u64,
}

impl JavaRandom {
    /// A generator seeded with the low 48 bits of `seed`.
    pub const fn new(seed: i64) -> Self {
        Self { state: (seed.cast_unsigned() ^ MULTIPLIER) & MASK }
    }

    /// A seed for each `number`, unrelated to its neighbours'. Seeds that are close give nearly the
    /// same first draws, so games on consecutive ones are alike.
    ///
    /// It has only the 48 bits that count, which JavaScript can hold too.
    pub const fn scattered_seed(number: u64) -> i64 {
        (Self::mix(number) & MASK).cast_signed()
    }

    pub(crate) const fn mix(number: u64) -> u64 {
        let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_right(24)
    }

    /// A number in `0..bound`. The bound is clamped to Java's range, 1 to `i32::MAX`.
    #[inline]
    pub fn next_int(&mut self, bound: u32) -> u32 {
        const LARGEST: u32 = i32::MAX.cast_unsigned();
        let bound = bound.clamp(1, LARGEST);
        let mut bits = self.bits(31);
        // A draw from the last, partial run of `bound` values would favour small results. The first
        // test only spares a division, where the result is not used.
        while unlikely(bits > LARGEST - bound) && bits - bits % bound + (bound - 1) > LARGEST {
            bits = self.bits(31);
        }
        if bound.is_power_of_two() {
            ((u64::from(bound) * u64::from(bits)) >> 31) as u32
        } else {
            bits % bound
        }
    }

    /// A number in `0.0..1.0`.
    #[inline]
    pub fn next_double(&mut self) -> f64 {
        let bits = (i64::from(self.bits(26)) << 27) + i64::from(self.bits(27));
        bits as f64 / (1_i64 << 53) as f64
    }

    pub(crate) fn state(&self) -> u64 {
        self.state
    }

    #[inline]
    fn bits(&mut self, count: u32) -> u32 {
        self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(11) & MASK;
        (self.state >> (48 - count)) as u32
    }
}

impl rand::TryRng for JavaRandom {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.bits(32))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(u64::from(self.bits(32)) << 32 | u64::from(self.bits(32)))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        for chunk in bytes.chunks_mut(4) {
            chunk.copy_from_slice(&self.bits(32).to_le_bytes()[..chunk.len()]);
        }
        Ok(())
    }
}
