//! The window for a choice that the game waits for.

use pvz_commands::explain::{self, Role, Tone};
use pvz_core::{GameStatus, Kind};
use pvz_view::{Answer, Intent, Question, prose};
use ratatui::{layout::Rect, style::Style};

use super::{Painter, row, styled, windows::POPUP_WIDTH, wrap};
use crate::bindings::Action;

const WIDTH: u16 = POPUP_WIDTH - 4;
/// What an answer brings is set in by this much.
const INDENT: usize = 4;

type Lines = Vec<(String, Style)>;

impl Painter<'_> {
    /// What does not fit is left out, the least needed first.
    pub(super) fn question(&mut self, question: &Question) {
        let top = self.layout.packets.bottom();
        let over = Rect { y: top, height: self.layout.keys.y - top, ..self.layout.header };
        let ((advice, tone), bold) = (self.app.advice(), Style::new().bold());
        let asked = styled(&question.text, WIDTH, bold);
        let advice = styled(&advice, WIDTH, self.theme.tone(tone).bold());
        let rank = prose::rank::paragraph(self.scene);
        let rank = rank.map_or(Vec::new(), |it| styled(&it, WIDTH, self.theme.tone(Tone::Bad)));
        let needed = asked.len() + rank.len() + advice.len();
        let mut room = usize::from(over.height - 2).saturating_sub(needed);

        let answers = self.answers(question, room);
        room = room.saturating_sub(answers.iter().map(Vec::len).sum());
        let mut fitted = |lines: &dyn Fn(usize) -> Lines| {
            let lines = Some(lines(room)).filter(|it| it.len() <= room).unwrap_or_default();
            room -= lines.len();
            lines
        };
        let facts = fitted(&|room| facts(question, room));
        let notes = fitted(&|_| self.standing());
        let legend = fitted(&|_| self.legend());
        let news = fitted(&|_| self.news());
        let [above, below] = [(); 2].map(|()| fitted(&|_| vec![Default::default()]));

        let head = [news, asked, notes, facts, above].concat();
        let lines = [head.clone(), answers.concat(), legend, below, rank, advice].concat();
        let area = self.window("Choose", over, POPUP_WIDTH, lines.len());
        for ((line, style), index) in lines.iter().zip(0..) {
            self.write(row(area, index), area.x, line, *style);
        }
        let mut y = area.y + head.len() as u16;
        for (index, answer) in answers.iter().enumerate() {
            let button = Rect { y, height: answer.len() as u16, ..area };
            self.buttons.push((button.intersection(area), Action::Act(Intent::Select(index))));
            y = button.bottom();
        }
    }

    /// The lines of each answer. If they do not all fit in `room`, only the selected one is told in full.
    fn answers(&self, question: &Question, room: usize) -> Vec<Lines> {
        let told = |index: usize, answer: &Answer| {
            let (pointer, style) = if index == question.selected {
                ('▶', self.theme.role(Role::Plant).bold())
            } else {
                (' ', Style::new().bold())
            };
            let details =
                details(answer).into_iter().map(|it| (" ".repeat(INDENT) + &it, Style::new()));
            [(format!("{pointer} {} {} ", index + 1, answer.label), style)]
                .into_iter()
                .chain(details)
                .collect()
        };
        let mut answers: Vec<Lines> =
            question.answers.iter().enumerate().map(|(index, it)| told(index, it)).collect();
        let for_facts = facts(question, room).len();
        if answers.iter().map(Vec::len).sum::<usize>() + for_facts > room {
            // The window keeps its size as the selection moves.
            let most = answers.iter().map(Vec::len).max().unwrap_or(1);
            for (index, lines) in answers.iter_mut().enumerate() {
                lines.resize(if index == question.selected { most } else { 1 }, Default::default());
            }
        }
        answers
    }

    /// The notes, the guards and the perks.
    fn standing(&self) -> Lines {
        let notes = self.scene.notes.iter().map(|note| note.text.clone());
        let held =
            self.scene.guarded_rows().into_iter().chain(explain::perks_held(&self.scene.perks));
        let text = notes.chain(held).reduce(|text, next| text + " " + &next);
        text.map_or(Vec::new(), |text| styled(&text, WIDTH, Style::new()))
    }

    fn legend(&self) -> Lines {
        let legend = self.scene.decision.as_ref().and_then(|it| explain::offers_legend(&it.offers));
        legend.map_or(Vec::new(), |text| styled(&text, WIDTH, Style::new().dim()))
    }

    /// What has just happened, since the window covers the log.
    fn news(&self) -> Lines {
        let (now, latest) = (self.app.seat.game().cycle(), self.app.feedback.log.entries().next());
        let mut story =
            latest.filter(|it| it.cycle == now).map_or(Vec::new(), |it| it.story.clone());
        explain::abridge(&mut story, 1);
        story.iter().flat_map(|it| styled(&it.text, WIDTH, self.theme.tone(Tone::Good))).collect()
    }
}

fn details(answer: &Answer) -> Vec<String> {
    let width = WIDTH - INDENT as u16;
    match (&answer.offer, answer.kind) {
        (Some(offer), _) => {
            explain::offer_card(offer, width.into(), |text, width| wrap(text, width as u16))
        }
        (None, Some(kind)) => wrap(&format!("Cost {}. It {}.", kind.cost(), kind.about()), width),
        (None, None) => Vec::new(),
    }
}

/// The kinds that a question concerns, each in whole sentences, in at most `room` lines. The last
/// is taken to be the worst, and is the last to be only named.
fn facts(question: &Question, room: usize) -> Lines {
    let advice = |kind: &&Kind| {
        let answers = explain::answers(kind).unwrap_or_default();
        styled(&format!("{kind}: it {}. {answers}", kind.about()), WIDTH, Style::new())
    };
    let told = |named: usize| {
        let (named, described) = question.concerning.split_at(named);
        let names: Vec<&str> = named.iter().map(|kind| kind.name()).collect();
        let also = (!names.is_empty()).then(|| format!("Also coming: {}.", names.join(", ")));
        let also = also.into_iter().flat_map(|line| styled(&line, WIDTH, Style::new()));
        Vec::from_iter(described.iter().rev().flat_map(advice).chain(also))
    };
    (0..=question.concerning.len()).map(told).find(|lines| lines.len() <= room).unwrap_or_default()
}
