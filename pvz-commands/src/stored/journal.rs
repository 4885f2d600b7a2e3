//! A journal: a save, and then a line for each change to it.

use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{
    fault::Fault,
    reading::text_within,
    save::{self, SaveFile},
};
use crate::{Assistance, Time, identity::Trail, playthrough::Playthrough, timeline::Entry};

/// The largest journal that is read.
pub const MAX_JOURNAL_BYTES: usize = 64 << 20;

#[derive(Serialize, Deserialize)]
struct Change {
    keep: usize,
    moves: Vec<String>,
    assisted_by: Option<Assistance>,
    digest: String,
    #[serde(default)]
    trail: Trail,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played: Option<Time>,
}

/// The line that brings a journal up to `game`, if it shares `keep` entries and `marks` of its trail.
pub(crate) fn change(
    game: &Playthrough,
    keep: usize,
    marks: usize,
    played: Option<Time>,
) -> Result<String, Fault> {
    let change = Change {
        keep,
        moves: game.timeline.past()[keep..].iter().map(Entry::to_string).collect(),
        assisted_by: game.assistance,
        digest: save::digest(game.game()),
        trail: game.trail.after(marks),
        played,
    };
    Ok(serde_json::to_string(&change)? + "\n")
}

/// Folds a journal, or a save alone, into the save that it amounts to. A last line that stops short
/// is dropped. One that is too old to hold a time takes that at which it was `added`.
pub(crate) fn read(bytes: &[u8], added: Option<Time>) -> Result<SaveFile, Fault> {
    let text = text_within(bytes, MAX_JOURNAL_BYTES)?;
    // A power cut can leave zeros where the last bytes should be.
    let text = text.trim_end_matches('\0');
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let is_whole = values.next().ok_or(Fault::Truncated)?.is_ok();
    let (head, changes) = text.split_at(if is_whole { values.byte_offset() } else { text.len() });
    let mut save = SaveFile::parse_as_written(head)?;
    let lines = changes.split_inclusive('\n').zip(head.lines().count()..);
    for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty()) {
        match serde_json::from_str::<Change>(line) {
            Ok(change) if change.keep <= save.moves.len() => {
                save.moves.truncate(change.keep);
                save.moves.extend(change.moves);
                save.trail.extend(change.trail);
                (save.assisted_by, save.digest) = (change.assisted_by, change.digest);
                save.played = change.played;
            }
            Err(error) if error.is_eof() && !line.ends_with('\n') => {}
            _ => return Err(Fault::Damaged(format!("line {number} is not a change to the game"))),
        }
    }
    Ok(save.migrated(added))
}
