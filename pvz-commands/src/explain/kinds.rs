use pvz_core::{Kind, Perk};

use super::{Role, answers};
use crate::count;

/// A kind in a line: how it is typed, its figures, what it does and what answers it. Each figure that
/// is not that of `usual` is followed by that one.
pub(crate) fn kind(kind: &Kind, usual: &Kind) -> String {
    let line = if matches!(Role::of(kind), Role::Scenery | Role::Marker) {
        format!("{kind} ({}): it {}.", kind.look().symbol, kind.about())
    } else {
        let is_listed = |it: &Figure| it.is_changed() || (it.is_basic && it.value > 0);
        let figures = figures(kind, usual).into_iter().filter(is_listed).map(|it| it.phrase());
        format!(
            "{kind} ({}): {}; {}.",
            kind.shortcut(),
            Vec::from_iter(figures).join(", "),
            kind.about()
        )
    };
    answers(kind).into_iter().fold(line, |line, answers| format!("{line} {answers}"))
}

/// The figures in which a plant differs from `usual`, if it does: "cost 30 (usually 20)".
pub fn changes(kind: &Kind, usual: &Kind) -> Option<String> {
    let changed = figures(kind, usual).into_iter().filter(Figure::is_changed);
    let phrases = Vec::from_iter(changed.map(|figure| figure.phrase()));
    (!phrases.is_empty()).then(|| phrases.join(", "))
}

/// A sentence that names the perks, if there are any.
pub fn perks_held(perks: &[&Perk]) -> Option<String> {
    named("Perks", perks)
}

/// The same for the handicaps of a rank.
pub fn handicaps_named(handicaps: &[&Perk]) -> Option<String> {
    named("Handicaps", handicaps)
}

fn named(heading: &str, perks: &[&Perk]) -> Option<String> {
    let names: Vec<&str> = perks.iter().map(|perk| perk.name()).collect();
    (!names.is_empty()).then(|| format!("{heading}: {}.", names.join(", ")))
}

/// A line on each handicap of a rank, under a heading. Rank 0 has no lines.
pub fn handicaps(handicaps: &[&Perk]) -> Vec<String> {
    let rank = handicaps.len();
    let heading = (rank > 0).then(|| format!("Rank {rank} has {}:", count(rank, "handicap")));
    heading.into_iter().chain(handicaps.iter().copied().map(perk)).collect()
}

pub(crate) fn perk(perk: &Perk) -> String {
    format!("{perk}: {}", perk.about())
}

struct Figure {
    name: &'static str,
    value: u32,
    usual: u32,
    /// Whether it is given even if nothing has changed it.
    is_basic: bool,
}

impl Figure {
    fn is_changed(&self) -> bool {
        self.value != self.usual
    }

    fn phrase(&self) -> String {
        let Self { name, value, usual, .. } = self;
        if self.is_changed() {
            format!("{name} {value} (usually {usual})")
        } else {
            format!("{name} {value}")
        }
    }
}

fn figures(kind: &Kind, usual: &Kind) -> [Figure; 4] {
    let figure = |name, is_basic, read: fn(&Kind) -> u32| Figure {
        name,
        value: read(kind),
        usual: read(usual),
        is_basic,
    };
    [
        figure("cost", true, Kind::cost),
        figure("recharge", true, |it| it.recharge().into()),
        figure("damage", false, |it| it.damage().into()),
        figure("endurance", true, |it| it.endurance().into()),
    ]
}

/// Each of `kinds` once, in order.
pub(crate) fn distinct(kinds: impl IntoIterator<Item = &'static Kind>) -> Vec<&'static Kind> {
    let mut seen = Vec::new();
    for kind in kinds {
        if !seen.contains(&kind) {
            seen.push(kind);
        }
    }
    seen
}
