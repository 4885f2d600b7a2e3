//! Keys, clicks and pastes, the same from every terminal.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

/// Something that came from the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A key, pressed with neither Ctrl nor Alt.
    Key(Key),
    /// A character, typed with Ctrl.
    Control(char),
    /// Text that the terminal marked as pasted.
    Paste(String),
    /// The mouse, with its column and row.
    Mouse(Gesture, u16, u16),
    /// The screen must be drawn afresh: its size has changed, or the program was stopped.
    Redraw,
}

/// A key of the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Key {
    Char(char),
    Enter,
    Esc,
    Backspace,
    Tab,
    BackTab,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Gesture {
    Move,
    Click,
    RightClick,
    ScrollUp,
    ScrollDown,
}

impl Input {
    pub(crate) fn of(event: Event) -> Option<Self> {
        match event {
            Event::Key(key) if !key.is_release() => Self::of_key(key),
            Event::Paste(text) => Some(Self::Paste(text)),
            Event::Resize(..) => Some(Self::Redraw),
            Event::Mouse(mouse) => {
                let gesture = match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Gesture::Click,
                    MouseEventKind::Down(MouseButton::Right) => Gesture::RightClick,
                    MouseEventKind::ScrollUp => Gesture::ScrollUp,
                    MouseEventKind::ScrollDown => Gesture::ScrollDown,
                    _ => Gesture::Move,
                };
                Some(Self::Mouse(gesture, mouse.column, mouse.row))
            }
            _ => None,
        }
    }

    fn of_key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Self> {
        let held =
            (modifiers.contains(KeyModifiers::CONTROL), modifiers.contains(KeyModifiers::ALT));
        Some(Self::Key(match (code, held) {
            // This is how Windows reports a character that is typed with AltGr.
            (KeyCode::Char(typed), (true, true)) if cfg!(windows) => Key::Char(typed),
            (_, (_, true)) => return None,
            (KeyCode::Char('h'), (true, _)) | (KeyCode::Backspace, _) => Key::Backspace,
            (KeyCode::Char('j'), (true, _)) | (KeyCode::Enter, _) => Key::Enter,
            (KeyCode::Char(typed), (true, _)) => return Some(Self::Control(typed)),
            (KeyCode::Char(typed), _) => Key::Char(typed),
            (KeyCode::Esc, _) => Key::Esc,
            (KeyCode::Tab, _) => Key::Tab,
            (KeyCode::BackTab, _) => Key::BackTab,
            (KeyCode::Up, _) => Key::Up,
            (KeyCode::Down, _) => Key::Down,
            (KeyCode::Left, _) => Key::Left,
            (KeyCode::Right, _) => Key::Right,
            (KeyCode::Home, _) => Key::Home,
            (KeyCode::End, _) => Key::End,
            (KeyCode::PageUp, _) => Key::PageUp,
            (KeyCode::PageDown, _) => Key::PageDown,
            _ => return None,
        }))
    }
}

/// The lines of a paste, whether LF, CRLF or CR ends them. The last ending only ends its line.
///
/// ```
/// assert_eq!(pvz_terminal::pasted_lines("a\r\rb\r\nc\n"), ["a", "", "b", "c"]);
/// ```
pub fn pasted_lines(text: &str) -> Vec<String> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    text.strip_suffix('\n').unwrap_or(&text).split('\n').map(str::to_owned).collect()
}

/// Whether a burst of input is a paste that the terminal did not mark, and not keys that a slow
/// link or a held key brought at once. It is if it has only what text has, and holds a word or a
/// letter with numbers after it.
pub fn reads_as_text(burst: &[Input]) -> bool {
    let character = |input: &Input| match input {
        Input::Key(Key::Char(typed)) => Some(*typed),
        Input::Key(Key::Enter | Key::Tab) => Some(' '),
        _ => None,
    };
    let Some(text) = burst.iter().map(character).collect::<Option<Vec<char>>>() else {
        return false;
    };
    let is_word = |run: &[char]| run.iter().all(|it| it.is_alphabetic());
    let is_command = |run: &[char]| matches!(run, [name, ' ', col, ' ', row] if name.is_alphabetic() && col.is_numeric() && row.is_numeric());
    let mut letters = text.clone();
    letters.dedup();
    letters.windows(3).any(is_word) || text.windows(5).any(is_command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_and_commands_are_text_and_held_keys_are_not() {
        let is_text = |text: &str| {
            reads_as_text(&text.chars().map(|it| Input::Key(Key::Char(it))).collect::<Vec<_>>())
        };
        assert!(["add s 0 0", "a s 0 0", "c 3 1", "hello", "привет"].into_iter().all(is_text));
        assert!(!["uuuuu", "a      ", "c c c", "uurr", "25", "q"].into_iter().any(is_text));
    }

    #[test]
    fn ctrl_h_erases_and_alt_makes_no_key() {
        let read = |typed, held| Input::of(Event::Key(KeyEvent::new(KeyCode::Char(typed), held)));
        assert_eq!(read('h', KeyModifiers::CONTROL), Some(Input::Key(Key::Backspace)));
        assert_eq!(read(' ', KeyModifiers::ALT), None);
    }
}
