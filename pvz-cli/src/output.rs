use std::{
    fmt::Display,
    io::{self, BufWriter, IsTerminal, Write},
};

use clap::ValueEnum;
use pvz_commands::{CommandError, printable};

use crate::failure::Failure;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum ColorChoice {
    /// On a terminal, unless NO_COLOR or CLICOLOR=0 is set
    #[default]
    Auto,
    Always,
    Never,
}

impl ColorChoice {
    pub fn is_on(self, is_interactive: bool) -> bool {
        self == Self::Always
            || (self == Self::Auto && is_interactive && !pvz_terminal::declines_color())
    }
}

/// Whether a person is at both ends.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether a person is typing, wherever the output goes. Only then is a game kept.
pub fn is_typed() -> bool {
    io::stdin().is_terminal()
}

/// Whether to draw with ASCII alone. What a pipe gets does not depend on the locale.
pub fn is_ascii(is_asked_for: bool, is_interactive: bool) -> bool {
    is_asked_for || (is_interactive && !pvz_terminal::speaks_utf8())
}

/// Buffered standard output. The views decide on colour; anstream carries it to Windows consoles.
pub fn stdout() -> impl Write {
    BufWriter::with_capacity(64 << 10, anstream::AutoStream::always(io::stdout()))
}

pub fn print_lines(lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    let mut out = stdout();
    lines.into_iter().try_for_each(|line| writeln!(out, "{line}"))?;
    out.flush()
}

/// Prints what could be done, and then names each part that failed, if any did.
pub fn conclude<'a>(
    lines: Vec<String>,
    failures: impl IntoIterator<Item = &'a CommandError>,
) -> Result<(), Failure> {
    print_lines(lines)?;
    match failures.into_iter().map(|failure| complain(failure)).count() {
        0 => Ok(()),
        _ => Err(Failure::Status(1)),
    }
}

/// Writes a line to standard error, or fails to in silence.
pub fn complain(message: &dyn Display) {
    _ = writeln!(io::stderr(), "{}: {}", crate::identity::name(), printable(&message.to_string()));
}
