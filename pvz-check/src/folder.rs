use std::{
    fs,
    path::{Path, PathBuf},
};

use pvz_commands::RuleSet;
use walkdir::WalkDir;

use crate::{Case, Error, Transcriber, case, text::as_utf8, transcript};

/// How far below a folder transcripts are looked for.
const MAX_DEPTH: usize = 2;

/// A folder of transcripts as it was shipped, with whatever else is in it.
///
/// Unlike [`Case::load_all`], it reads what it can. Files may have a byte order mark, and with one
/// may be in UTF-16.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Folder {
    /// Where it is.
    pub path: PathBuf,
    /// Its last part.
    pub name: String,
    /// Its cases, by name. Some may lack their expected output.
    pub cases: Vec<Case>,
    /// What could not be read as a case, and why.
    pub skipped: Vec<String>,
    /// The names and contents of files such as `record-sample01.txt`, which belong to no case.
    pub(crate) loose_records: Vec<(String, Vec<u8>)>,
}

impl Folder {
    /// `root`, and then the folders up to two levels below it.
    ///
    /// # Errors
    ///
    /// If `root` cannot be listed.
    pub fn read_tree(root: &Path) -> Result<Vec<Self>, Error> {
        let mut folders = vec![Self::read(root)?];
        let walk = WalkDir::new(root).min_depth(1).max_depth(MAX_DEPTH).follow_links(true);
        let is_plain =
            |it: &walkdir::DirEntry| !it.file_name().to_string_lossy().starts_with(['.', '_']);
        for entry in walk.sort_by_file_name().into_iter().filter_entry(is_plain).flatten() {
            match entry.file_type().is_dir().then(|| Self::read(entry.path())) {
                Some(Err(error)) => folders[0].skipped.push(error.to_string()),
                folder => folders.extend(folder.into_iter().flatten()),
            }
        }
        Ok(folders)
    }

    fn read(path: &Path) -> Result<Self, Error> {
        let real = fs::canonicalize(path).map_err(Error::at(path))?;
        let name = real.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (mut cases, mut skipped) = (Vec::new(), Vec::new());
        let files = case::files_in(path)?;
        for name in case::names_among(&files) {
            match Case::load(path, name).map(decoded) {
                Ok(case) if has_zero_bytes(&case) => skipped.push(format!(
                    "{}: it has zero bytes, as UTF-16 with no byte order mark does; save it as UTF-8",
                    path.join(case.name).display()
                )),
                Ok(case) => cases.push(case),
                Err(error) => skipped.push(error.to_string()),
            }
        }
        let is_record = |file: &String| file.starts_with("record") && file.ends_with(".txt");
        let read = |file: String| Some((file.clone(), read_record(&path.join(file)).ok()?));
        let loose_records = files.into_iter().filter(is_record).filter_map(read).collect();
        Ok(Self { path: path.to_owned(), name, cases, skipped, loose_records })
    }

    /// How a report names one of its cases.
    pub fn title(&self, case: &Case) -> String {
        format!("{}/{}", self.name, case.name)
    }

    /// Has a case start with `file` as its `record.txt`, and says whether there is such a case. It
    /// is named by its title, its name, or the first part of that, such as `09`.
    ///
    /// # Errors
    ///
    /// If the file cannot be read.
    pub fn supply_record(&mut self, named: &str, file: &Path) -> Result<bool, Error> {
        let record = read_record(file)?;
        let named = named.strip_prefix(&format!("{}/", self.name)).unwrap_or(named);
        let is_named =
            |case: &&mut Case| case.name == named || case.name.starts_with(&format!("{named}-"));
        let cases = self.cases.iter_mut().filter(is_named);
        Ok(cases.map(|case| case.record = Some(record.clone())).count() > 0)
    }

    /// The one of `candidates` that best follows the expected files, if it opens as they do. The
    /// folder's name settles a tie.
    pub fn rule_set<'a>(
        &self,
        candidates: &'a [RuleSet],
        transcribe: Transcriber,
    ) -> Option<&'a RuleSet> {
        let turns_alike = |rule_set: &RuleSet, case: &Case| {
            let [expected, own] =
                [case.expected.as_ref()?, &transcribe(rule_set, case)].map(|it| letters(it));
            let turns = transcript::turns(&expected).into_iter().zip(transcript::turns(&own));
            Some(turns.take_while(|(one, other)| one == other).count())
        };
        let merit = |it: &'a RuleSet| {
            let turns: usize = self.cases.iter().filter_map(|case| turns_alike(it, case)).sum();
            ((turns, it.name().eq_ignore_ascii_case(&self.name)), it)
        };
        let mut ranked: Vec<_> = candidates.iter().map(merit).collect();
        ranked.sort_by_key(|(merit, _)| *merit);
        let (merit, best) = ranked.pop()?;
        let is_tied = ranked.last().is_some_and(|(next, _)| *next == merit);
        (merit > (0, false) && !is_tied).then_some(best)
    }
}

/// What is left of an output in any encoding and with any spacing.
fn letters(output: &[u8]) -> String {
    let is_kept = |byte: &&u8| (byte.is_ascii_graphic() && **byte != b'?') || **byte == b'\n';
    output.iter().filter(is_kept).map(|byte| char::from(*byte)).collect()
}

fn decoded(case: Case) -> Case {
    let decode = |bytes: Vec<u8>| as_utf8(&bytes).into_owned();
    let (expected, record) = (case.expected.map(decode), case.record.map(decode));
    Case { input: decode(case.input), expected, record, ..case }
}

fn has_zero_bytes(case: &Case) -> bool {
    let files = [Some(&case.input), case.expected.as_ref(), case.record.as_ref()];
    files.into_iter().flatten().any(|bytes| bytes.iter().take(2).any(|byte| *byte == 0))
}

fn read_record(path: &Path) -> Result<Vec<u8>, Error> {
    let missing = || Error::Malformed(format!("{}: there is no such file", path.display()));
    let bytes = case::read(path).map_err(Error::at(path))?.ok_or_else(missing)?;
    Ok(as_utf8(&bytes).into_owned())
}
