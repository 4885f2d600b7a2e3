//! What the page keeps between visits, in the formats of the `pvz` program.

mod data;
mod folder;
mod game;
mod store;

pub use data::PlayerData;
#[cfg(target_arch = "wasm32")]
pub use data::{MOTION, THEME};
pub use folder::{StoredText, Writer};
pub use game::{File, GameStorage};
#[cfg(any(test, target_arch = "wasm32"))]
pub use store::MemoryStore;
pub use store::SharedStore;
#[cfg(target_arch = "wasm32")]
pub use store::Store;
