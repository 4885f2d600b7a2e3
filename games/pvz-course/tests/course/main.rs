//! The course's other editions, a point at a time.

mod play;
mod records;
mod wording;
