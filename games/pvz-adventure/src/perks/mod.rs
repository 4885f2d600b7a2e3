//! The perks, a file each.

mod effect;
mod held;
mod hooks;
mod price;

pub mod bounty;
pub mod brittle;
pub mod chain;
pub mod cold_shoulder;
pub mod compost;
pub mod front_line;
pub mod gale;
pub mod glare;
pub mod handicaps;
pub mod interest;
pub mod long_shot;
pub mod pierce;
pub mod point_blank;
pub mod regrowth;
pub mod reload;
pub mod runners;
pub mod short_fuse;
pub mod spit;
pub mod sunburst;
pub mod tar;
pub mod thorns;
pub mod transplant;
pub mod winter_melon;

pub use effect::{Effect, Figures, PerkDefinition};
pub use held::Perks;
pub use hooks::Hooks;
use price::Price;

pub const ALL: &[&PerkDefinition] = &[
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
];
