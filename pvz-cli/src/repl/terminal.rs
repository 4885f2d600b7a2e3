use std::io::{self, Write};

use pvz_commands::{Controller, MAX_LINE_BYTES};
use pvz_terminal::{Terminal, TerminalMode, pasted_lines};
use rustyline::{
    Cmd, ColorMode, CompletionType, ConditionalEventHandler, Config, Event, EventContext,
    EventHandler, KeyEvent, RepeatCount, error::ReadlineError,
};

use super::{
    assistant::{Assistant, Editor},
    history::History,
};
use crate::{lines::Line, views::View};

/// Edits and runs lines until the player leaves. The prompt stays after the game ends.
pub fn converse(
    mut controller: Controller,
    view: &dyn View,
    out: &mut impl Write,
) -> io::Result<()> {
    let _terminal = Terminal::take(TerminalMode::Lines)?;
    controller.ask_before_help();
    controller.defer_reviews();
    // Colour is "forced" so that the assistant always gets to mask what is echoed.
    let config =
        Config::builder().completion_type(CompletionType::List).color_mode(ColorMode::Forced);
    let config = config.max_history_size(1000).map_err(into_io)?.build();
    let mut editor = Editor::with_config(config).map_err(into_io)?;
    editor.set_helper(Some(Assistant { controller, paint: view.paint(), prompt: view.prompt() }));
    editor.bind_sequence(KeyEvent::ctrl('Z'), EventHandler::Conditional(Box::new(Suspend)));
    out.flush()?;
    let mut history = History::open(&mut editor);
    let prompt = (view.prompt(), view.paint().strong(view.prompt()));
    loop {
        out.flush()?;
        let lines: Vec<Option<Line>> = match editor.readline(&prompt) {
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
            let Some(assistant) = editor.helper_mut() else { return Ok(()) };
            if !super::answer(line.as_ref(), &mut assistant.controller, view, out)? {
                return Ok(());
            }
        }
    }
}

fn bounded(line: String) -> Line {
    if line.len() > MAX_LINE_BYTES { Line::TooLong } else { Line::Text(line) }
}

/// rustyline's own Ctrl-Z would take the terminal back before the program had stopped.
struct Suspend;

impl ConditionalEventHandler for Suspend {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext<'_>) -> Option<Cmd> {
        pvz_terminal::suspend();
        Some(Cmd::Repaint)
    }
}

fn into_io(error: ReadlineError) -> io::Error {
    match error {
        ReadlineError::Io(error) => error,
        other => io::Error::other(other),
    }
}
