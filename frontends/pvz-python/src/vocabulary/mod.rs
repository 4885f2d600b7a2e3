mod v0;

pub use v0::{Vocabulary, address, word};
