//! What each released game holds. Saves replay draws from these lists, so they never change.
//! A zombie is listed with its threat and its debut.

use super::Roster;
use crate::{
    bosses::{drummer, gravedigger, hurler},
    ground::{GRAVESTONE, MUD, PAVING},
    perks::*,
    plants::*,
    zombies::*,
};

impl Roster {
    /// The kinds of `siege`, of scenario files of version 1, and of the `-v0` environments.
    pub const FIRST: Self = Self {
        plants: &[
            &SUNFLOWER,
            &PEASHOOTER,
            &WALL_NUT,
            &CHERRY_BOMB,
            &SNOW_PEA,
            &REPEATER,
            &THREEPEATER,
            &TORCHWOOD,
            &MELON_PULT,
            &POTATO_MINE,
            &CHOMPER,
            &SPIKEWEED,
            &JALAPENO,
            &GARLIC,
        ],
        recruits: &[
            Recruit::new(&ZOMBIE, 5, 1),
            Recruit::new(&BUCKETHEAD, 6, 1),
            Recruit::new(&SPORTY, 4, 1),
            Recruit::new(&EXPLOSIVE, 6, 2),
            Recruit::new(&VAULTER, 7, 1),
            Recruit::new(&SCREEN_DOOR, 10, 2),
            Recruit::new(&BALLOON, 22, 3),
            Recruit::new(&FOOTBALL, 16, 3),
            Recruit::new(&GIANT, 20, 4),
            Recruit::new(&DANCER, 13, 2),
        ],
        leaders: &[],
        ground: &[],
        perks: &[],
    };

    /// The kinds and perks of revision 1 of `expedition`, of the puzzles, and of the environments.
    pub const SECOND: Self = Self {
        plants: &[
            &SUNFLOWER,
            &PEASHOOTER,
            &WALL_NUT,
            &CHERRY_BOMB,
            &SNOW_PEA,
            &REPEATER,
            &THREEPEATER,
            &TORCHWOOD,
            &MELON_PULT,
            &POTATO_MINE,
            &CHOMPER,
            &SPIKEWEED,
            &JALAPENO,
            &GARLIC,
            &CACTUS,
            &GUST,
        ],
        recruits: &[
            Recruit::new(&ZOMBIE, 5, 1),
            Recruit::new(&BUCKETHEAD, 6, 1),
            Recruit::new(&SPORTY, 4, 1),
            Recruit::new(&EXPLOSIVE, 6, 2),
            Recruit::new(&VAULTER, 7, 1),
            Recruit::new(&SCREEN_DOOR, 10, 2),
            Recruit::new(&REVISED_BALLOON, 22, 3),
            Recruit::new(&FOOTBALL, 16, 3),
            Recruit::new(&GIANT, 20, 4),
            Recruit::new(&DANCER, 13, 2),
        ],
        leaders: &[&hurler::LEADER, &drummer::LEADER, &gravedigger::LEADER],
        ground: &[&GRAVESTONE, &PAVING, &MUD],
        perks: &[
            &reload::RELOAD,
            &thorns::THORNS,
            &pierce::PIERCE,
            &brittle::BRITTLE,
            &transplant::TRANSPLANT,
            &compost::COMPOST,
            &chain::CHAIN,
            &interest::INTEREST,
            &bounty::BOUNTY,
            &cold_shoulder::COLD_SHOULDER,
            &winter_melon::WINTER_MELON,
            &short_fuse::SHORT_FUSE,
            &spit::SPIT,
            &point_blank::POINT_BLANK,
            &long_shot::LONG_SHOT,
            &runners::RUNNERS,
            &sunburst::SUNBURST,
            &regrowth::REGROWTH,
            &gale::GALE,
            &front_line::FRONT_LINE,
            &glare::GLARE,
            &tar::TAR,
        ],
    };

    /// The same kinds, with the perks as revision 2 of `expedition` prices them.
    pub const THIRD: Self = Self {
        perks: &[
            &reload::RELOAD,
            &thorns::THORNS,
            &pierce::PIERCE,
            &brittle::BRITTLE,
            &transplant::REVISED_TRANSPLANT,
            &compost::COMPOST,
            &chain::REVISED_CHAIN,
            &interest::INTEREST,
            &bounty::BOUNTY,
            &cold_shoulder::COLD_SHOULDER,
            &winter_melon::WINTER_MELON,
            &short_fuse::SHORT_FUSE,
            &spit::SPIT,
            &point_blank::POINT_BLANK,
            &long_shot::LONG_SHOT,
            &runners::RUNNERS,
            &sunburst::REVISED_SUNBURST,
            &regrowth::REGROWTH,
            &gale::GALE,
            &front_line::FRONT_LINE,
            &glare::GLARE,
            &tar::TAR,
        ],
        ..Self::SECOND
    };
}
