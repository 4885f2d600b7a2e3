//! The keys that mean more here than they do to the line editor.
//!
//! A key's handler cannot reach the game, or set the line with the cursor at its end. So it notes a
//! request, and has the editor complete or accept the line, where the request is then met.

use std::sync::{Arc, Mutex, PoisonError};

use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Earlier,
    Later,
    /// Draw the board again, and go on with the cursor here.
    Redraw(usize),
    /// Drop the line. The editor's own Ctrl-C would leave the preview on the screen.
    Cancel,
}

#[derive(Clone, Default)]
pub struct Keys(Arc<Mutex<Option<Request>>>);

impl Keys {
    /// What the last key asked for.
    pub fn request(&self) -> Option<Request> {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ConditionalEventHandler for Keys {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, line: &EventContext) -> Option<Cmd> {
        let is_one_line = !line.line().contains('\n');
        let (request, command) = match *event.get(0)? {
            KeyEvent(KeyCode::Up, Modifiers::NONE)
            | KeyEvent(KeyCode::Char('P'), Modifiers::CTRL)
                if is_one_line =>
            {
                (Some(Request::Earlier), Some(Cmd::Complete))
            }
            KeyEvent(KeyCode::Down, Modifiers::NONE)
            | KeyEvent(KeyCode::Char('N'), Modifiers::CTRL)
                if is_one_line =>
            {
                (Some(Request::Later), Some(Cmd::Complete))
            }
            KeyEvent(KeyCode::Char('L'), Modifiers::CTRL) => {
                (Some(Request::Redraw(line.pos())), Some(Cmd::AcceptLine))
            }
            KeyEvent(KeyCode::Char('C'), Modifiers::CTRL) => {
                (Some(Request::Cancel), Some(Cmd::AcceptLine))
            }
            // The editor's own Ctrl-Z would take the terminal back before the program had stopped.
            KeyEvent(KeyCode::Char('Z'), Modifiers::CTRL) => {
                pvz_terminal::suspend();
                (None, Some(Cmd::Repaint))
            }
            _ => (None, None),
        };
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = request;
        command
    }
}
