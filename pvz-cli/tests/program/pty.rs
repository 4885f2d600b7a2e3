//! A program on a real pseudo-terminal, with its screen as a person would see it.

use std::{
    io::{ErrorKind, Write},
    process::Command,
    thread,
    time::{Duration, Instant},
};

use expectrl::{
    process::unix::{Signal, WaitStatus},
    session::OsSession,
};

/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Pty {
    session: OsSession,
    parser: vt100::Parser,
    /// Every byte so far.
    pub raw: Vec<u8>,
}

impl Pty {
    /// Starts at 80x24, and waits until the screen shows `ready`.
    #[track_caller]
    pub fn start(command: Command, ready: &str) -> Self {
        let session = OsSession::spawn(command).unwrap();
        let mut pty = Self { session, parser: vt100::Parser::new(24, 80, 0), raw: Vec::new() };
        pty.see(ready);
        pty
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.session.write_all(keys.as_ref()).unwrap();
        self
    }

    /// Takes in a new screen, as a person does before pressing the same key again.
    pub fn look(&mut self) -> &mut Self {
        thread::sleep(Duration::from_millis(600));
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, cols);
        self.session.get_process_mut().set_window_size(cols, rows).unwrap();
        self
    }

    fn pump(&mut self) {
        let mut buffer = [0; 1 << 14];
        loop {
            match self.session.try_read(&mut buffer) {
                Ok(count @ 1..) => {
                    self.parser.process(&buffer[..count]);
                    self.raw.extend(&buffer[..count]);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    }

    #[track_caller]
    pub fn until<T>(&mut self, what: &str, mut found: impl FnMut(&mut Self) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            self.pump();
            if let Some(found) = found(self) {
                return found;
            }
            assert!(
                start.elapsed() < PATIENCE,
                "waited for {what}, but saw:\n{}",
                self.screen().contents()
            );
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Waits until the screen shows `text`, and returns its column and row, from 0.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> (usize, usize) {
        self.until(text, |pty| {
            let mut rows = pty.screen().rows(0, pty.screen().size().1).enumerate();
            rows.find_map(|(row, line)| Some((line[..line.find(text)?].chars().count(), row)))
        })
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    /// Waits for the REPL's empty prompt. Before that, Ctrl-C would be a signal and not a key.
    #[track_caller]
    pub fn at_prompt(&mut self) -> &mut Self {
        self.until("the prompt", |pty| {
            let screen = pty.screen();
            let line = screen.rows(0, 80).nth(screen.cursor_position().0.into())?;
            (screen.bracketed_paste() && line.trim_end() == ">").then_some(())
        });
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        self.session.get_process_mut().kill(signal).unwrap();
        self
    }

    #[track_caller]
    pub fn end(&mut self) -> WaitStatus {
        let status = self.until("the end", |pty| {
            pty.session
                .get_process()
                .status()
                .ok()
                .filter(|status| *status != WaitStatus::StillAlive)
        });
        self.pump();
        status
    }

    #[track_caller]
    pub fn assert_ends_well(&mut self) {
        assert!(matches!(self.end(), WaitStatus::Exited(_, 0)), "{}", self.screen().contents());
    }
}
