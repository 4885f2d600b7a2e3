//! Where `pvz` keeps its own files.

use std::{env, io, path::PathBuf};

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};

/// For records.
pub fn data_dir() -> io::Result<PathBuf> {
    locate(|platform| platform.data_dir())
}

/// For line history and autosaves.
pub fn state_dir() -> io::Result<PathBuf> {
    locate(|platform| platform.state_dir().unwrap_or_else(|| platform.data_dir()))
}

fn locate(base: impl Fn(&dyn BaseStrategy) -> PathBuf) -> io::Result<PathBuf> {
    match env::var_os("PVZ_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Ok(home.into()),
        None => choose_native_strategy()
            .map(|platform| base(&platform).join("pvz"))
            .map_err(|_| io::Error::other("there is no home directory; set PVZ_HOME")),
    }
}
