//! `pvz` in a browser: the same engine, commands and scene, compiled to WebAssembly.
//!
//! `cargo xtask web` builds it into one file. The crate has no Rust API. Only `page` knows the
//! browser, so the rest is tested with a plain `cargo test`.

// The page is the only caller.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

mod adviser;
mod editor;
mod figures;
mod library;
mod link;
mod overview;
#[cfg(target_arch = "wasm32")]
mod page;
mod play;
mod state;
mod storage;
#[cfg(test)]
mod tests;
mod text;
mod watch;
