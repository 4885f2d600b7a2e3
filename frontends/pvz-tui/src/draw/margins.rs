//! What stands around the lawn: the columns' numbers, the house, and those who are about to enter.

use pvz_commands::explain::Role;
use pvz_core::Position;
use pvz_view::Lane;
use ratatui::{layout::Rect, style::Style};

use super::{Painter, row};
use crate::theme;

impl Painter<'_> {
    pub(super) fn margins(&mut self) {
        for col in 0..Position::BOARD_COLS {
            let tile = self.layout.tile(Position::new(col, 0));
            self.write_centred(
                Rect { y: tile.y - 1, height: 1, ..tile },
                &col.to_string(),
                Style::new().dim(),
            );
        }
        for lane in &self.scene.lanes {
            let Rect { y, height, .. } = self.layout.tile(Position::new(0, lane.row));
            self.house(lane, Rect { y, height, ..self.layout.house });
            self.queue(lane, Rect { y, height, ..self.layout.queue });
        }
    }

    fn house(&mut self, lane: &Lane, area: Rect) {
        let style = match lane.alarm() {
            None if lane.guard_runs => self.theme.badge(theme::BLACK, theme::FIRE).bold(),
            Some(_) => self.theme.badge(theme::WHITE, theme::DANGER).bold(),
            None => self.theme.on(theme::WHITE, theme::HOUSE),
        };
        self.buffer.set_style(area, style);
        let middle = area.height / 2 - 1;
        self.write_centred(row(area, middle), &lane.row.to_string(), style);
        if let Some(danger) = lane.alarm() {
            let player = danger.victim.filter(|it| Role::of(it) == Role::Player);
            let fate = player.map_or("LOST".to_owned(), |it| format!("{}DIES", it.look().symbol));
            self.write_centred(row(area, middle + 1), &fate, style);
            self.write_centred(row(area, middle + 2), &format!("in {}", danger.turns), style);
        } else if let Some(guard) = lane.guard {
            let name =
                if guard.label.len() <= area.width.into() { guard.label } else { guard.symbol };
            self.write_centred(row(area, middle + 1), name, self.theme.role(Role::Bystander));
            if lane.guard_runs {
                self.write_centred(row(area, middle + 2), "RUNS", style);
            }
        }
    }

    fn queue(&mut self, lane: &Lane, area: Rect) {
        let entering = Vec::from_iter(lane.arrivals.iter().filter(|group| group.col.is_none()));
        for (group, index) in entering.iter().zip(0..area.height) {
            let is_cut = index + 1 == area.height && entering.len() > area.height.into();
            let label = if is_cut {
                "...".to_owned()
            } else {
                format!("{:◀>3}", group.label()).replace("◀◀", "◀ ")
            };
            self.write(row(area, index), area.x, &label, self.theme.role(Role::Threat).bold());
        }
    }
}
