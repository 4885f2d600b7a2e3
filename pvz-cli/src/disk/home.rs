//! Where `pvz` keeps its own files.

use std::{
    env,
    fs::DirBuilder,
    io,
    path::{Path, PathBuf},
};

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};

/// For records.
pub fn data_dir() -> io::Result<PathBuf> {
    locate(|platform| platform.data_dir())
}

/// For line history and autosaves.
pub fn state_dir() -> io::Result<PathBuf> {
    locate(|platform| platform.state_dir().unwrap_or_else(|| platform.data_dir()))
}

/// For the journals of unfinished games.
pub fn games_dir() -> io::Result<PathBuf> {
    Ok(state_dir()?.join("games"))
}

/// For the scenarios that go into an export, or have come from one.
pub fn scenarios_dir() -> io::Result<PathBuf> {
    Ok(data_dir()?.join("scenarios"))
}

/// The save of the game that was finished last.
pub fn last_game() -> io::Result<PathBuf> {
    Ok(state_dir()?.join("last-game.json"))
}

/// The folders, as far as they are known.
pub fn folders() -> impl Iterator<Item = PathBuf> {
    [data_dir(), state_dir(), games_dir(), scenarios_dir()].into_iter().flatten()
}

/// Makes a folder and those above it, for their owner alone, as XDG asks.
pub fn create(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn locate(base: impl Fn(&dyn BaseStrategy) -> PathBuf) -> io::Result<PathBuf> {
    match env::var_os("PVZ_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Ok(home.into()),
        None => choose_native_strategy()
            .map(|platform| base(&platform).join(crate::identity::name()))
            .map_err(|_| io::Error::other("there is no home directory; set PVZ_HOME")),
    }
}
