//! A move's events, laid out in time. The game itself has moved on already, so this delays nothing.

use std::time::Duration;

use pvz_core::{Cause, Event, Manner, ObjectId, Position, Subject};

/// Steps, peas and bites take this long, and then each explosion in turn.
const ACTION_MS: u32 = 260;
const BLAST_MS: u32 = 300;
const HURT_MS: u32 = 320;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Slide {
        id: ObjectId,
        from: Position,
    },
    Pea {
        from: Position,
        to: Position,
    },
    Lunge {
        id: ObjectId,
        toward: Position,
    },
    Blast {
        centre: Position,
        radius: u8,
    },
    /// A figure that floats over a tile.
    Figure {
        at: Position,
        text: String,
        is_gain: bool,
    },
    /// An object that is gone, still shown until the blow that ends it lands.
    Lingering(Subject),
}

#[derive(Clone, Debug, Default)]
pub struct Animation {
    /// Each effect with its start and end.
    effects: Vec<(u32, u32, Effect)>,
    now_ms: u32,
}

impl Animation {
    pub fn of(events: &[Event]) -> Self {
        let mut effects = Vec::new();
        let (mut impact, mut next_blast) = (ACTION_MS, ACTION_MS);
        for event in events {
            match event {
                Event::Moved { who, from, .. } => {
                    effects.push((0, ACTION_MS, Effect::Slide { id: who.id, from: *from }));
                }
                Event::Exploded { who, radius, .. } => {
                    let blast = Effect::Blast { centre: who.position, radius: *radius };
                    effects.push((0, next_blast, Effect::Lingering(*who)));
                    effects.push((next_blast, next_blast + BLAST_MS, blast));
                    (impact, next_blast) = (next_blast + BLAST_MS / 2, next_blast + BLAST_MS);
                }
                Event::Hit { who, attack, .. } => {
                    let (by, at) = (attack.attacker, final_position(who, events));
                    match attack.manner {
                        Manner::Blast => {}
                        Manner::Shot => {
                            effects.push((0, ACTION_MS, Effect::Pea { from: by.position, to: at }))
                        }
                        _ => effects.push((0, ACTION_MS, Effect::Lunge { id: by.id, toward: at })),
                    }
                    let text = format!("-{}", attack.damage.min(99));
                    effects.push((
                        impact,
                        impact + HURT_MS,
                        Effect::Figure { at, text, is_gain: false },
                    ));
                }
                Event::Left { who, cause: Cause::Killed(_), .. } => {
                    effects.push((0, impact, Effect::Lingering(*who)));
                }
                Event::Caught { at, coins, .. } => {
                    let gain = Effect::Figure { at: *at, text: format!("+{coins}"), is_gain: true };
                    effects.push((0, ACTION_MS + HURT_MS, gain));
                }
                _ => {}
            }
        }
        Self { effects, now_ms: 0 }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.now_ms =
            self.now_ms.saturating_add(elapsed.as_millis().try_into().unwrap_or(u32::MAX));
        self.effects.retain(|(_, end, _)| *end > self.now_ms);
    }

    pub fn is_running(&self) -> bool {
        !self.effects.is_empty()
    }

    /// The effects under way, each with how far along it is, from 0 to 1.
    pub fn current(&self) -> impl Iterator<Item = (&Effect, f32)> {
        let begun = self.effects.iter().filter(|(start, ..)| *start <= self.now_ms);
        begun.map(|(start, end, effect)| {
            (effect, (self.now_ms - start) as f32 / (end - start) as f32)
        })
    }
}

/// Where an object ends the move. Steps and hits are shown together, so a hit must follow it there.
fn final_position(object: &Subject, events: &[Event]) -> Position {
    let step = events.iter().rev().find_map(|event| match event {
        Event::Moved { who, .. } if who.id == object.id => Some(who.position),
        _ => None,
    });
    step.unwrap_or(object.position)
}
