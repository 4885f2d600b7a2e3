//! Running a line, and showing what came of it.

use std::io::{self, Write};

use pvz_bot::Coach;
use pvz_commands::{CommandError, Controller, Reply, Response, printable};

use crate::{
    lines::Line,
    views::{Source, View},
};

/// Runs a line, or `exit` at the end of input. Says whether to go on.
pub fn answer(
    line: Option<&Line>,
    controller: &mut Controller,
    view: &dyn View,
    out: &mut impl Write,
) -> io::Result<bool> {
    let (echoed, text) = match line {
        None => ("", Ok("exit")),
        Some(Line::Text(text)) => (&**text, Ok(&**text)),
        Some(Line::Garbled(text)) => (&**text, Err(CommandError::invalid_text())),
        Some(Line::TooLong) => ("...", Err(CommandError::line_too_long())),
    };
    out.write_all(view.echo(&printable(echoed)).as_bytes())?;
    match text {
        Ok(text) => run(text, controller, view, out),
        Err(error) => {
            let refusal = view.refusal(&Source::of(controller.session()), &error);
            out.write_all(refusal.as_bytes()).map(|()| true)
        }
    }
}

/// Runs the commands of a line until one is not carried out. One board shows all their moves, and
/// what else they say comes under it, where the board does not push it off the screen.
fn run(
    line: &str,
    controller: &mut Controller,
    view: &dyn View,
    out: &mut impl Write,
) -> io::Result<bool> {
    let (mut board, mut said, mut goes_on) = (None::<Response>, String::new(), true);
    let commands = controller.session().rule_set().commands_in(line);
    for command in &commands {
        let mut response = controller.run(command);
        match (&response.reply, &mut board) {
            (Ok(Reply::Board), Some(board)) => {
                board.events.append(&mut response.events);
                board.notices.append(&mut response.notices);
            }
            (Ok(Reply::Board | Reply::NewGame), _) => {
                response.notices.splice(0..0, board.into_iter().flat_map(|it| it.notices));
                board = Some(response);
            }
            (Ok(Reply::ReviewWanted), _) => review(controller, view, out)?,
            (reply, _) => {
                let source = Source::of(controller.session());
                let is_held_up = matches!(reply, Err(_) | Ok(Reply::Caution(_)));
                if is_held_up && commands.len() > 1 {
                    let stop = format!("Stopped at \"{}\".", printable(command.trim()));
                    said += &view.message(&source, &Reply::line(stop), &[]);
                }
                said += &view.response(&source, &response);
                goes_on = *reply != Ok(Reply::Exit);
                if is_held_up || !goes_on {
                    break;
                }
            }
        }
    }
    if let Some(board) = board {
        out.write_all(view.response(&Source::of(controller.session()), &board).as_bytes())?;
    }
    out.write_all(said.as_bytes()).map(|()| goes_on)
}

fn review(controller: &mut Controller, view: &dyn View, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Reviewing. Ctrl-C cancels.")?;
    out.flush()?;
    let found =
        pvz_terminal::cancellable(|is_cancelled| Coach::review(controller.session(), is_cancelled));
    let Some(mut review) = found else { return writeln!(out, " The review is cancelled.") };
    let offer = "\"review go\" goes on from there, as a hint.";
    review.lines.extend(review.moves_kept.map(|_| offer.to_owned()));
    let response = controller.give_review(review);
    out.write_all(view.response(&Source::of(controller.session()), &response).as_bytes())
}
