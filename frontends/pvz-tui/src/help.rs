//! The help window's text.

use pvz_view::{Seat, glossary};

use crate::bindings::Binding;

const IN_CYCLES: [&str; 2] = [
    "Sunflowers make suns, suns buy plants, and time moves only when you do.",
    "Under a zombie, ◀ means that it steps next cycle, and ! that it attacks.",
];

const IN_TURNS: [&str; 6] = [
    "Plant all that you can afford, then end the turn. Until then, u is free.",
    "The lawn shows how the turn would end: ✗ dies, * goes off, →2 is left with",
    "2, and (Z) is where a zombie will stand. Those beside a row enter it now.",
    "Later ones are under the lawn: 2Z>1 is two Zombies into row 1. a lists all.",
    "The keys . and , show it a cycle at a time, with the plant that you aim:",
    "! attacks in that cycle, ◀ steps, and Z@7 is the Zombie in column 7.",
];

const WITH_SCENERY: [&str; 2] = [
    "↑Z is a Zombie that rises from its tile this turn, and Z^5,1 one that will",
    "rise at (5, 1). i says what the goal is, and what ground and markers do.",
];

const WITH_PERKS: &str = "A * by a price means that a perk has changed that plant. p says how.";

pub fn lines(seat: &Seat, bindings: &[Binding]) -> Vec<String> {
    let rule_set = seat.controller().session().rule_set();
    let mut lines =
        vec!["Zombies walk in from the right. Stop them all before one reaches the house."];
    lines.extend(if seat.scene().has_turns { &IN_TURNS[..] } else { &IN_CYCLES });
    let rules = rule_set.rules();
    lines.extend(WITH_SCENERY.into_iter().filter(|_| !rules.scenery().is_empty()));
    lines.extend((!rules.perks().is_empty()).then_some(WITH_PERKS));
    match &seat.scene().about {
        Some(about) => lines.push(about),
        None => lines.extend(rule_set.introduction().iter().map(String::as_str)),
    }
    lines.extend([
        "",
        "arrows, mouse  pick a tile       1-9, 0, [ ], click  pick a plant",
        "Enter, click   plant or catch    right click         describe a tile",
    ]);
    let mut lines: Vec<String> = lines.into_iter().map(str::to_owned).collect();
    lines.extend(bindings.iter().map(|it| format!("{:<14} {}", it.key_name(), it.about)));
    lines.push(String::new());
    lines.extend(glossary(seat.game()).iter().map(|(term, meaning)| format!("{term}: {meaning}")));
    lines.extend([String::new(), "After \":\" you can type:".to_owned()]);
    lines.extend(
        rule_set.registry().specs().map(|spec| format!("{:<31}{}", spec.usage(), spec.brief)),
    );
    lines
}
