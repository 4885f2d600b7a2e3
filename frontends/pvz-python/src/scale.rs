//! Observations as numbers from 0 to 1.

use std::sync::LazyLock;

use crate::observation::{Fields, TILES};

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

    /// Scales the planes of any number of games.
    pub fn planes(&self, raw: &[u8], scaled: &mut [f32]) {
        let (logarithms, raw) = (&*LOGARITHMS, raw.as_chunks::<TILES>().0);
        let planes = raw.iter().zip(scaled.as_chunks_mut().0);
        for ((raw, scaled), divisor) in planes.zip(self.planes.iter().cycle()) {
            // Most planes are empty.
            *scaled = if *raw == [0; TILES] {
                [0.0; TILES]
            } else {
                raw.map(|byte| logarithms[usize::from(byte)] / divisor)
            };
        }
    }

    /// The same for scalars, in place.
    pub fn scalars(&self, scalars: &mut [f32]) {
        for (scalar, divisor) in scalars.iter_mut().zip(self.scalars.iter().cycle()) {
            if *scalar != 0.0 {
                *scalar = scalar.ln_1p() / divisor;
            }
        }
    }
}
