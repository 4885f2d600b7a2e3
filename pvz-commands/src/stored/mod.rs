//! The formats of what is kept between runs.

pub(crate) mod autosave;
mod course_records;
pub(crate) mod fault;
pub(crate) mod file_kind;
pub(crate) mod reading;
mod record_book;
pub(crate) mod records;
pub(crate) mod save;

pub use autosave::MAX_JOURNAL_BYTES;
pub(crate) use autosave::{Autosave, read_journal};
pub(crate) use fault::Fault;
pub use file_kind::FileKind;
pub(crate) use record_book::RecordBook;
pub use save::MAX_SAVE_BYTES;
pub(crate) use save::{Restored, SaveFile};
