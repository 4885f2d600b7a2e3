use std::io::{self, Write};

use pvz_commands::{Controller, MAX_LINE_BYTES};
use pvz_terminal::{Terminal, TerminalMode, pasted_lines};
use rustyline::{ColorMode, CompletionType, Config, Event, EventHandler, error::ReadlineError};

use super::{
    assistant::{Assistant, Editor},
    history::History,
    keys::Request,
    recall::Recall,
};
use crate::{
    lines::Line,
    views::{Source, View},
};

const MAX_HISTORY: usize = 1000;

/// Edits and runs lines until the player leaves. The prompt stays after the game ends.
pub fn converse(
    mut controller: Controller,
    view: &dyn View,
    is_quiet: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let _terminal = Terminal::take(TerminalMode::Lines)?;
    controller.ask_before_help();
    controller.defer_reviews();
    let mut editor = editor(Assistant::new(controller, view.paint(), view.prompt(), is_quiet))?;
    out.flush()?;
    let mut history = History::open(&mut editor);
    loop {
        out.flush()?;
        let lines: Vec<Option<Line>> = match read(&mut editor, view, out) {
            Ok(text) => pasted_lines(&text).into_iter().map(bounded).map(Some).collect(),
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
            if !super::answer(line.as_ref(), &mut assistant(&mut editor).controller, view, out)? {
                return Ok(());
            }
        }
    }
}

fn editor(assistant: Assistant) -> io::Result<Editor> {
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        // So that the assistant always gets to mask what is echoed.
        .color_mode(ColorMode::Forced)
        .max_history_size(MAX_HISTORY);
    let mut editor = Editor::with_config(config.map_err(into_io)?.build()).map_err(into_io)?;
    editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(assistant.keys.clone())));
    editor.set_helper(Some(assistant));
    Ok(editor)
}

fn assistant(editor: &mut Editor) -> &mut Assistant {
    editor.helper_mut().expect("an editor is made with its assistant")
}

/// Reads a line, across any number of redraws.
fn read(editor: &mut Editor, view: &dyn View, out: &mut impl Write) -> rustyline::Result<String> {
    let recall = Recall::new(editor.history().iter());
    assistant(editor).begin_line(recall);
    let prompt = (view.prompt(), view.paint().strong(view.prompt()));
    let mut line = editor.readline(&prompt)?;
    loop {
        match assistant(editor).keys.request() {
            Some(Request::Redraw(cursor)) => {
                editor.clear_screen()?;
                let source = Source::of(assistant(editor).controller.session());
                out.write_all(view.turn(&source, &[], &[]).as_bytes())?;
                out.flush()?;
                line = editor.readline_with_initial(&prompt, line.split_at(cursor))?;
            }
            Some(Request::Cancel) => return Err(ReadlineError::Interrupted),
            _ => return Ok(line),
        }
    }
}

fn bounded(line: String) -> Line {
    if line.len() > MAX_LINE_BYTES { Line::TooLong } else { Line::Text(line) }
}

fn into_io(error: ReadlineError) -> io::Error {
    match error {
        ReadlineError::Io(error) => error,
        other => io::Error::other(other),
    }
}
