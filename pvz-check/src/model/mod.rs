//! The course's game, written again with a switch for each known slip.
//!
//! It never decides whether a program passes. It only says what a program with some slips would
//! show, so that a guess at a cause can be tested, and it is trusted only on games where it agrees
//! with the expected output.

mod command;
mod cycle;
mod deeds;
mod slip;
mod state;

use std::iter;

use command::Command;
pub(crate) use command::Reason;
use pvz_commands::RuleSet;
use pvz_core::{Level, SunLanding};
pub(crate) use slip::{Slip, Slips};
use state::State;

use crate::{
    Case,
    transcript::{Reply, Sight},
};

/// The points on which the modelled rule sets differ.
#[derive(Clone, Copy, Debug)]
struct Setting {
    sky_sun_period: u32,
    suns_scatter: bool,
    shows_score: bool,
}

/// A case, ready to be played with any slips.
#[derive(Clone, Debug)]
pub(crate) struct Script {
    setting: Setting,
    level: Level,
    seed: i64,
    commands: Vec<Command>,
}

impl Script {
    pub fn new(rule_set: &RuleSet, case: &Case) -> Self {
        let setting = Setting {
            sky_sun_period: rule_set.rules().sky_sun_period(),
            suns_scatter: rule_set.rules().sun_landing() == SunLanding::RandomTile,
            shows_score: rule_set.dialect().shows_score,
        };
        let input = String::from_utf8_lossy(&case.input);
        let commands = input.lines().map(Command::parse).chain([Command::Exit]).collect();
        Self { setting, level: case.level, seed: case.seed, commands }
    }

    /// What a program with `slips` shows in each turn.
    pub fn play(&self, slips: Slips) -> impl Iterator<Item = Sight> {
        let mut state = State::new(self.setting, slips, self.level, self.seed);
        let opening = state.sight(Reply::Board);
        let turns = self.commands.iter().map_while(move |command| {
            let reply = state.ending.is_none().then(|| state.obey(*command))?;
            Some(state.sight(reply))
        });
        iter::once(opening).chain(turns)
    }

    /// Whether the game goes the same way however the open points are settled.
    pub fn is_confirmed(&self) -> bool {
        let sights: Vec<Sight> = self.play(Slips::NONE).collect();
        let is_open =
            |it: &Sight| matches!(it.reply, Reply::Refusal(Some(why)) if why.is_reading());
        !sights.iter().any(is_open)
            && Slips::other_readings()
                .all(|slips| self.play(slips).zip(&sights).all(|(one, other)| one == *other))
    }
}
