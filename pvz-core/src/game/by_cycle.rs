use crate::{Event, Game, Move, Refusal, world::World};

/// One cycle of a move. The games in the middle of a move are for reading, not for playing on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cycle {
    /// The game as it begins.
    pub before: Game,
    /// What happens in it, in order.
    pub events: Vec<Event>,
    /// The game as it ends.
    pub after: Game,
}

impl Game {
    /// Plays a move on a copy, and gives each of its cycles. A move that takes no time gives one.
    ///
    /// # Errors
    ///
    /// As for [`check`](Self::check).
    pub fn cycles_of(&self, mut chosen: Move) -> Result<Vec<Cycle>, Refusal> {
        self.world.accept(&mut chosen)?;
        let (mut world, mut cycles) = (self.world.clone(), Vec::<Cycle>::new());
        let mut end_cycle = |world: &mut World| {
            let mut events = std::mem::take(&mut world.events);
            events.retain(|event| !matches!(event, Event::NextCycle { .. }));
            let before = cycles.last().map_or(self, |last| &last.after).clone();
            let mut after = Self { world: world.clone(), seed: self.seed };
            after.world.is_recording = false;
            cycles.push(Cycle { before, events, after });
        };
        world.is_recording = true;
        world.apply(&chosen, &mut end_cycle);
        end_cycle(&mut world);
        Ok(cycles)
    }
}
