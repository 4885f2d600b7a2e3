//! A drawn battle as rules.

use pvz_core::{DefinitionError, Level, Perk, Rules, Scenario};

use super::single_battle::SingleBattle;
use crate::{
    battle::shovel::SHOVEL,
    expedition::sample,
    roster::Roster,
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
    rules_of(sample::draw(level, seed))
}

/// A hard battle in which to weigh perks. Its hand has the plants that the `suited` perks need, and
/// only those in `held` are held.
///
/// # Errors
///
/// As for [`drawn_battle`].
pub fn perk_trial(seed: u64, suited: &[&Perk], held: &[&Perk]) -> Result<Rules, DefinitionError> {
    rules_of(sample::trial(seed, suited, held))
}

fn rules_of(Site { title, setup }: Site) -> Result<Rules, DefinitionError> {
    let zombies = setup.zombies_among(Roster::SECOND.zombies());
    let rules = SingleBattle { setup, par: None, turns: MOST_TURNS }.into_rules(&zombies);
    let rules = rules.map_err(|(_, error)| error)?;
    Ok(rules.with_order(&SHOVEL).for_scenario(Scenario::new(title, "", "")))
}
