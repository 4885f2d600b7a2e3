use crate::{Factory, JavaRandom, Kind, Position};

/// Decides when a zombie enters, where, and of which kind.
#[derive(Clone, Debug)]
pub(crate) struct ZombiesManager {
    pub remaining: u32,
    pub chance: f64,
}

impl ZombiesManager {
    /// Makes a cycle's draws. Their number and order are part of the rules, used or not.
    #[inline]
    pub fn draw(
        &self,
        random: &mut JavaRandom,
        factory: &Factory,
    ) -> Option<(&'static Kind, Position)> {
        let row = random.next_int(Position::ROWS as u32) as i8;
        let enters = self.remaining > 0 && random.next_double() < self.chance;
        let index = random.next_int(factory.kinds().len() as u32) as usize;
        if !enters {
            return None;
        }
        Some((factory.kinds().get(index)?, Position::new(Position::LAWN_COLS, row)))
    }
}
