use std::{fmt, sync::Arc};

use crate::{
    Args, Command, CommandError, Dialect, ErrorKind, Session, Spec,
    text::{closest, quoted},
};

/// The commands of a rule set, in the order of `help`.
#[derive(Clone, Default)]
pub struct Registry {
    entries: Arc<Vec<(Spec, Arc<dyn Command>)>>,
}

impl Registry {
    /// Adds a command, in the place of any with the same name.
    pub(crate) fn register(&mut self, command: impl Command) {
        let entry: (Spec, Arc<dyn Command>) = (command.spec(), Arc::new(command));
        let entries = Arc::make_mut(&mut self.entries);
        match entries.iter_mut().find(|(spec, _)| spec.name.eq_ignore_ascii_case(entry.0.name)) {
            Some(old) => *old = entry,
            None => entries.push(entry),
        }
    }

    pub(crate) fn remove(&mut self, is_unwanted: impl Fn(&Spec) -> bool) {
        Arc::make_mut(&mut self.entries).retain(|(spec, _)| !is_unwanted(spec));
    }

    pub(crate) fn keep_in_order(&mut self, names: &[&str]) {
        let named = |name: &&str| self.entries.iter().find(|(spec, _)| spec.name == *name).cloned();
        self.entries = Arc::new(names.iter().filter_map(named).collect());
    }

    pub(crate) fn change_spec(&mut self, name: &str, change: impl FnOnce(Spec) -> Spec) {
        let mut specs = Arc::make_mut(&mut self.entries).iter_mut().map(|(spec, _)| spec);
        if let Some(spec) = specs.find(|spec| spec.name == name) {
            *spec = change(spec.clone());
        }
    }

    /// Every command's description.
    pub fn specs(&self) -> impl Iterator<Item = &Spec> + Clone {
        self.entries.iter().map(|(spec, _)| spec)
    }

    /// The command that `word` names.
    ///
    /// # Errors
    ///
    /// If there is none. The error suggests a near one.
    pub fn find(&self, word: &str) -> Result<&Spec, CommandError> {
        self.entry(word).map(|(spec, _)| spec)
    }

    pub(crate) fn commands(&self) -> impl Iterator<Item = &dyn Command> {
        self.entries.iter().map(|(_, command)| &**command)
    }

    fn entry(&self, word: &str) -> Result<&(Spec, Arc<dyn Command>), CommandError> {
        let is_named = |spec: &Spec| spec.words().any(|own| own.eq_ignore_ascii_case(word));
        let is_weak = |spec: &Spec| spec.has_weak_aliases && !spec.name.eq_ignore_ascii_case(word);
        let named = self.entries.iter().filter(|(spec, _)| is_named(spec));
        named.min_by_key(|(spec, _)| is_weak(spec)).ok_or_else(|| {
            let is_meant =
                |spec: &&Spec| spec.synonyms.iter().any(|it| it.eq_ignore_ascii_case(word));
            let meant = self.specs().find(is_meant).map(|spec| spec.name);
            let advice = match meant.or_else(|| closest(word, self.specs().map(|spec| spec.name))) {
                Some(name) => format!("did you mean \"{name}\"?"),
                None => "\"help\" lists the commands".to_owned(),
            };
            CommandError::new(ErrorKind::UnknownCommand, format!("{}; {advice}", quoted(word)))
        })
    }

    pub(crate) fn parse<'a>(
        &self,
        line: &'a str,
        dialect: &Dialect,
    ) -> Result<(&dyn Command, Args<'a>), CommandError> {
        let line = line.trim();
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let ((spec, command), mut args) = (self.entry(name)?, Args::new(rest));
        if !dialect.is_course_edition && spec.ends_with_tile {
            args = args.with_printed_position();
        }
        let given = args.words().len();
        let kind = match spec.counts.iter().max() {
            None if !args.text().is_empty() => return Ok((&**command, args)),
            _ if spec.counts.contains(&given) => return Ok((&**command, args)),
            Some(&most) if given > most => ErrorKind::TooManyParameters,
            _ => ErrorKind::MissingParameters,
        };
        Err(usage_error(kind, spec))
    }

    pub(crate) fn complete(&self, line: &str, session: &Session) -> (usize, Vec<String>) {
        let start = line.trim_end_matches(|c: char| !c.is_whitespace()).len();
        let typed: Vec<&str> = line[..start].split_whitespace().collect();
        let mut candidates = match &typed[..] {
            [] => self.specs().map(|spec| spec.name.to_owned()).collect(),
            [name, rest @ ..] => {
                self.entry(name).map_or(Vec::new(), |(_, command)| command.complete(rest, session))
            }
        };
        let partial = line[start..].to_lowercase();
        candidates.retain(|candidate| candidate.to_lowercase().starts_with(&partial));
        (start, candidates)
    }
}

pub(crate) fn usage_error(kind: ErrorKind, spec: &Spec) -> CommandError {
    let mut detail = format!("type it as \"{}\"", spec.usage());
    if kind == ErrorKind::MissingParameters && !spec.alternative.is_empty() {
        detail = format!("{detail}; {}", spec.alternative);
    }
    CommandError::new(kind, detail)
}

impl fmt::Debug for Registry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.specs().map(|spec| spec.name)).finish()
    }
}
