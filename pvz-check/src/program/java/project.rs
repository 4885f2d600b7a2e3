//! A main class with the sources that belong to it, among all that a submission holds.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    fs, io,
    path::{Path, PathBuf},
};

use super::source::{Entry, Source};

pub(super) const SOURCES: &str = "src";
pub(super) const CLASSES: &str = "bin";

/// What every edition of the course calls its main class.
const USUAL_MAIN: &str = "PlantsVsZombies";

pub(super) struct Project<'a> {
    pub main: &'a Source,
    pub entry: Entry,
    /// The folder in which its packages start, within the submission.
    pub root: PathBuf,
    sources: &'a [Source],
}

impl<'a> Project<'a> {
    /// The likeliest first: the usual name, then the shallowest, then `Pr3` before `Pr2`.
    pub fn all_among(sources: &'a [Source]) -> Vec<Self> {
        let project = |main: &'a Source| {
            let entry = main.entry().filter(|_| !main.is_test())?;
            Some(Self { main, entry, root: root_of(main), sources })
        };
        let mut projects: Vec<Self> = sources.iter().filter_map(project).collect();
        projects.sort_by_key(|it| {
            (it.entry.class != USUAL_MAIN, it.root.iter().count(), Reverse(&it.main.path))
        });
        projects
    }

    /// The full name of its main class.
    pub fn class(&self) -> String {
        [&self.main.package[..], std::slice::from_ref(&self.entry.class)].concat().join(".")
    }

    /// Writes each source under the root as UTF-8, where its package says that it belongs. Of two
    /// for one place, the nearer to the main class is taken. Returns those that are no tests, the
    /// main class first.
    pub fn copy_to(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let is_own = |it: &&Source| {
            it.path.starts_with(&self.root) && !it.path.ends_with("module-info.java")
        };
        let mut own: Vec<&Source> = self.sources.iter().filter(is_own).collect();
        own.sort_by_key(|source| {
            let shared =
                source.path.iter().zip(&self.main.path).take_while(|(a, b)| a == b).count();
            (Reverse(shared), source.path.iter().count())
        });
        fs::create_dir(folder.join(CLASSES))?;
        let (mut taken, mut files) = (BTreeSet::new(), Vec::new());
        for source in own {
            let package = Path::new(SOURCES).join(PathBuf::from_iter(&source.package));
            let file = package.join(source.path.file_name().unwrap_or_default());
            if taken.insert(file.clone()) {
                fs::create_dir_all(folder.join(package))?;
                fs::write(folder.join(&file), &source.text)?;
                files.extend((!source.is_test()).then_some(file));
            }
        }
        Ok(files)
    }
}

/// A zip that was made from inside a package lacks its first folders, so only those that are there
/// are gone up through.
fn root_of(main: &Source) -> PathBuf {
    let mut root = main.path.with_file_name("");
    for name in main.package.iter().rev() {
        if !root.ends_with(name) || !root.pop() {
            break;
        }
    }
    root
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::{Project, Source};

    const MAIN: &str = "public static void main(String[] args) {}";

    #[test]
    fn a_project_is_what_lies_under_its_root_and_is_laid_out_by_package() {
        let game = format!("package tp1.p2; class PlantsVsZombies {{ {MAIN} }}");
        let sources = [
            ("Hello.java", format!("class Hello {{ {MAIN} }}")),
            ("Pr1/p2/Old.java", "package tp1.p2;".to_owned()),
            ("Pr1/p2/PlantsVsZombies.java", game.clone()),
            ("Pr2/module-info.java", "module a {}".to_owned()),
            ("Pr2/old/Game.java", "package tp1.p2.logic; // old".to_owned()),
            ("Pr2/p2/PlantsVsZombies.java", game),
            ("Pr2/p2/Tests.java", format!("import org.junit.*; class Tests {{ {MAIN} }}")),
            ("Pr2/p2/logic/Game.java", "package tp1.p2.logic; // new".to_owned()),
        ]
        .map(|(path, text)| Source::new(path, text.as_bytes()));
        let projects = Project::all_among(&sources);
        let found: Vec<_> =
            projects.iter().map(|it| (it.root.to_str().unwrap(), it.class())).collect();
        let usual = "tp1.p2.PlantsVsZombies".to_owned();
        assert_eq!(found, [("Pr2", usual.clone()), ("Pr1", usual), ("", "Hello".to_owned())]);

        let folder = tempfile::tempdir().unwrap();
        let files = projects[0].copy_to(folder.path()).unwrap();
        assert_eq!(
            files,
            ["src/tp1/p2/PlantsVsZombies.java", "src/tp1/p2/logic/Game.java"].map(Path::new)
        );
        assert!(fs::read_to_string(folder.path().join(&files[1])).unwrap().ends_with("new"));
    }
}
