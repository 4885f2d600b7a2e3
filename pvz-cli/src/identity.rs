//! What the running program is called, in its messages and for its folders.

use std::sync::{PoisonError, RwLock};

pub const STOCK: &str = "pvz";

static NAME: RwLock<&str> = RwLock::new(STOCK);

pub fn name() -> &'static str {
    *NAME.read().unwrap_or_else(PoisonError::into_inner)
}

pub fn assume(name: &'static str) {
    *NAME.write().unwrap_or_else(PoisonError::into_inner) = name;
}
