use std::mem;

use crate::{
    faults::{ARGS, crash, figure, has, is_2026, is_first, is_third, one_if},
    game::{Game, Object, PLANTS, ZOMBIES},
    texts,
};

const NAMES: [(&str, &str); 11] = [
    ("add", "a"),
    ("cheatplant", "cp"),
    ("addzombie", "az"),
    ("catch", "c"),
    ("reset", "r"),
    ("help", "h"),
    ("list", "l"),
    ("listzombies", "lz"),
    ("record", "o"),
    ("none", "n"),
    ("exit", "e"),
];

/// The words of a line, with the command in its short form.
pub fn words(line: &str) -> Vec<String> {
    let line = if has("case-sensitive") { line.to_owned() } else { line.to_lowercase() };
    let is_word = |word: &&str| !word.is_empty() || (has("single-spaces") && !line.is_empty());
    let mut words: Vec<String> = line.split(' ').filter(is_word).map(str::to_owned).collect();
    let Some(name) = words.first_mut() else { return vec!["n".to_owned()] };
    if has(&format!("no-name:{name}")) {
        *name = "unknown".to_owned();
    } else if let Some((_, short)) = NAMES.iter().find(|(long, _)| long == name) {
        *name = (*short).to_owned();
    }
    words
}

impl Game {
    /// What follows a command's echo. Refusals are worded as in the course.
    pub fn answer(&mut self, words: &[&str]) -> String {
        match self.run(words) {
            Ok(_) if words[0] == "c" && has("no-board") => String::new(),
            Ok(text) => text,
            Err(why) => {
                if has("refusal-takes-a-cycle") {
                    self.update();
                }
                let is_drawn = has("needless-board") || has("refusal-takes-a-cycle");
                format!(
                    "[ERROR] Error: {why}\n\n{}",
                    if is_drawn { self.board() } else { String::new() }
                )
            }
        }
    }

    fn run(&mut self, words: &[&str]) -> Result<String, String> {
        let is_later = !is_first();
        let too_many =
            if is_2026() || is_first() { "Invalid command" } else { "Incorrect parameter number" };
        match *words {
            ["n"] => {}
            ["h"] if has("help-takes-a-cycle") => {}
            ["h"] => return Ok(texts::help()),
            ["l"] => return Ok(texts::plants()),
            ["lz"] if is_later => return Ok(texts::zombies()),
            ["r"] => return Ok(self.reset(None)),
            ["r", level, seed] if is_later => {
                let level = level.to_uppercase();
                let is_level = ["EASY", "HARD", "INSANE"].contains(&level.as_str());
                return match seed.parse() {
                    Ok(seed) if is_level => Ok(self.reset(Some((level, seed)))),
                    _ if has("bad-reset-accepted") => Ok(self.reset(None)),
                    _ if is_level && has("seed-error-shown") => {
                        Err(format!("For input string: {seed}"))
                    }
                    _ if !(is_2026() && is_third()) => Err("Invalid command".to_owned()),
                    _ => Err(if is_level { "Invalid seed" } else { "Invalid level" }.to_owned()),
                };
            }
            ["c", col, row] if is_later => {
                self.catch(self.tile(col, row, 8)?)?;
                if !has("catch-takes-a-cycle") {
                    return Ok(self.board());
                }
            }
            ["cp", name, col, row] if has("placed-after-the-cycle") => {
                self.update();
                self.place("cp", name, col, row)?;
                return Ok(self.board());
            }
            ["a", name, col, row] => self.place("a", name, col, row)?,
            [command @ ("cp" | "az"), name, col, row] if is_later => {
                self.place(command, name, col, row)?
            }
            ["a", _, _, _, ..] | ["cp", _, _, _, ..] if has("too-many-accepted") => {
                return self.run(&words[..4]);
            }
            ["a", _, _, _, ..] => return Err(too_many.to_owned()),
            ["cp" | "az", _, _, _, ..] | ["c", _, _, ..] if is_later => {
                return Err(too_many.to_owned());
            }
            ["a", ..] if has("too-few-unchecked") => {
                crash("java.lang.ArrayIndexOutOfBoundsException")
            }
            ["a", ..] => return Err("Missing parameters".to_owned()),
            ["cp" | "az" | "c", ..] if is_later => return Err("Missing parameters".to_owned()),
            ["r", _] if is_later && !is_2026() => return Err("Missing parameters".to_owned()),
            ["l" | "r", ..] if is_first() => return Err(too_many.to_owned()),
            ["l" | "r" | "o", ..] => return Err("Incorrect parameter number".to_owned()),
            _ if has("unknown-is-none") => {}
            _ => return Err("Unknown command".to_owned()),
        }
        self.update();
        Ok(self.board())
    }

