//! The `record.txt` that a program starts with.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use crate::RecordAccess;

pub(super) fn provide(path: &Path, text: Option<&[u8]>, access: RecordAccess) -> io::Result<()> {
    let Some(text) = text.filter(|_| access != RecordAccess::Missing) else { return Ok(()) };
    fs::write(path, text)?;
    if access == RecordAccess::ReadOnly {
        let mut permissions = fs::metadata(path)?.permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions)?;
    }
    Ok(())
}

/// Whether a read-only file holds a program back. It does not hold back root.
pub(crate) fn can_forbid_writing() -> bool {
    tempfile::tempdir().is_ok_and(|folder| {
        let path = folder.path().join("probe");
        provide(&path, Some(b""), RecordAccess::ReadOnly).is_ok()
            && File::options().write(true).open(&path).is_err()
    })
}
