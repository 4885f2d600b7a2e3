//! The line that `:` opens. A `;` or a paste can put several commands in it.

use pvz_commands::{MAX_LINE_BYTES, explain::Tone, printable};
use pvz_terminal::{Key, pasted_lines};

use crate::app::App;

const MAX_PASTE_BYTES: usize = 64 << 10;

pub fn edit(app: &mut App, mut line: String, key: Key) {
    match key {
        Key::Enter => return run(app, &line),
        Key::Esc => return,
        Key::Backspace if line.pop().is_none() => return,
        Key::Char(typed) if line.len() <= MAX_LINE_BYTES => {
            line.push_str(&printable(typed.encode_utf8(&mut [0; 4])));
        }
        Key::Tab => match app.seat.controller().complete(&line) {
            (start, words) if words.len() == 1 => {
                line.replace_range(start.., &format!("{} ", words[0]))
            }
            (_, words) => app.say(words.join("  "), Tone::Plain),
        },
        _ => {}
    }
    app.line = Some(line);
}

pub fn clear(app: &mut App) {
    if let Some(line) = &mut app.line {
        line.clear();
    }
}

pub fn paste(app: &mut App, text: &str) {
    let Some(line) = &mut app.line else { return };
    if line.len() + text.len() > MAX_PASTE_BYTES {
        let why = format!("That paste is over the limit of {} KiB.", MAX_PASTE_BYTES >> 10);
        return app.say(why, Tone::Bad);
    }
    let lines = pasted_lines(text);
    line.push_str(&lines.iter().map(|it| printable(it)).collect::<Vec<_>>().join("\n"));
}

/// Stops at a refusal, which the next line would hide.
fn run(app: &mut App, lines: &str) {
    let rule_set = app.seat.controller().session().rule_set().clone();
    for line in lines.split('\n').flat_map(|line| rule_set.commands_in(line)) {
        if !app.submit(|controller| controller.run(line)) || app.has_quit {
            return;
        }
    }
}
