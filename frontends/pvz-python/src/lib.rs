//! The native half of `pvz-gym`: games as numbered actions and arrays of numbers.
//!
//! All but the `python` module is plain Rust, so the workspace builds and tests without Python.
//! Its only public interface is the Python one.

#![cfg_attr(
    not(feature = "python"),
    allow(dead_code, unused_imports, reason = "the bindings are the only caller")
)]

mod actions;
mod backlog;
mod batch;
mod draw;
mod ending;
mod episode;
mod error;
mod frame;
mod illegal;
mod key;
mod legal;
mod observation;
mod origin;
mod pickle;
mod placing;
#[cfg(feature = "python")]
mod python;
mod render;
mod reward;
mod runner;
mod scale;
mod seen;
mod slots;
mod source;
mod task;
#[cfg(test)]
mod tests;
mod threads;
mod vocabulary;
mod words;
