//! What takes too long for the page's own thread: hints, the bot's moves and the solver.

use pvz_bot::{Bot, Hint, Search};
use pvz_commands::{CommandError, Controller, command_line};
use pvz_core::GameStatus;
use serde::{Deserialize, Serialize};

use crate::{
    library::{Origin, adventure},
    storage::PlayerData,
};

/// A question for the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Hint { save: String },
    BotMove { save: String },
    Solve { scenario: String },
}

/// The worker's answer. A move is written as its command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Hint { line: String, reason: String },
    BotMove { line: String },
    Solved(Solution),
    Failed(String),
}

/// The best win that the solver found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub turns: u32,
    pub stars: u8,
    pub save: String,
}

impl Job {
    pub fn work(self) -> Finding {
        let found = match self {
            Self::Hint { save } => load(save).map(hint),
            Self::BotMove { save } => load(save).map(|controller| Finding::BotMove {
                line: command_line(Search::default().choose(controller.game())),
            }),
            Self::Solve { scenario } => solve(&scenario),
        };
        found.unwrap_or_else(|error| Finding::Failed(error.to_string()))
    }
}

fn load(save: String) -> Result<Controller, CommandError> {
    Ok(Origin::save("the game", save).open(&PlayerData::scratch())?.controller)
}

fn solve(scenario: &str) -> Result<Finding, CommandError> {
    let rule_set = adventure().read_scenario("the scenario", scenario.as_bytes())?;
    let mut controller = Origin::scenario(rule_set).open(&PlayerData::scratch())?.controller;
    let Some(moves) = pvz_bot::solve(controller.game()) else {
        return Ok(Finding::Failed("The solver found no win. There may still be one.".to_owned()));
    };
    let mut turns = 0;
    for chosen in moves {
        turns += u32::from(controller.game().duration(chosen) > 0);
        controller.play_for_player(chosen).reply?;
    }
    let stars = controller.game().outlook().stars.unwrap_or(0);
    Ok(Finding::Solved(Solution { turns, stars, save: controller.session().save_text()? }))
}

fn hint(mut controller: Controller) -> Finding {
    controller.use_plain_words();
    let (chosen, reason) = Hint::suggest(controller.session());
    Finding::Hint { line: command_line(chosen), reason }
}
