//! Those who take turns.

mod farmer;
mod gardener;
mod ghoul;
mod shellback;
mod villager;

pub use farmer::FARMER;
pub use gardener::GARDENER;
pub use ghoul::GHOUL;
pub use shellback::SHELLBACK;
pub use villager::VILLAGER;
