//! Observations and masks, written to arrays.

use pvz_core::Outlook;

use crate::{
    episode::Episode,
    observation::{TILES, front, v1::Sketch},
    scale::Scale,
    seen::with_outlook,
    task::Task,
};

/// Room for the observations and masks of some games, one after another. It may hold anything.
#[derive(Debug)]
pub struct Frames<'a> {
    pub planes: Planes<'a>,
    pub scalars: &'a mut [f32],
    pub masks: &'a mut [i8],
}

#[derive(Debug)]
pub enum Planes<'a> {
    Raw(&'a mut [u8]),
    /// The scalars are then scaled too.
    Scaled(&'a Scale, &'a mut [f32]),
}

impl Frames<'_> {
    /// Takes off the room for the first `games`.
    #[inline]
    pub fn split_off(&mut self, task: &Task, games: usize) -> Self {
        let cells = games * task.planes.count() * TILES;
        Self {
            planes: match &mut self.planes {
                Planes::Raw(raw) => Planes::Raw(front(raw, cells)),
                Planes::Scaled(scale, scaled) => Planes::Scaled(scale, front(scaled, cells)),
            },
            scalars: front(&mut self.scalars, games * task.scalars.count()),
            masks: front(&mut self.masks, games * task.actions.count()),
        }
    }

    /// Fills the room for one game. `outlook` is only room to work in.
    #[inline(always)]
    pub fn fill(self, task: &Task, episode: &Episode, sketch: &mut Sketch, outlook: &mut Outlook) {
        let Self { planes, scalars, masks } = self;
        match planes {
            Planes::Raw(raw) => task.observe(episode, sketch, outlook, (raw, scalars, masks)),
            Planes::Scaled(scale, scaled) => {
                let mut raw = vec![0; scaled.len()];
                task.observe(episode, sketch, outlook, (&mut raw, scalars, masks));
                scale.planes(&raw, scaled);
                scale.scalars(scalars);
            }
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
    /// Encodes a game from nothing.
    pub fn of(episode: &Episode) -> Self {
        Self::with(episode, &mut Sketch::default())
    }

    /// `sketch` is what has been encoded of the same game before.
    pub fn with(episode: &Episode, sketch: &mut Sketch) -> Self {
        let task = episode.task();
        let mut planes = vec![0; task.planes.count() * TILES];
        let mut scalars = vec![0.0; task.scalars.count()];
        let mut mask = vec![0; task.actions.count()];
        let frame = (&mut planes[..], &mut scalars[..], &mut mask[..]);
        with_outlook(|outlook| task.observe(episode, sketch, outlook, frame));
        Self { planes, scalars, mask }
    }
}
