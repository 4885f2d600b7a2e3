//! The formats of a game on its own, and what reading any stored file needs.

pub(crate) mod course_records;
mod fault;
mod file_kind;
pub(crate) mod journal;
pub(crate) mod reading;
mod save;

pub(crate) use fault::Fault;
pub use file_kind::FileKind;
pub use journal::MAX_JOURNAL_BYTES;
pub use save::MAX_SAVE_BYTES;
pub(crate) use save::SaveFile;
