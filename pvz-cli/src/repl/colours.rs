//! The colours of the line being typed. Without colour, it is still underlined and dimmed, since
//! nothing else would tell a refused word or a suggestion from the rest.

use owo_colors::{OwoColorize, Style};
use pvz_commands::{
    Meaning, Prospect, TypedLine,
    explain::{Role, Tone},
};

use crate::views::Paint;

pub fn line(paint: Paint, line: &str, typed: &TypedLine) -> String {
    let (mut painted, mut end) = (String::new(), 0);
    for (span, meaning) in &typed.words {
        painted += &line[end..span.start];
        painted += &word(paint, &line[span.clone()], *meaning);
        end = span.end;
    }
    painted + &line[end..]
}

fn word(paint: Paint, word: &str, meaning: Meaning) -> String {
    let style = match (meaning, paint.has_color) {
        (Meaning::Kind(kind), _) => return paint.role(Role::of(kind), word),
        (Meaning::Command, true) => Style::new().blue().bold(),
        (Meaning::Tile, true) => Style::new().magenta(),
        (Meaning::Refused, true) => Style::new().red().underline(),
        (Meaning::Refused, false) => Style::new().underline(),
        _ => Style::new(),
    };
    word.style(style).to_string()
}

/// The first line of `advice` follows the typed text, and the others are the preview.
pub fn advice(paint: Paint, advice: &str, prospect: &Prospect) -> String {
    let tone = if matches!(prospect, Prospect::Refused(_)) { Tone::Bad } else { Tone::Plain };
    let mut lines = advice.split('\n');
    let ahead = lines.next().unwrap_or_default().dimmed().to_string();
    lines.fold(ahead, |painted, line| format!("{painted}\n{}", paint.tone(tone, line)))
}
