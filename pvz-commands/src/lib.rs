//! What every frontend of `pvz` shares: commands, undo, saves, records and explanations.
//!
//! A [`Controller`] turns a typed line into a structured [`Response`]. It prints nothing, and
//! reaches files only through a [`Storage`].
//!
//! ```
//! use pvz_commands::{Controller, ErrorKind, Reply, RuleSet};
//! use pvz_core::{GameStatus, Level};
//!
//! let mut controller = Controller::new(RuleSet::standard(), Level::Easy, 25);
//! assert_eq!(controller.run("add sunflower 0 0").reply, Ok(Reply::Board));
//! assert_eq!(controller.game().coins(), 30);
//!
//! let error = controller.run("add p 1 0").reply.unwrap_err();
//! assert_eq!(error.kind(), ErrorKind::NotEnoughCoins);
//! assert_eq!(error.to_string(), "Not enough suncoins: a Peashooter costs 50 and you have 30");
//!
//! controller.run("undo");
//! assert_eq!(controller.game().coins(), 50);
//! ```
//!
//! To add a command, implement [`Command`] and pass it to [`RuleSet::with_command`].

mod args;
mod command;
mod commands;
mod controller;
mod course;
mod date;
mod error;
pub mod explain;
mod host;
mod identity;
mod keeper;
mod layout;
mod memory_storage;
mod moves_of;
mod notation;
mod playthrough;
mod profile;
mod registry;
mod replay;
mod reply;
mod rule_set;
mod scenarios;
mod session;
mod storage;
mod stored;
mod text;
mod timeline;
mod typing;

pub use args::{Args, unknown_word};
pub use command::{Command, Spec};
pub use controller::Controller;
pub use date::{Date, Time};
pub use error::{CommandError, ErrorKind, RecordFault, Refused};
pub use layout::{Grid, Layout};
pub use memory_storage::MemoryStorage;
pub use notation::{command_line, parse_move, parse_move_in};
pub use playthrough::Assistance;
pub use profile::{
    DailyAttempt, DailyResult, DailyResults, Damage, Medal, PastRun, Profile, Progress, RankGrid,
    RecordRow, Report, Runs, Unfinished, transfer,
};
pub use registry::Registry;
pub use replay::{Replay, Step};
pub use reply::{Notice, Reply, Response};
pub use rule_set::{Dialect, RuleSet};
pub use scenarios::{Listing, MAX_SCENARIO_BYTES, MAX_SCENARIO_FILE_BYTES, Mistake, ScenarioBook};
pub use session::{Review, Session};
pub use storage::{Collection, Document, Item, Journal, NoStorage, Storage, StorageError};
pub use stored::{FileKind, MAX_JOURNAL_BYTES, MAX_SAVE_BYTES};
pub use text::{MAX_LINE_BYTES, closest, count, decode, printable};
pub use typing::{Completion, Meaning, Prospect, TypedLine, completions};
