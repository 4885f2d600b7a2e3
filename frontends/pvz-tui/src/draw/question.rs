//! The window for a choice that the game waits for.

use pvz_commands::explain::{self, Role};
use pvz_core::Kind;
use pvz_view::{Intent, Question};
use ratatui::{layout::Rect, style::Style};

use super::{Painter, row, windows::POPUP_WIDTH, wrap};
use crate::bindings::Action;

impl Painter<'_> {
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
