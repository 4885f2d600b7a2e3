//! The window that tells how the game ended.

use pvz_commands::{Notice, explain::Role};
use pvz_view::Ending;
use ratatui::{layout::Constraint, style::Style};

use super::{Painter, row, windows::POPUP_WIDTH, wrap};

/// A short ending leaves some of the lawn in view.
const NARROW: u16 = 54;
const MOST_NARROW_LINES: usize = 7;

impl Painter<'_> {
    pub(super) fn end_screen(&mut self, ending: &Ending) {
        let (app, session) = (self.app, self.app.seat.controller().session());
        let (title, role) = if ending.is_win() {
            ("YOU WIN! The lawn is safe.", Role::Plant)
        } else {
            ("THE ZOMBIES WIN!", Role::Threat)
        };
        let title_line = match &ending.share {
            None if ending.stars.is_some() => self.scene.title.join(", "),
            None => format!("{} {}", session.rule_set().name(), self.scene.title.join(", ")),
            Some(share) => format!("To share: {share}"),
        };
        let mut told =
            Vec::from_iter(ending.stars.filter(|_| ending.is_win()).map(super::map::stars));
        told.extend(ending.cause.iter().chain(&ending.lines).cloned().chain([title_line]));
        told.extend(app.feedback.verdict.iter().cloned());
        told.extend(session.unranked_by().map(|help| Notice::Unranked(help).to_string()));
        told.extend(ending.epilogue.into_iter().flat_map(|it| ["", it]).map(str::to_owned));
        let keys = app.end_keys();
        let keys_width =
            keys.iter().map(|it| (it.key_name().len() + it.label.len() + 3) as u16).sum();
        let narrow = NARROW.max(keys_width + 4);
        let wrapped = |width: u16| Vec::from_iter(told.iter().flat_map(|it| wrap(it, width - 4)));
        let is_short = wrapped(narrow).len() <= MOST_NARROW_LINES;
        let (width, over) = match is_short {
            true => (narrow, self.layout.lawn),
            false => (POPUP_WIDTH, self.layout.header.union(self.layout.keys)),
        };
        let mut lines = wrapped(width);
        lines.truncate(usize::from(over.height).saturating_sub(6));
        let area = self.window("Game over", over, width, lines.len() + 4);
        let banner = self.theme.role(role).bold();
        self.buffer.set_style(row(area, 0), banner);
        self.write_centred(row(area, 0), title, banner);
        for (line, index) in lines.iter().zip(2..) {
            self.write_centred(row(area, index), line, Style::new());
        }
        self.key_bar(
            &Vec::from_iter(&keys),
            row(area, area.height - 1).centered_horizontally(Constraint::Length(keys_width)),
        );
    }
}
