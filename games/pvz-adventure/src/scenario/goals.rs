//! The goals that a scenario sets.

use pvz_commands::Mistake;
use pvz_core::{Position, plants::ROOTED};

use super::{keys::HOLD, value::Value};
use crate::battle::setup::Placement;

pub fn hold(top: Value<'_>, turns: u32) -> Result<Option<u32>, Mistake> {
    match top.figure(&HOLD)? {
        Some(hold) if hold > turns => {
            let cause = format!("turn {hold} is after the last, which is {turns}");
            Err(top.need(HOLD.name)?.mistake(format!("{cause}; \"turns\" sets that")))
        }
        hold => Ok(hold),
    }
}

pub fn tile(guard: Value<'_>) -> Result<Position, Mistake> {
    let guard = guard.with_keys(&["col", "row"])?;
    Ok(Position::new(
        guard.need("col")?.number(0..=Position::LAWN_COLS as u32 - 1)?,
        guard.need("row")?.number(0..=Position::ROWS as u32 - 1)?,
    ))
}

pub fn guard(guard: Value<'_>, lawn: &[Placement]) -> Result<Position, Mistake> {
    let at = tile(guard)?;
    if lawn.iter().any(|it| it.at == at && it.kind.can(&ROOTED)) {
        return Ok(at);
    }
    Err(guard.mistake(format!("the lawn has no plant at {at} to guard")))
}
