use pvz_commands::{Controller, Document, MemoryStorage, Notice, Reply, Storage, StorageError};
use pvz_core::{GameStatus, Level};

/// A game with 10 points, which goes on.
fn scored(storage: impl Storage + 'static) -> Controller {
    let controller = Controller::new(pvz_course::course_2026_3(), Level::Easy, 25);
    let mut controller = controller.with_storage(storage);
    ["cp p 0 0", "az sz 7 0", ""].iter().for_each(|line| drop(controller.run(line)));
    assert_eq!(controller.game().score(), 10);
    controller
}

fn holding(records: &str) -> MemoryStorage {
    let storage = MemoryStorage::default();
    storage.set("record.txt", records);
    storage
}

fn kept(storage: &MemoryStorage) -> String {
    String::from_utf8(storage.get("record.txt").unwrap()).unwrap()
}

#[test]
fn a_game_cannot_start_without_a_sound_file() {
    let fault =
        |storage| scored(storage).session().check_start().unwrap_err().headline().to_owned();
    assert_eq!(fault(MemoryStorage::default()), "Record file 'record.txt' does not exist");
    for line in ["HARD:-5", "TOUGH:1", "HARD:", "HARD:x", "HARD", "HARD:1:2", "HARD:2147483648"] {
        assert_eq!(
            fault(holding(&format!("EASY:10\r\n{line}\r\n"))),
            format!("Record file 'record.txt' is corrupted: invalid line '{line}'")
        );
    }
}

#[test]
fn the_file_may_be_loosely_written() {
    for (records, easy) in [
        ("", 0),
        ("HARD:4", 0),
        ("\n easy : 7 \n\n", 7),
        ("EASY:-0", 0),
        ("EASY:9\rEASY:2", 2),
        ("\u{feff}EASY:3\r\n", 3),
    ] {
        let mut controller = scored(holding(records));
        assert_eq!(controller.session().check_start(), Ok(()), "{records:?}");
        assert_eq!(controller.run("o").reply, Ok(Reply::line(format!("EASY record is {easy}"))));
    }
}

#[test]
fn leaving_or_losing_with_a_better_score_writes_every_level_and_says_nothing() {
    for last in ["exit", ""] {
        let storage = holding("HARD:20\n");
        let mut controller = scored(storage.clone());
        let mut response = controller.run(last);
        while response.reply != Ok(Reply::Exit) && controller.game().outcome().is_none() {
            assert_eq!(kept(&storage), "HARD:20\n");
            response = controller.run("");
        }
        let score = controller.game().score();
        assert_eq!(kept(&storage), format!("HARD:20\nEASY:{score}\nINSANE:0\n"));
        assert_eq!(response.notices, []);
    }
}

#[test]
fn an_equal_score_and_a_reset_leave_the_file_alone() {
    for (records, lines) in [("easy:10", &["exit"][..]), ("easy:5", &["reset", "exit"])] {
        let storage = holding(records);
        let mut controller = scored(storage.clone());
        lines.iter().for_each(|line| drop(controller.run(line)));
        assert_eq!(kept(&storage), records);
    }
}

struct ReadOnly;

impl Storage for ReadOnly {
    fn read(&self, _: Document<'_>, _: usize) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(Some(Vec::new()))
    }

    fn write(&self, _: Document<'_>, _: &str) -> Result<(), StorageError> {
        Err(StorageError::Failed("it is read-only".to_owned()))
    }
}

#[test]
fn a_record_that_cannot_be_written_is_told_as_the_player_leaves() {
    let response = scored(ReadOnly).run("exit");
    let [Notice::Failed(error)] = &response.notices[..] else { panic!("{response:?}") };
    assert_eq!(error.to_string(), "Record file 'record.txt' cannot be written: it is read-only");
    assert_eq!(response.reply, Ok(Reply::Exit));
}
