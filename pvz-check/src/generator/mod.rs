//! Seeded games that are rich in fights.

mod director;
mod scenes;

use director::Director;
use pvz_core::{Game, JavaRandom, Level, Move, Rules};

use crate::{Case, dice::Dice};

/// What is settled about a game before it starts.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub defends: bool,
    /// Whether its first move spends some of the suncoins.
    pub starts_by_buying: bool,
}

/// Game `number` of an endless, fixed series for `rules`. Its expected output is left unknown.
///
/// Each game stages a few scenes with the cheats, if there are any, then either defends itself or
/// lets the zombies win. Every line is accepted, and is in a form that the course's transcripts use.
/// The input ends with `exit`, for a program that wrongly plays on.
pub fn generate(rules: &Rules, number: u32) -> Case {
    let (mut dice, level) = (dice_for(0, number), level_for(number));
    let seed = dice.seed();
    let plan = Plan { defends: number.is_multiple_of(2), starts_by_buying: false };
    let moves = plot(Game::new(rules, level, seed), &mut dice, plan);
    case(number, (level, seed), moves.into_iter().map(|(_, line)| line))
}

pub(crate) fn dice_for(series: i64, number: u32) -> Dice {
    let [series_0, series] = [0, series.cast_unsigned()].map(JavaRandom::scattered_seed);
    let start = i64::from(number).wrapping_mul(0x2545_f491_4f6c_dd1d);
    Dice(JavaRandom::new(start ^ series ^ series_0))
}

pub(crate) fn level_for(number: u32) -> Level {
    Level::ALL[number as usize % Level::ALL.len()]
}

/// The moves of a whole game, each with its line.
pub(crate) fn plot(game: Game, dice: &mut Dice, plan: Plan) -> Vec<(Move, String)> {
    let mut director = Director::new(game, dice);
    if plan.starts_by_buying {
        director.buy_anything();
    }
    director.direct(plan.defends);
    director.moves
}

pub(crate) fn case(
    number: u32,
    start: (Level, i64),
    lines: impl IntoIterator<Item = String>,
) -> Case {
    let input: String = lines.into_iter().map(|line| line + "\n").collect();
    Case::new(&format!("{number:03}"), start.0, start.1, input + "exit\n")
}
