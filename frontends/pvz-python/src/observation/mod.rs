//! What an agent sees. All of it is read through `GameStatus`, which holds no secret.

mod planes;
mod scalars;

pub use planes::{COLS, Planes, ROWS};
use pvz_core::GameStatus;
pub use scalars::Scalars;

use crate::{episode::Episode, task::Task};

/// The observations and masks of some games, one after another. Python takes these buffers over.
#[derive(Debug, Default, PartialEq)]
pub struct Frames {
    pub count: usize,
    pub planes: Vec<u8>,
    pub scalars: Vec<f32>,
    pub masks: Vec<i8>,
}

impl Frames {
    pub fn with_capacity(task: &Task, games: usize) -> Self {
        Self {
            count: 0,
            planes: Vec::with_capacity(games * task.planes.names().len() * ROWS * COLS),
            scalars: Vec::with_capacity(games * task.scalars.names().len()),
            masks: Vec::with_capacity(games * task.actions.count()),
        }
    }

    pub fn of(episode: &Episode) -> Self {
        let mut frames = Self::with_capacity(episode.task(), 1);
        frames.push(episode);
        frames
    }

    #[inline]
    pub fn push(&mut self, episode: &Episode) {
        let (task, game) = (episode.task(), episode.game());
        let outlook = task.scalars.has_outlook().then(|| game.outlook());
        task.planes.append(game, outlook.as_ref(), &mut self.planes);
        task.scalars.append(game, outlook.as_ref(), &mut self.scalars);
        task.actions.append_mask(game, &mut self.masks);
        self.count += 1;
    }
}