    fn place(&mut self, command: &str, name: &str, col: &str, row: &str) -> Result<(), String> {
        let is_zombie = command == "az";
        let cols = match is_zombie {
            true => figure("columns", "az", if is_2026() { 8 } else { 9 }),
            false => figure("columns", "a", 8),
        };
        let tile = self.tile(col, row, cols)?;
        let table =
            if is_zombie { &ZOMBIES[..] } else { &PLANTS[..if is_first() { 2 } else { 4 }] };
        let is_named = |(index, entry): &(usize, &(&str, &str, i32, i32))| match is_zombie
            && !is_2026()
        {
            true => name.parse() == Ok(*index),
            false => {
                entry.0.eq_ignore_ascii_case(name) || (entry.1 == name && !has("no-long-plants"))
            }
        };
        let named = table.iter().enumerate().find(is_named).map(|(_, entry)| *entry);
        let guess = has(if is_zombie { "any-zombie-accepted" } else { "any-plant-accepted" })
            .then_some(table[0]);
        let (symbol, _, life, cost) =
            named.or(guess).ok_or_else(|| match is_2026() && is_third() {
                true => format!("Invalid object: {name}"),
                false => "Invalid object\n".to_owned(),
            })?;
        let is_paid = command == "a" || (command == "cp" && has("cheat-costs"));
        let cost = if is_paid { figure("cost", symbol, cost) } else { 0 };
        let is_dear = command == "a"
            && cost + one_if("exact-price-refused") > self.coins
            && !has("not-refused");
        let is_taken =
            self.is_blocked(tile.0, tile.1) && !has(&format!("tile-unchecked:{command}"));
        if is_dear && (!is_taken || has("price-before-tile")) {
            self.coins -= one_if("refusal-costs");
            return Err("Not enough suncoins".to_owned());
        } else if is_taken || (symbol == "WN" && has("wrongly-refused")) {
            return Err(invalid(col, row));
        }
        self.coins -= cost;
        self.remaining -= i32::from(is_zombie && has("added-counts-as-arrival"));
        self.add(symbol, life, tile.0, tile.1, true);
        Ok(())
    }

    fn tile(&self, col: &str, row: &str, cols: i32) -> Result<(i32, i32), String> {
        let number =
            |word: &str| word.parse().ok().filter(|_| word.len() == 1 || !has("one-digit"));
        let tile = number(col).zip(number(row));
        if tile.is_none() && has("no-number-unchecked") {
            crash("java.lang.NumberFormatException");
        }
        let (least, rows) = (-one_if("negative-accepted"), figure("rows", "a", 4));
        let is_inside =
            |(col, row): &(i32, i32)| (least..cols).contains(col) && (least..rows).contains(row);
        tile.filter(is_inside).ok_or_else(|| invalid(col, row))
    }

    fn catch(&mut self, tile: (i32, i32)) -> Result<(), String> {
        if self.has_caught && !has("catches-unlimited") {
            return Err(match (is_2026(), is_third()) {
                (true, true) => "A sun has been caught in this cycle".to_owned(),
                (true, false) => format!("No sun in {tile:?}"),
                _ => "Sun already caught".to_owned(),
            });
        }
        let is_caught = |it: &mut Object| it.symbol == "*" && (it.col, it.row) == tile;
        let most = if has("catch-takes-one") { 1 } else { usize::MAX };
        let suns = self.objects.extract_if(.., is_caught).take(most).count() as i32;
        let suns = suns.max(one_if("empty-catch-pays"));
        self.coins += figure("coins", "sun", 10) * suns;
        self.caught += suns;
        self.has_caught = suns > 0 || has("empty-catch-counts");
        if suns > 0 { Ok(()) } else { Err(format!("No sun in {tile:?}")) }
    }

    fn reset(&mut self, given: Option<(String, i64)>) -> String {
        let (level, seed) = match given {
            Some(start) if !has("reset-keeps-level") => start,
            None if has("reset-forgets-level") => {
                (ARGS[3].clone(), ARGS[4].parse().expect("a seed"))
            }
            _ => (self.level.clone(), self.seed),
        };
        let old = mem::replace(self, Self::new(&level, seed));
        let kept = |fault, old, new| if has(fault) { old } else { new };
        self.cycle = kept("reset-keeps-cycles", old.cycle, 0);
        self.coins = kept("reset-keeps-coins", old.coins, self.coins);
        self.generated = kept("reset-keeps-suns", old.generated, 0);
        self.caught = kept("reset-keeps-suns", old.caught, 0);
        self.score = kept("reset-keeps-score", old.score, 0);
        self.random = if has("reset-keeps-generator") { old.random } else { self.random };
        self.objects = if has("reset-keeps-objects") { old.objects } else { Vec::new() };
        let is_headed = !(is_2026() || is_first()) || has("reset-has-heading");
        if is_headed { self.heading() + &self.board() } else { self.board() }
    }
}

fn invalid(col: &str, row: &str) -> String {
    match (is_third(), is_2026()) {
        (true, true) => format!("Invalid position: ({col}, {row})"),
        (true, false) => format!("Invalid position ({col}, {row})"),
        _ => "Invalid position".to_owned(),
    }
}
