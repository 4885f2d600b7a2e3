//! JVMs that stay alive between runs, since starting one costs far more than a run.
//!
//! A server reads a line, runs something on the streams of its scratch folder, and replies with a
//! line that holds the exit status.

use std::{
    io::{self, BufRead, BufReader, PipeWriter, Read, Write},
    process::ExitStatus,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
};

use crate::{
    Error,
    program::{Program, Run, family::Family, scratch::Scratch},
};

/// A run that ends in `System.exit` leaves a thread behind, with all that it holds.
const MAX_RUNS: usize = 500;

#[derive(Debug)]
pub(super) struct Server {
    family: Family,
    requests: PipeWriter,
    replies: Receiver<i32>,
    runs: usize,
    /// Whether it has replied to every request. If not, it has ended or is stuck.
    pub is_well: bool,
    pub scratch: Scratch,
}

impl Server {
    pub fn start(program: &Program, scratch: Scratch) -> Result<Self, Error> {
        let mut command = program.command(&scratch.work());
        let mut connect = || {
            let ((their_input, requests), (output, their_output)) = (io::pipe()?, io::pipe()?);
            scratch.redirect(&mut command)?;
            command.stdin(their_input).stdout(their_output);
            Ok((requests, listen(output)?))
        };
        let (requests, replies) = connect().map_err(Error::at(&program.path))?;
        let family = program.start(&mut command, &scratch)?;
        Ok(Self { family, requests, replies, runs: 0, is_well: true, scratch })
    }

    /// Whether it is as good as new.
    pub fn is_fit(&self) -> bool {
        self.is_well && self.runs < MAX_RUNS
    }

    /// Has it make a run, within the limits of `program`.
    pub fn ask(&mut self, program: &Program, request: &str, input: &[u8]) -> Result<Run, Error> {
        self.scratch.feed(input).map_err(Error::in_scratch)?;
        // If it has ended, that shows below.
        _ = self.requests.write_all(format!("{request}\n").as_bytes());
        (self.runs, self.is_well) = (self.runs + 1, false);
        let ending = program.watch(&mut self.family, &self.scratch, |pause| {
            let reply = self.replies.recv_timeout(pause);
            if reply == Err(RecvTimeoutError::Disconnected) {
                thread::sleep(pause);
            }
            self.is_well = reply.is_ok();
            reply.ok().map(exit_status)
        })?;
        self.scratch.collect(ending).map_err(Error::in_scratch)
    }
}

/// The numbers that come through a pipe, until anything else does.
fn listen(pipe: impl Read + Send + 'static) -> io::Result<Receiver<i32>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    let lines = BufReader::new(pipe.take(MAX_RUNS as u64 * 16)).lines();
    let mut numbers = lines.map_while(|line| line.ok()?.parse().ok());
    thread::Builder::new().spawn(move || numbers.try_for_each(|number| sender.send(number)))?;
    Ok(receiver)
}

fn exit_status(code: i32) -> ExitStatus {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::from_raw((code & 0xff) << 8);
    #[cfg(windows)]
    std::os::windows::process::ExitStatusExt::from_raw(code.cast_unsigned())
}
