//! Observations as numbers from 0 to 1.

use std::sync::LazyLock;

use crate::observation::{Fields, TILES};

/// The scalars that are skipped together if all are 0, as most are.
const STRETCH: usize = 16;

static LOGARITHMS: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|byte| (byte as f32).ln_1p()));

/// Turns `x` into `log(1 + x) / log(1 + high)`. A flag stays 0 or 1, and small figures stay apart
/// even where the most that they could be is large.
#[derive(Debug)]
pub struct Scale {
    planes: Vec<f32>,
    scalars: Vec<f32>,
}

impl Scale {
    pub fn new(planes: &Fields, scalars: &Fields) -> Self {
        let divisors =
            |fields: &Fields| fields.highs.iter().map(|it| (*it as f32).ln_1p()).collect();
        Self { planes: divisors(planes), scalars: divisors(scalars) }
    }

    /// Scales the planes of one game.
    pub fn planes(&self, raw: &[u8], scaled: &mut [f32]) {
        let (logarithms, raw) = (&*LOGARITHMS, raw.as_chunks::<TILES>().0);
        scaled.fill(0.0);
        for ((raw, scaled), divisor) in raw.iter().zip(scaled.as_chunks_mut().0).zip(&self.planes) {
            // Most planes are empty.
            if raw.iter().fold(0, |any, byte| any | byte) != 0 {
                *scaled = raw.map(|byte| logarithms[usize::from(byte)] / divisor);
            }
        }
    }

    /// The same for its scalars, in place.
    pub fn scalars(&self, scalars: &mut [f32]) {
        let logarithms = &*LOGARITHMS;
        for (scalars, divisors) in scalars.chunks_mut(STRETCH).zip(self.scalars.chunks(STRETCH)) {
            if scalars.iter().fold(0, |any, scalar| any | scalar.to_bits()) == 0 {
                continue;
            }
            for (scalar, divisor) in scalars.iter_mut().zip(divisors) {
                let byte = *scalar as u8;
                let is_listed = f32::from(byte) == *scalar;
                let logarithm =
                    if is_listed { logarithms[usize::from(byte)] } else { scalar.ln_1p() };
                *scalar = logarithm / divisor;
            }
        }
    }
}
