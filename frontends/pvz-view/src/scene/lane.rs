use pvz_commands::explain::Forecast;
use pvz_core::{Kind, Look, Outlook};

use super::preview::Preview;
use crate::{Group, Scene, Wave};

/// A row, with what stands at either end of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lane {
    /// Its number.
    pub row: i8,
    /// What stands between it and the house.
    pub guard: Option<&'static Look>,
    /// Whether ending the turn would use its guard up.
    pub guard_runs: bool,
    /// The zombies that enter it when the turn is ended.
    pub arrivals: Vec<Group>,
    /// How the game is lost there if the player only waits.
    pub danger: Option<Danger>,
}

/// How the game is about to be lost in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Danger {
    /// The times that the player can end the turn, the last of which loses.
    pub turns: u32,
    /// The same in words: "in 7 cycles", or "next turn".
    pub when: String,
    /// The whole of it as a clause: "row 2 falls next turn".
    pub loss: String,
    /// Whether it is soon enough to be marked.
    pub is_urgent: bool,
    /// Whose death it is, if it is not a zombie reaching the house.
    pub victim: Option<&'static Kind>,
}

impl Danger {
    fn of(row: i8, forecast: &Forecast) -> Option<Self> {
        Some(Self {
            turns: forecast.turns_left(row)?,
            when: forecast.when_lost(row)?,
            loss: forecast.loss(row)?,
            is_urgent: forecast.is_urgent(row),
            victim: forecast.victim(row),
        })
    }
}

impl Scene {
    /// A sentence on which rows have a guard, if any has.
    pub fn guarded_rows(&self) -> Option<String> {
        let guard = self.lanes.iter().find_map(|lane| lane.guard)?;
        let guarded = self.lanes.iter().filter(|lane| lane.guard.is_some());
        let rows: Vec<String> = guarded.map(|lane| lane.row.to_string()).collect();
        Some(format!("Rows with a {}: {}.", guard.label, rows.join(", ")))
    }
}

impl Lane {
    pub(super) fn of(
        row: i8,
        outlook: &Outlook,
        forecast: &Forecast,
        waves: &[Wave],
        preview: Option<&Preview>,
    ) -> Self {
        let guard = outlook.guards.iter().find(|guard| guard.row == row);
        let due = waves.iter().filter(|wave| wave.after == 0).flat_map(|wave| &wave.groups);
        Self {
            row,
            guard: guard.map(|guard| guard.look),
            guard_runs: guard
                .zip(preview)
                .is_some_and(|(guard, preview)| !preview.outlook.guards.contains(guard)),
            arrivals: due.filter(|group| group.row == row).copied().collect(),
            danger: Danger::of(row, forecast),
        }
    }

    /// The danger, if it is soon enough to be marked.
    pub fn alarm(&self) -> Option<&Danger> {
        self.danger.as_ref().filter(|danger| danger.is_urgent)
    }
}
