//! The commands that take no time. Each order gets its command from `pvz-commands`.

mod actions;
mod inventory;

pub use actions::Actions;
pub use inventory::Inventory;
