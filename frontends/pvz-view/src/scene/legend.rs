use pvz_commands::explain::Role;

use crate::Scene;

/// What a symbol in a scene stands for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct LegendEntry {
    /// The role of what it stands for.
    pub role: Role,
    /// The symbol.
    pub symbol: &'static str,
    /// Its meaning.
    pub label: String,
}

impl Scene {
    /// Every symbol in the scene, once. The packets name the plants, so they come last.
    pub fn legend(&self) -> Vec<LegendEntry> {
        let mut entries = Vec::new();
        let mut add = |role, symbol, label: &str| {
            entries.push(LegendEntry { role, symbol, label: label.to_owned() })
        };
        for piece in self.pieces() {
            let (symbol, label) = (piece.look.symbol, piece.look.label);
            match piece.role {
                Role::Prize => {
                    add(piece.role, symbol, &format!("{label} (2{symbol}7: two, 7 cycles left)"))
                }
                _ => add(piece.role, symbol, label),
            }
            for badge in piece.badges.iter().filter(|_| piece.role != Role::Player) {
                add(piece.role, badge.symbol, &badge.label);
            }
        }
        for group in self.waves.iter().flat_map(|wave| &wave.groups) {
            add(Role::Threat, group.kind.look().symbol, group.kind.name());
        }
        for guard in self.lanes.iter().filter_map(|lane| lane.guard) {
            add(Role::Bystander, guard.symbol, guard.label);
        }
        entries.sort();
        entries.dedup();
        entries.sort_by_key(|entry| entry.role == Role::Plant);
        entries
    }
}
