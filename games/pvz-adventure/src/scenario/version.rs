//! What differs between the versions of the format.

use pvz_commands::Mistake;

use super::{keys::VERSION, value::Value};
use crate::roster::Roster;

/// The keys that version 1 does not have.
const NEWER_KEYS: [&str; 5] = ["shovel", "hold", "guard", "perks", "ground"];
pub const ADVICE: &str = "needs \"version = 2\"";

pub fn is_first(top: Value<'_>) -> bool {
    top.get("version").is_some_and(|it| it.number::<u32>(1..=1).is_ok())
}

/// The built-in kinds that a file can name.
pub fn roster(top: Value<'_>) -> Roster {
    if is_first(top) { Roster::FIRST } else { Roster::ALL }
}

/// Those that its version was released with.
pub fn released_roster(top: Value<'_>) -> Roster {
    if is_first(top) { Roster::FIRST } else { Roster::SECOND }
}

/// This comes before all else, since a later version may have keys that this one does not know.
pub fn check(top: Value<'_>) -> Result<(), Mistake> {
    let Some(version) = top.get("version") else { return Ok(()) };
    if version.number::<u32>(VERSION + 1..=u32::MAX).is_ok() {
        let cause =
            format!("it is for a newer release of pvz; this one reads up to version {VERSION}");
        return Err(version.mistake(cause));
    }
    version.number::<u32>(1..=VERSION)?;
    match NEWER_KEYS.iter().find_map(|key| top.get(key)).filter(|_| is_first(top)) {
        Some(newer) => Err(newer.mistake(format!("\"{}\" {ADVICE}", newer.key))),
        None => Ok(()),
    }
}
