//! The rules, each on a small board.

mod attacks;
mod explosions;
mod extension;
mod hooks;
mod moves;
mod plants;
mod properties;
mod random;
mod suns;
mod zombies;
