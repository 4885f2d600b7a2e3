//! Fitting words into the lines of the compact view.

use pvz_commands::explain::Sentence;

use super::{Paint, compact_board::Painted};

pub const WIDTH: usize = 80;
/// The lines above the prompt, which has one more under it.
pub const HEIGHT: usize = 22;

/// Something that can be told in more lines or fewer. It starts with none.
pub struct Part<'a> {
    /// Gives at most so many lines.
    tell: Box<dyn Fn(usize) -> Vec<String> + 'a>,
    pub lines: Vec<String>,
}

impl<'a> Part<'a> {
    pub fn new(tell: impl Fn(usize) -> Vec<String> + 'a) -> Self {
        Self { tell: Box::new(tell), lines: Vec::new() }
    }

    /// A text that ends with `mark` if it is cut short.
    pub fn of_text(
        text: Option<String>,
        mark: &'a str,
        paint: impl Fn(&str) -> String + 'a,
    ) -> Self {
        Self::new(move |most| {
            let mut lines = text.as_deref().map_or(Vec::new(), wrap);
            if lines.len() > most {
                lines.truncate(most);
                if let Some(last) = lines.last_mut() {
                    *last = wrap_within(last, WIDTH - mark.len(), "").swap_remove(0) + mark;
                }
            }
            lines.iter().map(|line| paint(line)).collect()
        })
    }

    /// Lets it have up to `most` lines, out of the `room` that is left.
    pub fn grow(&mut self, most: usize, room: &mut usize) {
        *room += self.lines.len();
        self.lines = (self.tell)(most.min(*room));
        *room -= self.lines.len();
    }
}

pub fn wrap(text: &str) -> Vec<String> {
    wrap_within(text, WIDTH, "  ")
}

pub fn wrap_within(text: &str, width: usize, indent: &str) -> Vec<String> {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options.subsequent_indent(indent)).into_iter().map(String::from).collect()
}

/// Fills lines with parts, two spaces apart.
pub fn flow(parts: impl IntoIterator<Item = Painted>) -> Vec<String> {
    let mut lines: Vec<Painted> = Vec::new();
    for part in parts {
        match lines.pop_if(|last| last.width + 2 + part.width <= WIDTH) {
            Some(last) => lines.push(last.then("  ", &part)),
            None => lines.push(part),
        }
    }
    lines.into_iter().map(|line| line.text).collect()
}

/// As [`flow`], in at most `most` lines that end with `mark` if any part is left out.
pub fn flow_within(parts: &[Painted], most: usize, mark: &str) -> Vec<String> {
    let first = |kept: usize| {
        let mark = (kept < parts.len()).then(|| Painted::new(mark, str::to_owned));
        flow(parts[..kept].iter().cloned().chain(mark))
    };
    (0..=parts.len()).rev().map(first).find(|lines| lines.len() <= most).unwrap_or_default()
}

/// Sentences in their colours, as many to a line as fit.
pub fn told(sentences: &[Sentence], paint: Paint) -> Vec<String> {
    flow(sentences.iter().flat_map(|sentence| {
        let painted = move |line: String| Painted::new(&line, |it| paint.tone(sentence.tone, it));
        wrap(&sentence.text).into_iter().map(painted)
    }))
}
