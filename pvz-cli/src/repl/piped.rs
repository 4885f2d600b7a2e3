use std::io::{self, Read, Write};

use pvz_commands::{Controller, MAX_LINE_BYTES};
use pvz_core::GameStatus;

use crate::{lines::Lines, utf16::AsUtf8, views::View};

/// Reads commands until the game or the input ends.
pub fn converse(
    mut controller: Controller,
    view: &dyn View,
    out: &mut impl Write,
) -> io::Result<()> {
    let input: Box<dyn Read> = if controller.session().rule_set().dialect().has_extras {
        Box::new(AsUtf8::new(io::stdin().lock()))
    } else {
        Box::new(io::stdin().lock())
    };
    let mut lines = Lines::new(input, MAX_LINE_BYTES);
    while controller.game().outcome().is_none() {
        out.write_all(view.prompt().as_bytes())?;
        // A program at the other end may wait for the prompt before it writes.
        if !lines.is_ready() {
            out.flush()?;
        }
        if !super::answer(lines.next()?.as_ref(), &mut controller, view, out)? {
            break;
        }
    }
    Ok(())
}
