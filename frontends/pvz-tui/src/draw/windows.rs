//! What opens over the game.

use pvz_commands::{Notice, count, explain::Role};
use pvz_core::{GameStatus, Outcome};
use ratatui::{
    layout::{Constraint, Rect},
    style::Style,
    widgets::{Clear, Widget},
};

use super::{Painter, row, wrap};
use crate::{app::Popup, bindings::Binding};

const POPUP_WIDTH: u16 = 80;
const END_WIDTH: u16 = 54;

impl Painter<'_> {
    fn window(&mut self, title: &str, over: Rect, width: u16, lines: usize) -> Rect {
        let height = (lines + 2).min(over.height.into()) as u16;
        let area = over.centered(Constraint::Length(width), Constraint::Length(height));
        Clear.render(area, self.buffer);
        self.frame(title, area)
    }

    /// Returns how far the text could really be scrolled.
    pub(super) fn popup(&mut self, popup: &Popup) -> usize {
        let lines: Vec<String> =
            popup.lines.iter().flat_map(|line| wrap(line, POPUP_WIDTH - 4)).collect();
        let area = self.window(popup.title, self.buffer.area, POPUP_WIDTH, lines.len());
        let overflow = lines.len().saturating_sub(area.height.into());
        let scroll = popup.scroll.min(overflow);
        for (line, index) in lines[scroll..].iter().zip(0..area.height) {
            self.write(row(area, index), area.x, line, Style::new());
        }
        let footer = if overflow > 0 {
            " ↑ ↓ scroll · any other key closes "
        } else {
            " any key closes "
        };
        self.write_centred(Rect { y: area.bottom(), height: 1, ..area }, footer, Style::new());
        scroll
    }

    pub(super) fn end_screen(&mut self, outcome: Outcome) {
        let (app, game) = (self.app, self.app.game());
        let (title, role) = match outcome {
            Outcome::PlayerWins => ("YOU WIN! The lawn is safe.", Role::Plant),
            Outcome::ZombiesWin => ("THE ZOMBIES WIN!", Role::Threat),
        };
        let mut lines = vec![
            format!("Score {} in {}", game.score(), count(game.cycle(), "cycle")),
            format!("{} {}, seed {}", game.rules().name(), game.level(), game.seed()),
        ];
        lines.extend(app.verdict.iter().cloned());
        lines.extend(
            app.controller.session().unranked_by().map(|help| Notice::Unranked(help).to_string()),
        );
        let area = self.window("Game over", self.layout.lawn, END_WIDTH, lines.len() + 4);
        let banner = self.theme.role(role).bold();
        self.buffer.set_style(row(area, 0), banner);
        self.write_centred(row(area, 0), title, banner);
        for (line, index) in lines.iter().zip(2..) {
            self.write_centred(row(area, index), line, Style::new());
        }
        let keys: Vec<&Binding> =
            "nusq".chars().filter_map(|key| app.bindings.iter().find(|it| it.key == key)).collect();
        let width: usize = keys.iter().map(|it| it.label.len() + 4).sum();
        self.key_bar(
            &keys,
            row(area, area.height - 1).centered_horizontally(Constraint::Length(width as u16)),
        );
    }
}
