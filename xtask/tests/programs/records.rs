use std::fs;

use crate::{
    faults::{ARGS, has, is_2026, is_third, one_if},
    game::Game,
};

const LEVELS: [&str; 3] = ["EASY", "HARD", "INSANE"];

#[derive(Default)]
pub struct Records(Vec<(String, i32)>);

impl Records {
    pub fn read() -> Result<Self, String> {
        let Ok(text) = fs::read_to_string("record.txt") else {
            let is_needed = is_third() && !has("starts-without-records");
            return if is_needed { Err("does not exist".to_owned()) } else { Ok(Self::default()) };
        };
        let entry = |line: &str| {
            let tidy = if has("strict-records") {
                line.to_owned()
            } else {
                line.replace(' ', "").to_uppercase()
            };
            let (level, score) = tidy.split_once(':')?;
            let score =
                score.parse().ok().filter(|it| *it >= 0 || has("negative-record-accepted"))?;
            (LEVELS.contains(&level) || has("any-level-accepted"))
                .then(|| (level.to_owned(), score))
        };
        let lines = text.lines().filter(|line| !line.is_empty() && !has("records-unread"));
        let entries =
            lines.map(|line| entry(line).ok_or(format!("is corrupted: invalid line '{line}'")));
        entries.collect::<Result<_, _>>().map(Self)
    }

    fn get(&self, level: &str) -> i32 {
        self.0.iter().find(|it| it.0 == level).map_or(0, |it| it.1)
    }

    pub fn tell(&self, game: &Game) -> String {
        let level = if has("record-of-first-level") { &ARGS[3] } else { &game.level };
        format!("{level} record is {}\n", self.get(level))
    }

    /// Counts a game's score, and says whether it is a record, or why the file was not written.
    pub fn count(&mut self, game: &Game) -> Result<bool, String> {
        let is_beaten = game.score > self.get(&game.level) - one_if("tie-is-record");
        if is_beaten || has("any-score-is-record") {
            self.0.retain(|it| it.0 != game.level && !has("record-file"));
            self.0.push((game.level.clone(), game.score));
        } else if !has("records-always-written") {
            return Ok(false);
        }
        let mut text: String =
            self.0.iter().map(|(level, score)| format!("{level}:{score}\n")).collect();
        if is_2026() && !has("zeros-unwritten") {
            text = LEVELS.map(|level| format!("{level}:{}\n", self.get(level))).concat();
        }
        if !has("records-unsaved") {
            fs::write("record.txt", text).map_err(|_| "cannot be written")?;
        }
        Ok(is_beaten)
    }

    /// What is printed before the last words of a game, and after them.
    pub fn finish(&mut self, game: &Game) -> (String, String) {
        let is_won = game.ending == Some("Player wins!");
        let counts = is_won || has("record-without-win") || (is_2026() && !has("only-wins-count"));
        let old = self.get(&game.level);
        let counted = if is_third() && counts { self.count(game) } else { Ok(false) };
        let after = match counted {
            _ if is_2026() || !is_third() => String::new(),
            Ok(true) => format!("New record!: {}\n", game.score),
            _ if is_won => format!("Record: {old}\n"),
            _ => String::new(),
        };
        (counted.err().as_deref().map(complaint).unwrap_or_default(), after)
    }
}

pub fn complaint(why: &str) -> String {
    format!("[ERROR] Error: Record file 'record.txt' {why}\n\n")
}
