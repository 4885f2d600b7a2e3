use std::ops::{Index, IndexMut};

use pvz_core::Level;

/// What the course's `record.txt` says. A level that it leaves out counts as 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records([Option<i32>; Level::ALL.len()]);

impl Records {
    /// Reads the file, unless it is corrupt.
    pub fn parse(file: &[u8]) -> Option<Self> {
        let mut records = Self::default();
        for line in str::from_utf8(file).ok()?.lines().filter(|line| !line.trim().is_empty()) {
            let (level, score) = line.split_once(':')?;
            let score = score.trim().parse().ok().filter(|score| *score >= 0)?;
            if *records.0[place(level.trim().parse().ok()?)].get_or_insert(score) != score {
                return None;
            }
        }
        Some(records)
    }

    pub fn has_every_level(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }
}

impl Index<Level> for Records {
    type Output = i32;

    fn index(&self, level: Level) -> &i32 {
        self.0[place(level)].as_ref().unwrap_or(&0)
    }
}

impl IndexMut<Level> for Records {
    fn index_mut(&mut self, level: Level) -> &mut i32 {
        self.0[place(level)].get_or_insert(0)
    }
}

fn place(level: Level) -> usize {
    Level::ALL.iter().position(|it| *it == level).unwrap_or_default()
}
