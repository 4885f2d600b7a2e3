use std::borrow::Cow;

/// The longest line that is run as a command.
pub const MAX_LINE_BYTES: usize = 4096;

/// The text in a file: UTF-8, or UTF-16 after a byte order mark. The flag says whether some bytes
/// were no text, and have become U+FFFD.
///
/// ```
/// assert_eq!(pvz_commands::decode(b"\xff\xfeo\0k\0"), ("ok".into(), false));
/// assert_eq!(pvz_commands::decode(b"caf\xe9"), ("caf\u{fffd}".into(), true));
/// ```
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    (text, is_garbled)
}

/// Makes untrusted text safe to show: a tab becomes a space, and other characters that would
/// steer a terminal are spelled out.
///
/// ```
/// assert_eq!(pvz_commands::printable("a\tb\x1b[2J"), r"a b\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let steers = |c: char| c.is_control() || reorders(c);
    if !text.contains(steers) {
        return text.into();
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => safe.push(' '),
            _ if steers(c) => safe.extend(c.escape_unicode()),
            _ => safe.push(c),
        }
    }
    safe.into()
}

/// A number with a noun whose plural takes an "s".
///
/// ```
/// assert_eq!([1, 2].map(|n| pvz_commands::count(n, "cycle")), ["1 cycle", "2 cycles"]);
/// ```
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(0);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The start of a text that may be long, in quotes.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("\"{}...\"", &text[..cut]),
        None => format!("\"{text}\""),
    }
}

/// Joins words as "a, b and c".
pub(crate) fn listed(words: impl IntoIterator<Item = impl AsRef<str>>, last: &str) -> String {
    let words: Vec<String> = words.into_iter().map(|word| word.as_ref().to_owned()).collect();
    match &words[..] {
        [most @ .., end] if !most.is_empty() => format!("{} {last} {end}", most.join(", ")),
        _ => words.concat(),
    }
}

/// The known word that `typed` is most likely a slip for.
pub fn closest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let (typed, length) = (typed.to_lowercase(), typed.chars().count());
    let distance = |word: &str| {
        let (word, most) = (word.to_lowercase(), word.len().div_ceil(4).min(2));
        let overlaps = typed.len() >= 3 && (word.starts_with(&typed) || typed.starts_with(&word));
        let may_be_near = overlaps || word.chars().count().abs_diff(length) <= most;
        let edits = may_be_near.then(|| strsim::osa_distance(&typed, &word))?;
        (edits <= most || overlaps).then_some(edits)
    };
    let near = known.filter_map(|word| Some((distance(word)?, word)));
    near.min_by_key(|(edits, _)| *edits).map(|(_, word)| word)
}

/// Up to three of many known words that are like `typed` or hold it, the likeliest first.
pub(crate) fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    // The comparison takes time by the square of the length.
    let typed: String = typed.to_lowercase().chars().take(40).collect();
    let likeness = |word: &str| {
        let holds_it = typed.len() >= 3 && word.contains(&typed);
        strsim::jaro_winkler(&typed, word).max(if holds_it { 0.9 } else { 0.0 })
    };
    let mut near =
        Vec::from_iter(known.map(|word| (likeness(word), word)).filter(|it| it.0 > 0.75));
    near.sort_by(|one, other| other.0.total_cmp(&one.0));
    near.into_iter().take(3).map(|(_, word)| word).collect()
}
