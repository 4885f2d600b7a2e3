//! What opens over the game.

use pvz_commands::{
    Notice,
    explain::{self, Role},
};
use pvz_core::Kind;
use pvz_view::{Ending, Intent, Question};
use ratatui::{
    layout::{Constraint, Rect},
    style::Style,
    widgets::{Clear, Widget},
};

use super::{Painter, row, wrap};
use crate::{
    app::Popup,
    bindings::{Action, Binding},
};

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

    /// A choice that the game waits for. The kind that an answer names is described while it is selected.
    pub(super) fn question(&mut self, question: &Question) {
        let (width, plain) = (POPUP_WIDTH - 4, Style::new());
        let mut lines: Vec<(String, Style)> =
            wrap(&question.text, width).into_iter().map(|it| (it, plain.bold())).collect();
        let details = question.answers.iter().map(|answer| {
            let priced = |kind: &Kind| format!("{} Cost {}.", about(kind), kind.cost());
            answer.kind.map_or(Vec::new(), |kind| wrap(&priced(kind), width))
        });
        // The window keeps its size as the selection moves.
        let mut detail = details.clone().nth(question.selected).unwrap_or_default();
        detail.resize(details.map(|lines| lines.len()).max().unwrap_or(0), String::new());

        let top = self.layout.packets.bottom();
        let over = Rect { y: top, height: self.layout.keys.y - top, ..self.layout.header };
        let fixed = lines.len() + question.answers.len() + detail.len();
        let room = usize::from(over.height - 2).saturating_sub(fixed);
        lines.extend(facts(question, width, room).into_iter().map(|line| (line, plain)));

        let area = self.window(
            "Choose",
            over,
            POPUP_WIDTH,
            lines.len() + question.answers.len() + detail.len(),
        );
        for (index, answer) in question.answers.iter().enumerate() {
            let is_selected = index == question.selected;
            let line =
                format!("{} {} {} ", if is_selected { "▶" } else { " " }, index + 1, answer.label);
            self.buttons.push((row(area, lines.len() as u16), Action::Act(Intent::Select(index))));
            lines.push((
                line,
                if is_selected { self.theme.role(Role::Plant).bold() } else { plain },
            ));
        }
        lines.extend(detail.into_iter().map(|line| (line, plain)));
        for ((line, style), index) in lines.iter().zip(0..) {
            self.write(row(area, index), area.x, line, *style);
        }
    }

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
        let mut lines =
            Vec::from_iter(ending.stars.filter(|_| ending.is_win()).map(super::map::stars));
        let told = ending.cause.iter().chain(&ending.lines);
        lines.extend(told.chain([&title_line]).flat_map(|it| wrap(it, END_WIDTH - 4)));
        lines.extend(app.feedback.verdict.iter().cloned());
        lines.extend(session.unranked_by().map(|help| Notice::Unranked(help).to_string()));
        let area = self.window("Game over", self.layout.lawn, END_WIDTH, lines.len() + 4);
        let banner = self.theme.role(role).bold();
        self.buffer.set_style(row(area, 0), banner);
        self.write_centred(row(area, 0), title, banner);
        for (line, index) in lines.iter().zip(2..) {
            self.write_centred(row(area, index), line, Style::new());
        }
        let keys = app.end_keys();
        let keys: Vec<&Binding> = keys.iter().collect();
        let width: usize = keys.iter().map(|it| it.key_name().len() + it.label.len() + 3).sum();
        self.key_bar(
            &keys,
            row(area, area.height - 1).centered_horizontally(Constraint::Length(width as u16)),
        );
    }
}

fn about(kind: &Kind) -> String {
    format!("{kind}: it {}.", kind.about())
}

/// The kinds that a question concerns, each in whole sentences, in at most `room` lines. The last
/// is taken to be the worst, and is the last to be only named.
fn facts(question: &Question, width: u16, room: usize) -> Vec<String> {
    let advice = |kind: &&Kind| {
        let answers = explain::answers(kind).unwrap_or_default();
        wrap(&format!("{} {answers}", about(kind)), width)
    };
    let told = |named: usize| {
        let (named, described) = question.concerning.split_at(named);
        let names: Vec<&str> = named.iter().map(|kind| kind.name()).collect();
        let also = (!names.is_empty()).then(|| format!("Also coming: {}.", names.join(", ")));
        let also = also.into_iter().flat_map(|line| wrap(&line, width));
        Vec::from_iter(described.iter().rev().flat_map(advice).chain(also))
    };
    let fitting = (0..=question.concerning.len()).map(told).find(|lines| lines.len() <= room);
    let mut lines = fitting.unwrap_or_default();
    lines.extend((lines.len() < room).then(String::new));
    lines
}
