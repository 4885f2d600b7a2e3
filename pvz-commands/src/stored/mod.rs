//! The formats of what is kept between runs.

mod autosave;
mod bests;
mod course_records;
mod daily;
mod fault;
mod file_kind;
mod progress;
mod reading;
mod record_book;
mod records;
mod save;
mod shared_records;
pub mod transfer;

pub use autosave::MAX_JOURNAL_BYTES;
pub(crate) use autosave::{Autosave, read_journal};
pub(crate) use bests::Bests;
pub(crate) use daily::PUZZLE;
pub use daily::{DailyResult, DailyResults};
pub(crate) use fault::Fault;
pub use file_kind::FileKind;
pub use progress::{Medal, Progress};
pub(crate) use record_book::RecordBook;
pub use save::MAX_SAVE_BYTES;
pub(crate) use save::{Restored, SaveFile};
