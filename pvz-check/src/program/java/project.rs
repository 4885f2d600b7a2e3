//! A main class with the sources that belong to it, among all that a submission holds.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    ffi::OsStr,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
};

use super::{
    source::{Entry, Source},
    zip::Files,
};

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
            Some(Self { main, entry: main.entry.clone()?, root: root_of(main), sources })
        };
        let mut projects: Vec<Self> = sources.iter().filter_map(project).collect();
        if projects.iter().any(|it| !it.main.is_test()) {
            projects.retain(|it| !it.main.is_test());
        }
        projects.sort_by_key(|it| {
            let is_copy = it.main.path.file_stem() != Some(it.main.name.as_ref());
            (it.entry.class != USUAL_MAIN, is_copy, it.root.iter().count(), Reverse(&it.main.path))
        });
        projects
    }

    /// The full name of its main class.
    pub fn class(&self) -> String {
        [&self.main.package[..], std::slice::from_ref(&self.entry.class)].concat().join(".")
    }

    /// Puts each source under the root where its package and its type say that it belongs. Of two
    /// for one place, the one with the right name is taken, or else the nearer to the main class.
    pub fn layout(&self) -> Layout<'a> {
        let is_own = |it: &&Source| {
            it.path.starts_with(&self.root) && !it.path.ends_with("module-info.java")
        };
        let mut own: Vec<&Source> = self.sources.iter().filter(is_own).collect();
        own.sort_by_key(|source| {
            let shared =
                source.path.iter().zip(&self.main.path).take_while(|(a, b)| a == b).count();
            let is_named = source.path.file_stem().is_some_and(|it| is_alike(it, &source.name));
            (source.path == self.main.path, is_named, shared, Reverse(source.path.iter().count()))
        });
        let sources: BTreeMap<_, _> = own.into_iter().map(|it| (it.place(), it)).collect();
        let text = |(place, it): (&String, &&Source)| (place.clone(), it.buildable().into_bytes());
        let files = sources.iter().map(text).collect();
        let sources = sources.into_iter().filter(|(_, source)| !source.is_test()).collect();
        Layout { files, sources }
    }
}

/// A project as the compiler gets it.
pub(super) struct Layout<'a> {
    pub files: Files,
    /// Those that are no tests, by their places among the files.
    pub sources: BTreeMap<String, &'a Source>,
}

impl Layout<'_> {
    /// The compiler's messages, with each file named as in the submission.
    pub fn with_own_paths(&self, output: &str) -> String {
        let line = |line: &str| {
            let (place, rest) = line.strip_prefix('/')?.split_once(':')?;
            Some(format!("{}:{rest}", self.sources.get(place)?.path.display()))
        };
        output.split_inclusive('\n').map(|it| line(it).unwrap_or_else(|| it.to_owned())).collect()
    }

    /// A number that changes with anything in the sources but comments and spacing.
    pub fn digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.sources.values().for_each(|source| source.digest().hash(&mut hasher));
        hasher.finish()
    }
}

/// Whether a file's name is `name`, but for what packing does to accents.
fn is_alike(file: &OsStr, name: &str) -> bool {
    file == name || (!file.is_ascii() && !name.is_ascii())
}

/// A zip that was made from inside a package lacks its first folders, so only those that are there
/// are gone up through.
fn root_of(main: &Source) -> PathBuf {
    let mut root = main.path.with_file_name("");
    for name in main.package.iter().rev() {
        if !root.file_name().is_some_and(|folder| is_alike(folder, name)) || !root.pop() {
            break;
        }
    }
    root
}

#[cfg(test)]
mod tests {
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
            ("Pr2/p2/Tests.java", format!("import org.junit.*; class Tests {{ @Test {MAIN} }}")),
            ("Pr2/p2/logic/Game.java", "package tp1.p2.logic; // new".to_owned()),
        ]
        .map(|(path, text)| Source::new(path, text.as_bytes()));
        let projects = Project::all_among(&sources);
        let found: Vec<_> =
            projects.iter().map(|it| (it.root.to_str().unwrap(), it.class())).collect();
        let usual = "tp1.p2.PlantsVsZombies".to_owned();
        assert_eq!(found, [("Pr2", usual.clone()), ("Pr1", usual), ("", "Hello".to_owned())]);

        let layout = projects[0].layout();
        let places: Vec<_> = layout.sources.keys().collect();
        assert_eq!(places, ["tp1/p2/PlantsVsZombies.java", "tp1/p2/logic/Game.java"]);
        assert!(layout.files[places[1]].ends_with(b"new"));
    }
}
