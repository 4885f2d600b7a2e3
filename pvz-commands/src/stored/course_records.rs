use pvz_core::{Level, Rules};

use super::{fault::Fault, records::Records};
use crate::text::quoted;

/// `record.txt`: one `LEVEL:number` a line, whose order is kept.
pub(super) struct CourseRecords {
    lines: Vec<(Level, u32)>,
    newline: &'static str,
}

impl CourseRecords {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut lines: Vec<(Level, u32)> = Vec::new();
        let numbered = text.split(newline).flat_map(|line| line.split(['\r', '\n'])).zip(1_usize..);
        for (line, number) in numbered.filter(|(line, _)| !line.trim().is_empty()) {
            let damaged =
                |why: &str| Fault::Damaged(format!("line {number}, {}, {why}", quoted(line)));
            let (level, score) = parse_line(line).ok_or_else(|| damaged("is not LEVEL:number"))?;
            match lines.iter().find(|(known, _)| *known == level) {
                None => lines.push((level, score)),
                Some((_, known)) if *known == score => {}
                Some(_) => return Err(damaged(&format!("is a second record for {level}"))),
            }
        }
        Ok(Self { lines, newline })
    }
}

fn parse_line(line: &str) -> Option<(Level, u32)> {
    let (level, score) = line.split_once(':')?;
    Some((level.parse().ok()?, score.trim().parse().ok()?))
}

impl Records for CourseRecords {
    fn get(&self, _: &Rules, level: Level) -> u32 {
        self.lines.iter().find(|(known, _)| *known == level).map_or(0, |(_, score)| *score)
    }

    fn set(&mut self, _: &Rules, level: Level, score: u32) {
        match self.lines.iter_mut().find(|(known, _)| *known == level) {
            Some((_, record)) => *record = score,
            None => self.lines.push((level, score)),
        }
    }

    fn to_text(&self) -> Result<String, Fault> {
        let line = |(level, score): &(Level, u32)| format!("{level}:{score}{}", self.newline);
        Ok(self.lines.iter().map(line).collect())
    }
}
