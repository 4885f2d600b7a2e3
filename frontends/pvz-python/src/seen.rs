//! What an observation and a mask are made from.

use pvz_core::{Game, Outlook};

use crate::placing::Placing;

/// A game in the shared spaces has a placing, and a game in turns has an outlook.
pub type Seen<'a> = (&'a Game, Option<&'a Placing>, Option<&'a Outlook>);
