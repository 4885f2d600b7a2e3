//! What a kind's table says of it.

use pvz_commands::Mistake;
use pvz_core::KindDraft;

use super::{
    keys::{COST, DAMAGE, ENDURANCE, NAME, RECHARGE, STEP, SYMBOL},
    value::Value,
};

/// `draft`, with the values in `table`.
pub fn filled(mut draft: KindDraft, table: Value<'_>) -> Result<KindDraft, Mistake> {
    if let Some(name) = table.get(NAME.name) {
        draft.name = name.phrase(&NAME)?;
    }
    if let Some(symbol) = table.get(SYMBOL.name) {
        draft.symbol = symbol.text()?.to_owned();
        if draft.symbol.contains(['.', ':']) {
            return Err(symbol.mistake("a symbol cannot hold \".\" or \":\", which the lawn uses"));
        }
    }
    draft.cost = table.figure(&COST)?.unwrap_or(draft.cost);
    draft.damage = table.figure(&DAMAGE)?.unwrap_or(draft.damage);
    draft.endurance = table.figure(&ENDURANCE)?.unwrap_or(draft.endurance);
    draft.recharge = table.figure(&RECHARGE)?.unwrap_or(draft.recharge);
    draft.pace = table.figure(&STEP)?.unwrap_or(draft.pace);
    Ok(draft)
}

pub fn title_case(key: &str) -> String {
    let before = [' '].into_iter().chain(key.chars());
    key.chars()
        .zip(before)
        .map(
            |(letter, before)| {
                if before.is_alphanumeric() { letter } else { letter.to_ascii_uppercase() }
            },
        )
        .collect()
}
