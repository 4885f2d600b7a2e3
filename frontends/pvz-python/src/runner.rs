//! One environment: episode after episode, with rewards.

use std::{
    num::NonZeroUsize,
    sync::{Arc, Weak},
};

use pvz_core::{GameStatus, JavaRandom, Outcome, Outlook, prefetch};

use crate::{
    actions::PASS,
    draw::Draw,
    episode::Episode,
    error::Error,
    frame::{Frame, Frames},
    observation::v1::Sketch,
    reward::Reward,
    source::Source,
    task::Task,
};

/// What came of an action.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Step {
    pub reward: f64,
    pub is_terminal: bool,
    pub is_truncated: bool,
    pub is_won: bool,
    pub was_illegal: bool,
}

/// What a reset asks for. With none of these, it starts the next game of the stream.
#[derive(Debug, Default)]
pub struct ResetRequest {
    /// Starts the stream afresh.
    pub seed: Option<u64>,
    /// Replaces what this game and all later ones are drawn from.
    pub source: Option<Arc<Source>>,
    /// Plays this game, and leaves the stream alone.
    pub game_seed: Option<i64>,
    /// Goes on from this position, likewise.
    pub episode: Option<Box<Episode>>,
}

#[derive(Clone, Debug)]
pub struct Runner {
    pub episode: Episode,
    pub source: Arc<Source>,
    /// Its place in the stream of seeds, once it has been given one.
    pub stream: Option<u64>,
    /// The steps since the last reset.
    pub steps: usize,
    sketch: Box<Sketch>,
    /// The next game, once this one has ended.
    ahead: Option<Arc<Draw>>,
}

impl Runner {
    pub fn new(episode: Episode, source: Arc<Source>, stream: Option<u64>, steps: usize) -> Self {
        Self { episode, source, stream, steps, sketch: Box::default(), ahead: None }
    }

    pub fn frame(&mut self) -> Frame {
        Frame::with(&self.episode, &mut self.sketch)
    }

    /// Writes its frame. `outlook` is only room to work in.
    #[inline(always)]
    pub fn fill(&mut self, task: &Task, outlook: &mut Outlook, room: Frames<'_>) {
        room.fill(task, &self.episode, &mut self.sketch, outlook);
    }

    /// Starts to fetch what a step reads first.
    #[inline(always)]
    pub fn prefetch(&self) {
        self.episode.prefetch();
        self.sketch().into_iter().for_each(|sketch| prefetch(sketch, size_of::<Sketch>()));
        self.ahead.iter().for_each(|draw| draw.prefetch());
    }

    /// Only the shared spaces use it.
    #[inline(always)]
    fn sketch(&self) -> Option<&Sketch> {
        self.episode.placing().map(|_| &*self.sketch)
    }

    pub fn reseed(&mut self, seed: u64) {
        // Otherwise the stream of one seed would be that of its neighbour, one game later.
        self.stream = Some(JavaRandom::scattered_seed(seed).cast_unsigned());
    }

    pub fn reset(&mut self, start: ResetRequest) -> Result<(), Error> {
        start.seed.into_iter().for_each(|seed| self.reseed(seed));
        start.source.into_iter().for_each(|source| self.source = source);
        self.steps = 0;
        self.sketch.clear();
        if let Some(episode) = start.episode {
            self.episode = *episode;
            return Ok(());
        }
        let seed = start.game_seed.unwrap_or_else(|| {
            let (place, seed) = self.next_in_stream();
            self.stream = Some(place);
            seed
        });
        let drawn = self.ahead.take().and_then(|draw| draw.take(&self.source, seed));
        let game = drawn.map_or_else(|| self.source.start(seed), Ok)?;
        self.episode.restart(self.source.origin(seed), seed, game);
        Ok(())
    }

    /// The chore of drawing the next game of the stream.
    pub fn draw_ahead(&mut self) -> Weak<Draw> {
        let draw = Draw::new(Arc::clone(&self.source), self.next_in_stream().1);
        Arc::downgrade(self.ahead.insert(Arc::new(draw)))
    }

    /// Its place, and its seed.
    fn next_in_stream(&self) -> (u64, i64) {
        let place = self.stream.unwrap_or(0).wrapping_add(1);
        (place, self.source.limited(JavaRandom::scattered_seed(place)))
    }

    /// Takes an action, or passes if that is not allowed. A game that is over stays as it is.
    #[inline(always)]
    pub fn step(&mut self, action: i64, reward: Reward, limit: Option<NonZeroUsize>) -> Step {
        self.sketch().into_iter().for_each(Sketch::prefetch);
        let episode = &mut self.episode;
        let score = episode.game().score();
        let action = episode.task().actions.find(action);
        let was_illegal = action.is_none_or(|action| episode.attempt(action).is_err());
        let has_moved = !was_illegal || episode.attempt(PASS).is_ok();
        self.steps += 1;

        let (game, unit) = (episode.game(), episode.task().points_a_win());
        let outcome = game.outcome();
        Step {
            reward: if has_moved { reward.of(score, game, unit) } else { 0.0 },
            is_terminal: outcome.is_some(),
            is_truncated: self.is_out_of_time(limit),
            is_won: outcome == Some(Outcome::PlayerWins),
            was_illegal,
        }
    }

    #[inline]
    pub fn is_over(&self, limit: Option<NonZeroUsize>) -> bool {
        self.episode.game().outcome().is_some() || self.is_out_of_time(limit)
    }

    #[inline]
    fn is_out_of_time(&self, limit: Option<NonZeroUsize>) -> bool {
        limit.is_some_and(|most| self.steps >= most.get())
    }
}
