//! What stays where it is.

mod corpse;
mod crop;
mod high_ground;

pub use corpse::CORPSE;
pub use crop::CROP;
pub use high_ground::{TREE, WALL};
