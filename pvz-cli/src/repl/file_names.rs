//! Completing the name of a file. rustyline's completer escapes spaces as a shell needs them,
//! where a command takes the rest of its line as it stands.

use std::{
    fs,
    path::{self, MAIN_SEPARATOR_STR, Path},
};

use pvz_commands::{RuleSet, printable};
use rustyline::completion::Pair;

use crate::disk::files;

/// Where the name's last part starts and what it could be, if `line` ends in a command's file.
pub fn complete(rule_set: &RuleSet, line: &str) -> Option<(usize, Vec<Pair>)> {
    let command = rule_set.commands_in(line).pop().filter(|last| line.ends_with(last))?;
    let (name, text) = command.trim_start().split_once(char::is_whitespace)?;
    rule_set.registry().find(name).ok().filter(|spec| spec.takes_file)?;

    let text = text.trim_start();
    let (folder, partial) = text.split_at(text.rfind(path::is_separator).map_or(0, |it| it + 1));
    let entries = fs::read_dir(Path::new(".").join(files::with_home(Path::new(folder))));
    let pair = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_hidden = name.starts_with('.') && partial.is_empty();
        (name.starts_with(partial) && !is_hidden && printable(&name) == name).then(|| {
            let name = name + if entry.path().is_dir() { MAIN_SEPARATOR_STR } else { "" };
            Pair { display: name.clone(), replacement: name }
        })
    };
    let mut pairs = Vec::from_iter(entries.into_iter().flatten().flatten().filter_map(pair));
    pairs.sort_by(|one, other| one.display.cmp(&other.display));
    // The editor panics at a list that it cannot count in 16 bits.
    let is_listable = u16::try_from(pairs.len()).is_ok();
    Some((line.len() - partial.len(), if is_listable { pairs } else { Vec::new() }))
}
