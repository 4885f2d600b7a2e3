use pvz_check::{Case, RecordAccess};
use pvz_commands::{
    Controller, Document, MemoryStorage, Notice, Reply, RuleSet, Storage, StorageError, printable,
};
use pvz_core::GameStatus;

use crate::views::{Paint, Source, ViewChoice};

/// What this program prints for a case through a pipe, without the cost of starting it.
pub fn transcribe(rule_set: &RuleSet, case: &Case) -> Vec<u8> {
    let mut controller = Controller::new(rule_set.clone(), case.level, case.seed);
    if rule_set.dialect().has_record_file() {
        let files = MemoryStorage::default();
        if case.record_access != RecordAccess::Missing {
            files.set("record.txt", case.record.clone().unwrap_or_default());
        }
        controller = match case.record_access {
            RecordAccess::ReadOnly => controller.with_storage(ReadOnly(files)),
            _ => controller.with_storage(files),
        };
    }
    let view = ViewChoice::Transcript.build(Paint::default(), false);
    if let Err(error) = controller.session().check_start() {
        return view.failed_opening(&Source::of(controller.session()), &error).into_bytes();
    }
    let mut text = view.opening(&Source::of(controller.session()), &[]);
    let input = String::from_utf8_lossy(&case.input);
    for (typed, line) in input.lines().map(|line| (line, line)).chain([("", "exit")]) {
        let mut response = controller.run(line);
        // The view would write these to standard error.
        response.notices.retain(|notice| !matches!(notice, Notice::Warning(_)));
        text += view.prompt();
        text += &view.echo(&printable(typed));
        text += &view.response(&Source::of(controller.session()), &response);
        if response.reply == Ok(Reply::Exit) || controller.game().outcome().is_some() {
            break;
        }
    }
    text.into_bytes()
}

struct ReadOnly(MemoryStorage);

impl Storage for ReadOnly {
    fn read(&self, document: Document<'_>, limit: usize) -> Result<Option<Vec<u8>>, StorageError> {
        self.0.read(document, limit)
    }

    fn write(&self, _: Document<'_>, _: &str) -> Result<(), StorageError> {
        Err(StorageError::Failed("it is read-only".to_owned()))
    }
}
