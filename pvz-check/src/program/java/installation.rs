//! Finding the JDK.

use std::{
    env::{self, consts::EXE_SUFFIX},
    path::{Path, PathBuf},
};

use crate::{
    Error,
    program::{Program, sandbox::Permit},
};

/// The first that runs a source file, as the checker's own Java needs.
const OLDEST_RELEASE: u32 = 11;

pub(super) struct Installation {
    home: PathBuf,
    pub release: u32,
}

impl Installation {
    /// The one in `JAVA_HOME`, or else on the path. That may hold only a link or a script, so the
    /// compiler is asked where it lives.
    pub fn find() -> Result<Self, Error> {
        let named = env::var_os("JAVA_HOME").map(|home| tool(home.as_ref(), "javac"));
        let javac = named.filter(|path| path.exists()).unwrap_or_else(|| "javac".into());
        let unusable = |why: &str| {
            Error::Malformed(format!(
                "{} cannot be run ({why}); install a JDK, or set JAVA_HOME to one. For another \
                 language than Java, give --program",
                javac.display()
            ))
        };
        let options =
            ["-Xint", "-XshowSettings:properties", "-version"].iter().chain(super::ENCODINGS);
        let mut query = Program::new(&javac, options.map(|option| format!("-J{option}")));
        query.custody();
        let run = match query.with_time_limit(super::PATIENCE).run_in(&env::temp_dir()) {
            Err(Error::Io { cause, .. }) => return Err(unusable(&cause.to_string())),
            ran => ran?,
        };
        let output = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
        match Self::described_in(&output) {
            None => Err(unusable(output.lines().next().unwrap_or("no version"))),
            Some(Self { release, .. }) if release < OLDEST_RELEASE => {
                Err(unusable(&format!("it is Java {release}, and {OLDEST_RELEASE} is the least")))
            }
            Some(found) => Ok(found),
        }
    }

    fn described_in(settings: &str) -> Option<Self> {
        let setting = |name| settings.lines().find_map(|line| line.trim().strip_prefix(name));
        let release = setting("java.specification.version = ")?.rsplit('.').next()?.parse().ok()?;
        Some(Self { home: setting("java.home = ")?.into(), release })
    }

    pub fn java(&self) -> PathBuf {
        tool(&self.home, "java")
    }

    pub fn permit(&self) -> Permit {
        // Conda's JDK is in `lib/jvm`, and needs the libraries beside that.
        let libraries = self.home.parent().filter(|folder| folder.ends_with("lib"));
        let reads = vec![libraries.unwrap_or(&self.home).to_owned()];
        Permit { reads, builds_in: None, runs_only: Some(self.java()) }
    }
}

fn tool(home: &Path, name: &str) -> PathBuf {
    home.join("bin").join(format!("{name}{EXE_SUFFIX}"))
}

#[cfg(test)]
mod tests {
    use super::Installation;

    #[test]
    fn the_home_and_the_release_are_read_from_the_settings() {
        for (version, release) in [("25", 25), ("1.8", 8)] {
            let text = format!("  java.home = C:\\a b\r\n  java.specification.version = {version}");
            let found = Installation::described_in(&text).unwrap();
            assert_eq!((found.home.to_str(), found.release), (Some(r"C:\a b"), release));
        }
        assert!(Installation::described_in("Unable to locate a Java Runtime.").is_none());
    }
}
