use std::io::{self, Write};

use encoding_rs::UTF_8;
use pvz_commands::{Controller, MAX_LINE_BYTES};
use pvz_core::GameStatus;

use crate::{lines::Lines, views::View};

/// Reads commands until the game or the input ends.
pub fn converse(
    mut controller: Controller,
    view: &dyn View,
    out: &mut impl Write,
) -> io::Result<()> {
    let decoder = if controller.session().rule_set().dialect().is_course_edition {
        UTF_8.new_decoder_with_bom_removal()
    } else {
        UTF_8.new_decoder()
    };
    let mut lines = Lines::new(io::stdin().lock(), decoder, MAX_LINE_BYTES);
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
