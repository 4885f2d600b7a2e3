use std::io::{self, Write};

use pvz_commands::{Controller, MAX_LINE_BYTES};
use rustyline::{ColorMode, CompletionType, Config, error::ReadlineError, history::FileHistory};

use super::{assistant::Assistant, history::History};
use crate::{lines::Line, views::View};

pub type Editor = rustyline::Editor<Assistant, FileHistory>;

/// Edits and runs lines until the player leaves. The prompt stays after the game ends.
pub fn converse(controller: Controller, view: &dyn View, out: &mut impl Write) -> io::Result<()> {
    // Colour is "forced" so that the assistant always gets to mask what is echoed.
    let config =
        Config::builder().completion_type(CompletionType::List).color_mode(ColorMode::Forced);
    let config = config.max_history_size(1000).map_err(into_io)?.build();
    let mut editor = Editor::with_config(config).map_err(into_io)?;
    editor.set_helper(Some(Assistant { controller, paint: view.paint() }));
    out.flush()?;
    let mut history = History::open(&mut editor);
    let prompt = (view.prompt(), view.paint().strong(view.prompt()));
    loop {
        out.flush()?;
        let lines: Vec<Option<Line>> = match editor.readline(&prompt) {
            Ok(text) => split(&text).map(Some).collect(),
            Err(ReadlineError::Interrupted) => Vec::new(),
            Err(ReadlineError::Eof) => vec![None],
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                vec![Some(Line::Garbled(String::new()))]
            }
            Err(error) => return Err(into_io(error)),
        };
        for line in lines {
            if let Some(Line::Text(text)) = &line {
                history.add(&mut editor, text);
            }
            let Some(assistant) = editor.helper_mut() else { return Ok(()) };
            if !super::answer(line.as_ref(), &mut assistant.controller, view, out)? {
                return Ok(());
            }
        }
    }
}

/// A paste arrives as one text, whose last newline only ends its last line.
fn split(text: &str) -> impl Iterator<Item = Line> {
    let text = text.trim_start_matches('\u{feff}');
    text.strip_suffix('\n').unwrap_or(text).split('\n').map(|line| {
        match line.trim_end_matches('\r') {
            long if long.len() > MAX_LINE_BYTES => Line::TooLong,
            line => Line::Text(line.to_owned()),
        }
    })
}

fn into_io(error: ReadlineError) -> io::Error {
    match error {
        ReadlineError::Io(error) => error,
        other => io::Error::other(other),
    }
}
