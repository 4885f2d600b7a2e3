//! What is shown while a check runs.

use std::{
    io::{self, Write},
    sync::{Mutex, MutexGuard, PoisonError},
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pvz_check::Observer;

use crate::output;

pub struct Terminal {
    bar: Mutex<ProgressBar>,
    /// Whether standard output is kept for the JSON alone.
    is_for_json: bool,
}

impl Terminal {
    pub fn new(is_for_json: bool) -> Self {
        Self { bar: Mutex::new(ProgressBar::hidden()), is_for_json }
    }

    fn bar(&self) -> MutexGuard<'_, ProgressBar> {
        self.bar.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Observer for Terminal {
    fn begin(&self, steps: usize, unit: &str) {
        let template = format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left");
        let style = ProgressStyle::with_template(&template);
        *self.bar() = ProgressBar::new(steps as u64)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_finish(ProgressFinish::AndClear);
    }

    fn advance(&self) {
        self.bar().inc(1);
    }

    fn say(&self, lines: &str) {
        let show =
            || if self.is_for_json { writeln!(io::stderr(), "{lines}") } else { print(lines) };
        _ = self.bar().suspend(show);
    }

    fn warn(&self, line: &str) {
        self.bar().suspend(|| output::complain(&line));
    }
}

/// A reader that has left changes neither the files nor the exit status.
pub fn print(text: &str) -> io::Result<()> {
    match output::print_lines(text.lines()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => printed,
    }
}
