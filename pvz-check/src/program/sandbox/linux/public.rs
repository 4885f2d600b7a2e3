//! The files of the system that any program may read.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

/// What it takes to load a program. The rest of `/proc` tells of other processes.
const LIBRARIES: &[&str] = &[
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/share",
    "/nix/store",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
];
const PROGRAMS: &[&str] = &["/bin", "/sbin", "/usr", "/opt", "/snap"];

pub(super) struct Public {
    /// With the settings in `/etc`.
    pub libraries: Vec<PathBuf>,
    pub programs: Vec<PathBuf>,
    /// The dynamic loaders, which the kernel runs to start a program.
    pub loaders: Vec<PathBuf>,
}

impl Public {
    pub fn less(hidden: &[PathBuf]) -> Self {
        // The secrets in `/etc` are root's own, and the checker may be run by root.
        let mut hidden = hidden.to_owned();
        hidden.extend(secrets_in(Path::new("/etc")));
        let shown = |roots: &[&str]| -> Vec<PathBuf> {
            let roots = roots.iter().flat_map(|root| Path::new(root).canonicalize());
            roots.flat_map(|root| parts(root, &hidden)).collect()
        };
        let is_loader = |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"ld-"))
        };
        let libraries = ["/lib", "/lib64"].into_iter().flat_map(|it| entries(Path::new(it)));
        Self {
            libraries: [shown(LIBRARIES), shown(&["/etc"])].concat(),
            programs: shown(PROGRAMS),
            loaders: libraries.filter(is_loader).collect(),
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Those that not every user may read.
fn secrets_in(folder: &Path) -> Vec<PathBuf> {
    let secrets = |path: PathBuf| match fs::symlink_metadata(&path) {
        Ok(it) if it.permissions().mode() & 0o004 == 0 => vec![path],
        Ok(it) if it.is_dir() => secrets_in(&path),
        _ => Vec::new(),
    };
    entries(folder).flat_map(secrets).collect()
}

/// Landlock can only grant, so a folder that holds something hidden is granted piece by piece. A
/// link is left out, as it is judged by where it leads.
fn parts(whole: PathBuf, hidden: &[PathBuf]) -> Vec<PathBuf> {
    if !hidden.iter().any(|path| path.starts_with(&whole) && *path != whole) {
        return vec![whole];
    }
    let shown = entries(&whole).filter(|path| !path.is_symlink() && !hidden.contains(path));
    shown.flat_map(|path| parts(path, hidden)).collect()
}

#[cfg(test)]
mod tests {
    use std::{fs, os::unix::fs::PermissionsExt};

    use super::{parts, secrets_in};

    #[test]
    fn a_folder_is_granted_without_its_secrets_or_links_to_them() {
        let root = tempfile::tempdir().unwrap();
        let path = |name: &str| root.path().join(name);
        for (file, mode) in [("open/a", 0o644), ("keys/public", 0o644), ("keys/secret", 0o600)] {
            let folder = path(file).with_file_name("");
            fs::create_dir_all(&folder).unwrap();
            fs::set_permissions(folder, PermissionsExt::from_mode(0o755)).unwrap();
            fs::write(path(file), "").unwrap();
            fs::set_permissions(path(file), PermissionsExt::from_mode(mode)).unwrap();
        }
        std::os::unix::fs::symlink(path("keys/secret"), path("link")).unwrap();
        let mut granted = parts(root.path().to_owned(), &secrets_in(root.path()));
        granted.sort();
        assert_eq!(granted, [path("keys/public"), path("open")]);
    }
}
