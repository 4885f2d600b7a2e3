//! Keeps an input from acting on what the player has not seen.

use std::time::Duration;

/// An input that comes again within this time was made without looking in between.
const REPEAT: Duration = Duration::from_millis(500);
/// An input that comes again within this time, in the same mode, sets a rhythm.
const SLOWEST_RHYTHM: Duration = Duration::from_millis(1200);
/// The time that it takes to notice something that has appeared by itself.
const REACTION: Duration = Duration::from_millis(300);
/// Two presses this close, in pixels, are on the same spot.
const SAME_SPOT: u32 = 20;

/// All of a game that decides what an input means. It comes from [`Feedback::mode`](crate::Feedback::mode).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mode {
    pub(crate) is_over: bool,
    pub(crate) question: Option<String>,
    pub(crate) messages: u32,
}

/// The key or the spot that an input came from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trigger {
    /// A key, by any name that tells it from the others.
    Key(String),
    /// A click or a tap, in pixels from the left and the top.
    Press(i32, i32),
}

impl Trigger {
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Press(x, y), Self::Press(other_x, other_y)) => {
                x.abs_diff(*other_x).max(y.abs_diff(*other_y)) <= SAME_SPOT
            }
            _ => self == other,
        }
    }
}

/// Drops the inputs that were meant for something else than what they would now act on.
///
/// A quick or steady run of one key, or of presses on one spot, counts only while the mode is as it was
/// at the first of them. The mode `M` is a [`Mode`], with whatever else the frontend has, such as its open
/// window. Times are from any fixed moment.
///
/// ```
/// use pvz_view::{InputGuard, Trigger};
/// use std::time::Duration;
///
/// let mut guard = InputGuard::default();
/// let mut click = |mode, ms| guard.admits(Trigger::Press(9, 9), mode, Duration::from_millis(ms));
/// assert!(click(Some("an offer"), 0));
/// assert!(!click(Some("the lawn beneath it"), 150));
/// assert!(click(Some("the lawn beneath it"), 900));
/// ```
#[derive(Clone, Debug)]
pub struct InputGuard<M> {
    run: Option<Run<M>>,
    unseen_until: Duration,
    turn: Option<u32>,
    /// The turn in which the last input counted, and when.
    counted: (Option<u32>, Duration),
}

#[derive(Clone, Debug)]
struct Run<M> {
    trigger: Trigger,
    /// What the player saw at its start.
    mode: Option<M>,
    latest: Duration,
    /// The pause that ends it.
    pause: Duration,
}

impl<M: PartialEq> Run<M> {
    /// Its mode and the pause that ends it, if an input `now` is part of it.
    fn going_on(self, mode: Option<&M>, now: Duration) -> Option<(Option<M>, Duration)> {
        let gap = now.saturating_sub(self.latest);
        let looks_the_same = mode.is_none() || mode == self.mode.as_ref();
        if looks_the_same && gap <= SLOWEST_RHYTHM {
            Some((self.mode, REPEAT.max(gap * 3 / 2)))
        } else {
            (gap < self.pause).then_some((self.mode, self.pause))
        }
    }
}

impl<M> Default for InputGuard<M> {
    fn default() -> Self {
        Self { run: None, unseen_until: Duration::ZERO, turn: None, counted: Default::default() }
    }
}

impl<M: Clone + PartialEq> InputGuard<M> {
    /// Whether an input is to be acted on. There is no `mode` while an animation hides the
    /// [ending or the decision](crate::Scene::has_panel) that it would act on.
    pub fn admits(&mut self, trigger: Trigger, mode: Option<M>, now: Duration) -> bool {
        let mode = mode.filter(|_| now >= self.unseen_until);
        let run = self.run.take().filter(|run| run.trigger.is_like(&trigger));
        let (turn, counted_at) = self.counted;
        let is_double_press = matches!((&run, &trigger), (Some(_), Trigger::Press(..)))
            && turn != self.turn
            && now < counted_at + REPEAT;
        let (seen, pause) =
            run.and_then(|run| run.going_on(mode.as_ref(), now)).unwrap_or((mode.clone(), REPEAT));
        let is_admitted = mode.is_some() && mode == seen && !is_double_press;
        self.run = Some(Run { trigger, mode: seen, latest: now, pause });
        if is_admitted {
            self.counted = (self.turn, now);
        }
        is_admitted
    }

    /// Notes the [turn](crate::Scene::turn) before each input, so that a double tap ends only one.
    pub fn note_turn(&mut self, turn: Option<u32>) {
        self.turn = turn;
    }

    /// Notes that an ending or a decision has just appeared by itself, after an animation.
    pub fn note_appearance(&mut self, now: Duration) {
        self.unseen_until = now + REACTION;
    }
}
