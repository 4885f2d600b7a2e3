//! Keyboards that have no Latin letters.

/// For each layout, what it types, and what the same keys type on a US keyboard.
const LAYOUTS: &[(&str, &str)] = &[
    ("йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."),
    // Where Ukrainian and Belarusian differ from Russian.
    ("іїєў", "s]'o"),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    ("קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm"),
];

/// What the key that typed `letter` types on a US keyboard, so that keys work under a Cyrillic,
/// Greek or Hebrew layout. Any other character stays as it is.
///
/// ```
/// assert_eq!(['й', 'Ь', 'Ж', 'q'].map(pvz_terminal::on_latin_layout), ['q', 'M', ':', 'q']);
/// ```
pub fn on_latin_layout(letter: char) -> char {
    let small = letter.to_lowercase().next().unwrap_or(letter);
    let mut keys = LAYOUTS.iter().flat_map(|(own, latin)| own.chars().zip(latin.chars()));
    match keys.find(|(own, _)| *own == small) {
        None => letter,
        Some((_, latin)) if small == letter => latin,
        Some((_, ';')) => ':',
        Some((_, latin)) => latin.to_ascii_uppercase(),
    }
}
