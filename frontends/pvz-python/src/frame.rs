//! Observations and masks, written to arrays.

use pvz_core::GameStatus;

use crate::{episode::Episode, observation::front, task::Task};

/// Room for the observations and masks of some games, one after another. It may hold anything.
#[derive(Debug)]
pub struct Frames<'a> {
    pub planes: &'a mut [u8],
    pub scalars: &'a mut [f32],
    pub masks: &'a mut [i8],
}

impl Frames<'_> {
    /// Takes off the room for the first `games`.
    #[inline]
    pub fn split_off(&mut self, task: &Task, games: usize) -> Self {
        Self {
            planes: front(&mut self.planes, games * task.planes.bytes()),
            scalars: front(&mut self.scalars, games * task.scalars.names().len()),
            masks: front(&mut self.masks, games * task.actions.count()),
        }
    }

    /// Fills the room for the next game.
    #[inline]
    pub fn push(&mut self, episode: &Episode) {
        let (task, game) = (episode.task(), episode.game());
        let Self { planes, scalars, masks } = self.split_off(task, 1);
        let outlook = task.scalars.has_outlook().then(|| game.outlook());
        task.planes.write(game, outlook.as_ref(), planes);
        task.scalars.write(game, outlook.as_ref(), scalars);
        task.actions.write_mask(game, masks);
    }
}

/// The observation and mask of one game.
#[derive(Debug, PartialEq)]
pub struct Frame {
    pub planes: Vec<u8>,
    pub scalars: Vec<f32>,
    pub mask: Vec<i8>,
}

impl Frame {
    pub fn of(episode: &Episode) -> Self {
        let task = episode.task();
        let mut planes = vec![0; task.planes.bytes()];
        let mut scalars = vec![0.0; task.scalars.names().len()];
        let mut mask = vec![0; task.actions.count()];
        Frames { planes: &mut planes, scalars: &mut scalars, masks: &mut mask }.push(episode);
        Self { planes, scalars, mask }
    }
}
