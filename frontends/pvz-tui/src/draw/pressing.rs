//! What the player must know now, in the few lines under the lawn.

use pvz_commands::explain::Tone;
use pvz_core::GameStatus;
use ratatui::{layout::Rect, style::Style};

use super::{Painter, styled, wrap};

const WHOLE: usize = usize::MAX;

#[derive(Clone, Copy)]
enum TextPart {
    Warning,
    /// How the turn would end, with the move that the player has aimed.
    Outcome,
    /// How it would end with a move that is not aimed, or without the one that is.
    OtherOutcome,
    About,
    Notes,
    Advice,
    Timeline,
    /// Room that is kept for the log.
    News,
}

impl Painter<'_> {
    pub(super) fn pressing_lines(&self, area: Rect, has_news: bool) -> Vec<(String, Style)> {
        let mut texts = self.texts(area.width);
        let (mut shares, mut room) = (texts.each_ref().map(|_| 0), usize::from(area.height));
        // An answer to the player is never cut.
        if self.is_answering() {
            shares[TextPart::Advice as usize] = texts[TextPart::Advice as usize].len();
            room = room.saturating_sub(shares[TextPart::Advice as usize]);
        }
        for &(part, most) in self.claims() {
            let length = if matches!(part, TextPart::News) {
                has_news.into()
            } else {
                texts[part as usize].len()
            };
            let more = length.min(most).saturating_sub(shares[part as usize]);
            // A second opinion is not worth having in part.
            let more = if matches!(part, TextPart::OtherOutcome) && more > room {
                0
            } else {
                more.min(room)
            };
            shares[part as usize] += more;
            room -= more;
        }
        for (index, (lines, share)) in texts.iter_mut().zip(shares).enumerate() {
            let is_in_info = [TextPart::About as usize, TextPart::Notes as usize].contains(&index);
            cut(lines, share, area.width, if is_in_info { "... (i shows all)" } else { "..." });
        }
        texts.concat()
    }

    /// Who gets the lines, in order, and how many each may then have.
    fn claims(&self) -> &'static [(TextPart, usize)] {
        use TextPart::*;
        if !self.scene.has_turns {
            &[
                (Warning, WHOLE),
                (Timeline, 1),
                (About, 1),
                (Outcome, WHOLE),
                (Notes, WHOLE),
                (About, WHOLE),
            ]
        } else if self.is_opening() {
            &[
                (Outcome, 1),
                (About, 1),
                (Notes, 1),
                (About, 2),
                (Advice, 1),
                (Timeline, 1),
                (Warning, 1),
                (Outcome, WHOLE),
                (About, WHOLE),
                (Notes, WHOLE),
                (Advice, WHOLE),
                (OtherOutcome, WHOLE),
            ]
        } else {
            &[
                (Timeline, 1),
                (Outcome, 1),
                (Warning, 1),
                (Advice, 1),
                (Outcome, 2),
                (News, 1),
                (Notes, 1),
                (Outcome, WHOLE),
                (Advice, WHOLE),
                (Notes, WHOLE),
                (OtherOutcome, WHOLE),
                (About, WHOLE),
            ]
        }
    }

    /// The lines of each part.
    fn texts(&self, width: u16) -> [Vec<(String, Style)>; 8] {
        let (scene, seat, (advice, tone)) = (self.scene, &self.app.seat, self.app.advice());
        let (plain, good) = (Style::new(), self.theme.tone(Tone::Good).bold());
        let lines =
            |text: Option<&str>, style| text.map_or(Vec::new(), |it| styled(it, width, style));
        let is_on = scene.ending.is_none();
        let notes =
            scene.pressing_notes().map(|it| it.text.clone()).reduce(|all, it| all + " " + &it);
        let is_first = seat.game().cycle() == 0 && self.app.feedback.latest().is_none();

        let preview = lines(scene.preview.as_deref(), self.theme.tone(scene.preview_tone));
        let aim = seat.aim().map_or(Vec::new(), |aim| {
            let tone = aim.scene.as_ref().map_or(Tone::Plain, |it| it.preview_tone);
            styled(&aim.sentence, width, self.theme.tone(tone))
        });
        let is_aimed = !aim.is_empty() && (seat.has_aimed() || preview.is_empty());
        let (outcome, other) = if is_aimed { (aim, preview) } else { (preview, aim) };
        [
            lines(scene.warning.as_deref(), self.theme.tone(Tone::Bad).bold()),
            outcome,
            other,
            lines(scene.about.as_deref().filter(|_| is_first), good),
            lines(notes.as_deref().filter(|_| is_on), good),
            lines(Some(&*advice).filter(|it| !it.is_empty()), self.theme.tone(tone).bold()),
            lines(scene.timeline(width.into()).as_deref().filter(|_| is_on), plain),
            Vec::new(),
        ]
    }

    /// Whether the player is reading what the battle is about, and not aiming.
    fn is_opening(&self) -> bool {
        self.scene.turn == Some(1) && !self.app.seat.has_aimed()
    }

    fn is_answering(&self) -> bool {
        let (app, seat) = (self.app, &self.app.seat);
        !self.scene.has_turns
            || app.feedback.latest().is_some()
            || seat.hint().is_some()
            || seat.question().is_some()
    }
}

/// Keeps at most `kept` lines, and ends them with `mark` if there were more.
pub(super) fn cut(lines: &mut Vec<(String, Style)>, kept: usize, width: u16, mark: &str) {
    if lines.len() > kept {
        lines.truncate(kept);
        if let Some((last, _)) = lines.last_mut() {
            *last = wrap(last, width - mark.len() as u16).swap_remove(0) + mark;
        }
    }
}
