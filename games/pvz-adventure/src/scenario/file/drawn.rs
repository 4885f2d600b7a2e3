//! A drawn battle as a file.

use pvz_core::{Level, Position};

use super::ScenarioFile;
use crate::{
    expedition::sample,
    scenario::{
        keys::{COINS, HOLD, INCOME, NAME, TURNS},
        lawn,
    },
    sites::{MOST_TURNS, Site},
};

impl ScenarioFile {
    /// A battle as revision 1 of the expedition draws it: any of a run's eight, with four mowers, and with a
    /// hand and perks that a run could have by then. A level and a seed always give the same one.
    ///
    /// ```
    /// let file = pvz_adventure::ScenarioFile::drawn(pvz_core::Level::Hard, 7);
    /// pvz_adventure::rule_set().read_scenario("drawn", file.to_string().as_bytes())?;
    /// # Ok::<(), pvz_commands::CommandError>(())
    /// ```
    pub fn drawn(level: Level, seed: u64) -> Self {
        let (Site { title, setup }, mut file) = (sample::draw(level, seed), Self::default());
        file.upgrade();
        file.set(None, NAME.name, &title);
        let figures = [(COINS, setup.coins), (INCOME, setup.sky), (TURNS, MOST_TURNS)].into_iter();
        for (key, figure) in figures.chain(setup.hold.map(|turns| (HOLD, turns))) {
            file.set(None, key.name, &figure.to_string());
        }
        file.set_guard(setup.guard);
        setup.packets.iter().for_each(|plant| file.toggle_packet(plant));
        setup.perks.shown().for_each(|perk| file.toggle_perk(perk));
        for (key, placements) in [("ground", &setup.ground), ("lawn", &setup.lawn)] {
            let picture = placements.iter().fold(String::new(), |picture, it| {
                lawn::with_tile(&picture, it.at, &lawn::word(it))
            });
            file.write(None, key, (!picture.is_empty()).then(|| picture.into()));
        }
        file.list("arrivals");
        for due in setup.schedule.all() {
            match due.col {
                Some(col) => file.add_rising(due.turn, Position::new(col, due.row), due.kind),
                None => file.add_arrival(due.turn, due.row, due.kind),
            }
        }
        file
    }
}
