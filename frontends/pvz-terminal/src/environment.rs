//! What the environment says of the terminal.

use std::env;

fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

/// Whether the terminal takes no escape sequences.
pub fn is_dumb() -> bool {
    variable("TERM").is_some_and(|term| term == "dumb")
}

/// Whether rustyline edits lines on this terminal, which it does not tell.
#[cfg(unix)]
pub(crate) fn has_line_editor() -> bool {
    variable("TERM")
        .is_none_or(|term| !["dumb", "cons25", "emacs"].contains(&&*term.to_lowercase()))
}

/// Whether `NO_COLOR`, `CLICOLOR=0` or `TERM=dumb` asks for no colour.
pub fn declines_color() -> bool {
    variable("NO_COLOR").is_some() || variable("CLICOLOR").is_some_and(|it| it == "0") || is_dumb()
}

/// Whether the locale is one of UTF-8. Where none is set, as on Windows, it is taken to be.
pub fn speaks_utf8() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    locale.is_none_or(|locale| locale.to_lowercase().replace('-', "").contains("utf8"))
}
