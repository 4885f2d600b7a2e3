use pvz_terminal::{Key, on_latin_layout};

/// The small letter that a key stands for, whatever the layout and Caps Lock.
pub fn letter(key: Key) -> Option<char> {
    symbol(key).map(|typed| typed.to_ascii_lowercase())
}

pub fn symbol(key: Key) -> Option<char> {
    match key {
        Key::Tab => Some('\t'),
        Key::Enter => Some('\n'),
        Key::Char(typed) => Some(on_latin_layout(typed)),
        _ => None,
    }
}
