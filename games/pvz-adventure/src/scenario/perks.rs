//! The perks that a scenario gives the player.

use pvz_commands::{Mistake, unknown_word};

use super::value::Value;
use crate::perks::{PerkDefinition, Perks};

pub fn find(
    name: Value<'_>,
    known: &[&'static PerkDefinition],
) -> Result<&'static PerkDefinition, Mistake> {
    let word = name.text()?.trim();
    let is_called = |rule: &&PerkDefinition| {
        [rule.perk.word(), rule.perk.name()].iter().any(|own| own.eq_ignore_ascii_case(word))
    };
    known.iter().copied().rfind(is_called).ok_or_else(|| {
        let words = known.iter().map(|it| it.perk.word());
        name.mistake(format!("unknown perk: {}", unknown_word(word, words)))
    })
}

pub fn read(list: Value<'_>, known: &[&'static PerkDefinition]) -> Result<Perks, Mistake> {
    list.items("a perk")?.into_iter().try_fold(Perks::default(), |held, name| {
        let rule = find(name, known)?;
        if held.holds(&rule.perk) {
            return Err(name.mistake(format!("{} is among the perks twice", rule.perk.name())));
        }
        Ok(held.with(rule))
    })
}
