//! What takes too long for the page's own thread: hints, the bot's moves, reviews, the solver and the prover.

use pvz_bot::{Coach, Hint, Prover, Suggestion};
use pvz_commands::{CommandError, Controller, Review, command_line, parse_move_in};
use pvz_core::{Game, GameStatus, Move};
use serde::{Deserialize, Serialize};

use crate::{
    library::{Origin, adventure},
    storage::PlayerData,
};

/// A question for the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// `plan` is what is left of the last hint's.
    Hint {
        save: String,
        plan: Vec<String>,
    },
    BotMove {
        save: String,
    },
    Review {
        save: String,
    },
    Solve {
        scenario: String,
    },
    Prove {
        scenario: String,
    },
}

/// The worker's answer. A move is written as its command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Hint { line: String, reason: String, plan: Vec<String> },
    BotMove { line: String },
    Review { lines: Vec<String>, moves_kept: Option<usize>, plan: Vec<String> },
    Solved(Solution),
    Proved(Vec<String>),
    Failed(String),
}

/// The best win that the solver found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub turns: u32,
    pub par: u32,
    pub stars: u8,
    pub save: String,
}

impl Job {
    pub fn work(self) -> Finding {
        let found = match self {
            Self::Hint { save, plan } => load(save).map(|controller| hint(&controller, &plan)),
            Self::Review { save } => load(save).map(|controller| review(&controller)),
            Self::Prove { scenario } => open(&scenario)
                .map(|it| Finding::Proved(Prover::default().prove(it.game()).sentences())),
            Self::BotMove { save } => load(save).map(|controller| Finding::BotMove {
                line: command_line(Hint::choose(controller.session())),
            }),
            Self::Solve { scenario } => solve(&scenario),
        };
        found.unwrap_or_else(|error| Finding::Failed(error.to_string()))
    }
}

fn load(save: String) -> Result<Controller, CommandError> {
    let mut controller = Origin::save("the game", save).open(&PlayerData::scratch())?.controller;
    controller.use_plain_words();
    Ok(controller)
}

fn open(scenario: &str) -> Result<Controller, CommandError> {
    let rule_set = adventure().read_scenario("the scenario", scenario.as_bytes())?;
    Ok(Origin::scenario(rule_set).open(&PlayerData::scratch())?.controller)
}

fn solve(scenario: &str) -> Result<Finding, CommandError> {
    let mut controller = open(scenario)?;
    let Some(moves) = pvz_bot::solve(controller.game()) else {
        return Ok(Finding::Failed("The solver found no win. There may still be one.".to_owned()));
    };
    let mut turns = 0;
    for chosen in moves {
        turns += u32::from(controller.game().duration(chosen) > 0);
        controller.play_for_player(chosen).reply?;
    }
    let stars = controller.game().outlook().stars.unwrap_or(0);
    let par = pvz_bot::fair_par(controller.game());
    Ok(Finding::Solved(Solution { turns, par, stars, save: controller.session().save_text()? }))
}

fn hint(controller: &Controller, earlier: &[String]) -> Finding {
    let earlier = read_moves(controller.game(), earlier);
    let Suggestion { chosen, reason, plan, .. } =
        Hint::suggest_after(controller.session(), &earlier);
    Finding::Hint { line: command_line(chosen), reason, plan: write_moves(&plan) }
}

/// The page cancels it by ending the worker.
fn review(controller: &Controller) -> Finding {
    let review = Coach::review(controller.session(), || false).unwrap_or_default();
    let Review { lines, moves_kept, plan, .. } = review;
    Finding::Review { lines, moves_kept, plan: write_moves(&plan) }
}

pub fn write_moves(moves: &[Move]) -> Vec<String> {
    moves.iter().copied().map(command_line).collect()
}

pub fn read_moves(game: &Game, lines: &[String]) -> Vec<Move> {
    lines.iter().map_while(|line| parse_move_in(game, line)).collect()
}
