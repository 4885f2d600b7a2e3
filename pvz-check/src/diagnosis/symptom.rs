use crate::{
    Cause, Evidence,
    grade::Topic,
    model::{Figure, Slip, Slips},
    table::table,
    text::ENCODING_ADVICE,
    transcript::COUNTERS,
};

/// Where a cause first shows in one game.
#[derive(Clone, Debug)]
pub(crate) struct Symptom {
    pub cause: Cause,
    pub turn: usize,
    pub evidence: Evidence,
    /// Whether a board, a figure or the ending is wrong, and not only some text.
    pub is_of_play: bool,
    /// If the model explains it, how the program plays with that slip and without.
    pub slips: Option<[Slips; 2]>,
}

impl Symptom {
    pub fn of_play(cause: Cause, turn: usize, evidence: Evidence) -> Self {
        Self { cause, turn, evidence, is_of_play: true, slips: None }
    }

    pub fn of_text(cause: impl Into<Cause>, turn: usize, details: Vec<String>) -> Self {
        let evidence = Evidence { details, ..Evidence::default() };
        Self { is_of_play: false, ..Self::of_play(cause.into(), turn, evidence) }
    }
}

table! {
    /// What can be wrong in a game that is played rightly.
    TextFault: &'static str {
        Encoding "encoding": ENCODING_ADVICE,
        TrailingSpace "trailing-space": "Lines differ only in space at the end, shown here as ·.",
        EmptyLines "empty-lines": "An empty line is missing or extra.",
        Banner "banner": "The text at the start of a game is wrong.",
        Prompt "prompt": "The prompt or the echo of a command is wrong.",
        StatusLines "status-lines": "A line above the board is wrong.",
        BoardLayout "board-layout": "The layout of the board is wrong.",
        NeedlessBoard "needless-board": "It draws the board after a command that should not draw it.",
        Help "help": "The text of help is wrong.",
        List "list": "The text of list is wrong.",
        ListZombies "list-zombies": "The text of listZombies is wrong.",
        Refusal "refusal-text": "The message for a refused command is wrong.",
        Record "record": "What it says of the record is wrong.",
        RecordWithoutWin "record-without-win":
            "It counts a score as a record before the game is won, or tells the record then.",
        RecordOnReset "record-on-reset": "It counts the score of a game that was reset as a record.",
        RecordFile "record-file": "At the end, record.txt does not hold the best score of every level.",
        Ending "ending-text": "The text at the end of the game is wrong.",
        Message "message": "A message is wrong.",
        ExtraOutput "extra-output": "It prints lines that it should not.",
        Output "output": "The output differs.",
    }
}

impl From<TextFault> for Cause {
    fn from(fault: TextFault) -> Self {
        use TextFault::{Record, RecordFile, RecordOnReset, RecordWithoutWin, Refusal};
        let (topic, is_interpretation) = match fault {
            RecordWithoutWin | RecordOnReset => (Topic::Records, true),
            Record | RecordFile => (Topic::Records, false),
            Refusal => (Topic::Refusals, false),
            _ => (Topic::Text, false),
        };
        Self { is_interpretation, topic, ..Self::new(fault.id(), fault.words()) }
    }
}

/// Whether `id` names a cause after which the rest of a game can still be judged.
pub(crate) fn can_be_forgiven(id: &str) -> bool {
    let is_slip = |slip: &Slip| {
        slip.id() == id.strip_prefix("not-").unwrap_or(id)
            || slip.opposite().is_some_and(|(opposite, _)| opposite == id)
    };
    Slip::ALL.iter().any(is_slip)
        || Figure::ALL.iter().any(|figure| figure.id() == id)
        || TextFault::ALL.iter().any(|fault| fault.id() == id)
        || COUNTERS.iter().any(|(_, name)| id.strip_prefix("count-") == Some(name))
}
