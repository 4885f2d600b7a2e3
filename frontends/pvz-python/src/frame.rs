//! Observations and masks, written to arrays.

use pvz_core::Outlook;

use crate::{
    episode::Episode,
    observation::{TILES, front},
    task::Task,
};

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
            planes: front(&mut self.planes, games * task.planes.count() * TILES),
            scalars: front(&mut self.scalars, games * task.scalars.count()),
            masks: front(&mut self.masks, games * task.actions.count()),
        }
    }

    /// Fills the room for some games, one after another.
    #[inline]
    pub fn fill<'e>(mut self, episodes: impl IntoIterator<Item = &'e Episode>) {
        let mut outlook = Outlook::default();
        for episode in episodes {
            let (task, seen) = (episode.task(), episode.seen(&mut outlook));
            let Self { planes, scalars, masks } = self.split_off(task, 1);
            task.observe(seen, planes, scalars);
            task.actions.write_mask(seen, masks);
        }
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
        let mut planes = vec![0; task.planes.count() * TILES];
        let mut scalars = vec![0.0; task.scalars.count()];
        let mut mask = vec![0; task.actions.count()];
        Frames { planes: &mut planes, scalars: &mut scalars, masks: &mut mask }.fill([episode]);
        Self { planes, scalars, mask }
    }
}
