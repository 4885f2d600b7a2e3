use std::{
    env,
    fmt::Display,
    io::{self, BufWriter, IsTerminal, Write},
};

use clap::ValueEnum;
use pvz_commands::printable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum ColorChoice {
    /// On a terminal, unless NO_COLOR is set
    #[default]
    Auto,
    Always,
    Never,
}

impl ColorChoice {
    pub fn is_on(self, is_interactive: bool) -> bool {
        let is_declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
        self == Self::Always || (self == Self::Auto && is_interactive && !is_declined && !is_dumb)
    }
}

/// Whether a person is at both ends.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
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

/// Writes a line to standard error, or fails to in silence.
pub fn complain(message: &dyn Display) {
    _ = writeln!(io::stderr(), "pvz: {}", printable(&message.to_string()));
}
