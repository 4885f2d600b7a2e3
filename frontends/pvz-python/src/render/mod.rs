//! A game as text and as an image, both drawn from its `Scene`.

mod captions;
pub mod image;
pub mod text;
