//! What an observation and a mask are made from.

use std::cell::RefCell;

use pvz_core::{Game, Outlook};

use crate::placing::Placing;

/// A game in the shared spaces has a placing, and a game in turns has an outlook.
pub type Seen<'a> = (&'a Game, Option<&'a Placing>, Option<&'a Outlook>);

/// Lends room for an outlook, which keeps its memory from one use to the next. Uses must not nest.
#[inline]
pub fn with_outlook<T>(work: impl FnOnce(&mut Outlook) -> T) -> T {
    thread_local! {
        static ROOM: RefCell<Outlook> = RefCell::default();
    }
    ROOM.with_borrow_mut(work)
}
