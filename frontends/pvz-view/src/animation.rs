//! A move's events, laid out in time. The game itself has moved on already, so this delays nothing.

use std::time::Duration;

use pvz_core::{Area, Cause, Event, Manner, ObjectId, Position, Subject};

/// In each cycle, steps, shots and bites take this long, and then each explosion in turn.
const ACTION_MS: u32 = 260;
const BLAST_MS: u32 = 300;
const HURT_MS: u32 = 320;

/// One thing that is shown for a while.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Effect {
    /// An object goes from one tile to another.
    Slide { id: ObjectId, from: Position, to: Position },
    /// A shot flies.
    Shot { from: Position, to: Position },
    /// An object strikes at a tile.
    Lunge { id: ObjectId, toward: Position },
    /// An explosion.
    Blast(Area),
    /// Damage or suncoins, floating over a tile. [`Animation::figures`] has them as numbers.
    Figure { at: Position, text: String, is_gain: bool },
    /// An object that is gone, still shown until the blow that ends it lands.
    Lingering(Subject),
    /// An object that has not entered yet.
    Absent(ObjectId),
}

/// The effects of a move, in the order of its events.
#[derive(Clone, Debug, Default)]
pub struct Animation {
    /// Each effect with its start and end.
    effects: Vec<(u32, u32, Effect)>,
    /// Each figure with its start and end: suncoins gained, or damage as a negative number.
    figures: Vec<(u32, u32, Position, i64)>,
    now_ms: u32,
    /// When the board has come to stand as the game does.
    settled_ms: u32,
}

impl Animation {
    /// Lays out `events`, a cycle after another.
    pub fn of(events: &[Event]) -> Self {
        let mut animation = Self::default();
        let mut start = 0;
        for cycle in events.split(|event| matches!(event, Event::NextCycle { .. })) {
            animation.settled_ms = start;
            start = animation.add_cycle(cycle, start);
        }
        if animation.settled_ms > 0 {
            animation.settled_ms = start;
        }
        animation
    }

    /// Returns when the next cycle can start.
    fn add_cycle(&mut self, events: &[Event], start: u32) -> u32 {
        let (before, acted) = (self.effects.len(), start + ACTION_MS);
        let (mut impact, mut next_blast, earlier) = (acted, acted, self.figures.len());
        let mut add = |from: u32, to: u32, effect: Effect| self.effects.push((from, to, effect));
        for event in events {
            match event {
                Event::Entered { who, .. } if start > 0 => add(0, start, Effect::Absent(who.id)),
                Event::Moved { who, from, .. } => {
                    add(start, acted, Effect::Slide { id: who.id, from: *from, to: who.position });
                }
                Event::Exploded { who, area, .. } => {
                    add(0, next_blast, Effect::Lingering(*who));
                    add(next_blast, next_blast + BLAST_MS, Effect::Blast(*area));
                    (impact, next_blast) = (next_blast + BLAST_MS / 2, next_blast + BLAST_MS);
                }
                Event::Hit { who, attack, .. } => {
                    let (by, at) = (attack.attacker, final_position(who, events));
                    match attack.manner {
                        Manner::Blast => {}
                        Manner::Shot => {
                            add(start, acted, Effect::Shot { from: by.position, to: at })
                        }
                        _ => add(start, acted, Effect::Lunge { id: by.id, toward: at }),
                    }
                    let damage = i64::from(attack.damage.min(99));
                    self.figures.push((impact, impact + HURT_MS, at, -damage));
                }
                Event::Left { who, cause: Cause::Killed(_), .. } => {
                    add(0, impact, Effect::Lingering(*who))
                }
                Event::Left { who, cause: Cause::Removed, .. } if start > 0 => {
                    add(0, impact, Effect::Lingering(*who))
                }
                Event::Caught { at, coins, .. } => {
                    self.figures.push((start, acted + HURT_MS, *at, i64::from(*coins)));
                }
                _ => {}
            }
        }
        for &(from, to, at, amount) in &self.figures[earlier..] {
            add(from, to, Effect::Figure { at, text: format!("{amount:+}"), is_gain: amount > 0 });
        }
        if self.effects.len() == before { start } else { next_blast }
    }

    /// Lets time pass.
    pub fn advance(&mut self, elapsed: Duration) {
        self.now_ms =
            self.now_ms.saturating_add(elapsed.as_millis().try_into().unwrap_or(u32::MAX));
        self.effects.retain(|(_, end, _)| *end > self.now_ms);
    }

    /// Whether any effect is still to be shown.
    pub fn is_running(&self) -> bool {
        !self.effects.is_empty()
    }

    /// Whether it shows an earlier cycle than the scene does, whose figures and marks should wait.
    pub fn is_behind(&self) -> bool {
        self.now_ms < self.settled_ms
    }

    /// The effects under way, each with how far along it is, from 0 to 1.
    pub fn current(&self) -> impl Iterator<Item = (&Effect, f32)> {
        let begun = self.effects.iter().filter(|(start, ..)| *start <= self.now_ms);
        begun.map(|(start, end, effect)| (effect, self.progress(*start, *end)))
    }

    /// The figures on show, each with its tile and how far along it is. Suncoins are positive and
    /// damage is negative, and those of one sort over one tile are summed.
    pub fn figures(&self) -> Vec<(Position, i64, f32)> {
        let mut sums: Vec<(Position, i64, f32)> = Vec::new();
        let current = self.figures.iter().filter(|it| (it.0..it.1).contains(&self.now_ms));
        for &(start, end, at, amount) in current {
            match sums.iter_mut().find(|(tile, sum, _)| (*tile, *sum > 0) == (at, amount > 0)) {
                Some((_, sum, _)) => *sum += amount,
                None => sums.push((at, amount, self.progress(start, end))),
            }
        }
        sums
    }

    /// Where to show an object that the move leaves on `home`: between two tiles, and how far from
    /// the first. It is nowhere until it has entered.
    pub fn place(&self, id: ObjectId, home: Position) -> Option<(Position, Position, f32)> {
        let next_slide = self.effects.iter().find_map(|(start, end, effect)| match *effect {
            Effect::Slide { id: who, from, to } if who == id => {
                Some((from, to, self.progress(*start, *end)))
            }
            _ => None,
        });
        let (from, to, along) = next_slide.unwrap_or((home, home, 0.0));
        for (effect, progress) in self.current() {
            match *effect {
                Effect::Absent(who) if who == id => return None,
                Effect::Lunge { id: who, toward } if who == id && along == 0.0 => {
                    return Some((from, toward, 0.5 - (progress - 0.5).abs()));
                }
                _ => {}
            }
        }
        Some((from, to, along))
    }

    fn progress(&self, start: u32, end: u32) -> f32 {
        self.now_ms.saturating_sub(start) as f32 / (end - start) as f32
    }
}

/// Where an object ends the cycle. Steps and hits are shown together, so a hit must follow it there.
fn final_position(object: &Subject, events: &[Event]) -> Position {
    let step = events.iter().rev().find_map(|event| match event {
        Event::Moved { who, .. } if who.id == object.id => Some(who.position),
        _ => None,
    });
    step.unwrap_or(object.position)
}
