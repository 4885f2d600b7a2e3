use std::{fmt, sync::Arc};

use crate::{
    Args, Command, CommandError, Dialect, ErrorKind, Spec,
    text::{closest, quoted},
};

/// The commands of a rule set, in the order of registration.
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

    /// The same, with what makes moves first, and the cheats last.
    pub fn by_need(&self) -> Vec<&Spec> {
        let mut specs = Vec::from_iter(self.specs());
        specs.sort_by_key(|spec| (spec.is_cheat, spec.purpose));
        specs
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

    pub(crate) fn named(&self, word: &str) -> Option<&(Spec, Arc<dyn Command>)> {
        let is_named = |spec: &Spec| spec.words().any(|own| own.eq_ignore_ascii_case(word));
        let is_weak = |spec: &Spec| spec.has_weak_aliases && !spec.name.eq_ignore_ascii_case(word);
        let named = self.entries.iter().filter(|(spec, _)| is_named(spec));
        named.min_by_key(|(spec, _)| is_weak(spec))
    }

    fn entry(&self, word: &str) -> Result<&(Spec, Arc<dyn Command>), CommandError> {
        self.named(word).ok_or_else(|| {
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
        let Parsed { command, args, .. } = self.identify(line, dialect)?.counted()?;
        Ok((command, args))
    }

    /// The command that `line` starts with, and its parameters, however many they are.
    pub(crate) fn identify<'a>(
        &self,
        line: &'a str,
        dialect: &Dialect,
    ) -> Result<Parsed<'_, 'a>, CommandError> {
        let (line, is_lenient) = (line.trim(), !dialect.is_course_edition);
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let ((spec, command), mut args) = (self.entry(name)?, Args::new(rest, is_lenient));
        if is_lenient && spec.ends_with_tile {
            args = args.with_printed_position();
        }
        Ok(Parsed { spec, command: &**command, args })
    }
}

pub(crate) struct Parsed<'r, 'a> {
    pub spec: &'r Spec,
    pub command: &'r dyn Command,
    pub args: Args<'a>,
}

impl Parsed<'_, '_> {
    /// Itself, if the command takes so many parameters.
    pub fn counted(self) -> Result<Self, CommandError> {
        let (spec, given) = (self.spec, self.args.words().len());
        match spec.counts.iter().max() {
            None if !self.args.text().is_empty() => Ok(self),
            _ if spec.counts.contains(&given) => Ok(self),
            Some(&most) if given > most => {
                Err(usage_error(ErrorKind::TooManyParameters, spec).about(most..given))
            }
            _ => Err(usage_error(ErrorKind::MissingParameters, spec)),
        }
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
