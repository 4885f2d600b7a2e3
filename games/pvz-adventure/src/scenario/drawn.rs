//! A drawn battle as rules.

use pvz_core::{DefinitionError, Level, Rules, Scenario};

use super::single_battle::SingleBattle;
use crate::{
    battle::shovel::SHOVEL,
    expedition::{ROSTER, sample},
    sites::{MOST_TURNS, Site},
};

/// The rules that [`ScenarioFile::drawn`](crate::ScenarioFile::drawn) would give, made without the
/// file, which is far quicker. They have no text, so a game that is to be saved needs the file.
///
/// ```
/// use pvz_core::{Game, GameStatus, Level};
///
/// let game = Game::new(&pvz_adventure::drawn_battle(Level::Hard, 7)?, Level::Easy, 0);
/// assert_eq!(game.outlook().guards.len(), 4);
/// # Ok::<(), pvz_core::DefinitionError>(())
/// ```
///
/// # Errors
///
/// If a perk changes a plant in a process that has made all the kinds that it may.
pub fn drawn_battle(level: Level, seed: u64) -> Result<Rules, DefinitionError> {
    let Site { title, setup } = sample::draw(level, seed);
    let zombies = setup.zombies_among(ROSTER.zombies());
    let rules = SingleBattle { setup, par: None, turns: MOST_TURNS }.into_rules(&zombies);
    let rules = rules.map_err(|(_, error)| error)?;
    Ok(rules.with_order(&SHOVEL).for_scenario(Scenario::new(title, "", "")))
}
