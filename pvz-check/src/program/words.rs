use crate::Error;

/// Splits a command line at white space, minding both kinds of quote.
///
/// Unlike a shell, it has no comments and keeps a backslash, so that `C:\tp1\bin` is a path. Outside
/// Windows, one before a quote or a space is still an escape.
pub(crate) fn split(line: &str) -> Result<(String, Vec<String>), Error> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut letters = line.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_escapable = |next: &char| match quote {
            None => matches!(next, '"' | '\'' | ' '),
            Some(open) => open == '"' && *next == '"',
        };
        let escaped = letters.next_if(|it| letter == '\\' && !cfg!(windows) && is_escapable(it));
        match (escaped, quote) {
            (Some(escaped), _) => word.get_or_insert_default().push(escaped),
            (_, Some(open)) if letter == open => quote = None,
            (_, None) if matches!(letter, '"' | '\'') => {
                word.get_or_insert_default();
                quote = Some(letter);
            }
            (_, None) if letter.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(letter),
        }
    }
    words.extend(word);
    if quote.is_some() || words.first().is_none_or(String::is_empty) {
        let why = format!("the program {line:?} is empty or has an unclosed quote");
        return Err(Error::Malformed(why));
    }
    Ok((words.remove(0), words))
}

#[cfg(test)]
mod tests {
    use super::split;

    #[track_caller]
    fn check(line: &str, expected: &[&str]) {
        let (program, args) = split(line).unwrap();
        assert_eq!([vec![program], args].concat(), expected);
    }

    #[test]
    fn backslashes_and_hashes_are_letters() {
        check(r"java -cp C:\tp1\bin;\\host\lib", &["java", "-cp", r"C:\tp1\bin;\\host\lib"]);
        check(r#""C:\Program Files\java" 'D:\x\'"#, &[r"C:\Program Files\java", r"D:\x\"]);
        check("game #1 a#b", &["game", "#1", "a#b"]);
    }

    #[test]
    fn quotes_join_words_and_must_close() {
        check(r#" a "b 'c'"d '' "#, &["a", "b 'c'd", ""]);
        assert!(["", " ", "''", "a 'b"].iter().all(|line| split(line).is_err()));
    }

    #[test]
    #[cfg(unix)]
    fn a_space_or_a_quote_can_be_escaped() {
        check(r#"my\ game it\'s "a \"b\"""#, &["my game", "it's", "a \"b\""]);
    }
}
