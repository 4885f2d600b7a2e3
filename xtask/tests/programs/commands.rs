use crate::{
    game::{Game, Object, PLANTS, ZOMBIES, one_if},
    has,
};

impl Game {
    /// What follows a command's echo. Refusals are worded as in the course.
    pub fn answer(&mut self, words: &[&str]) -> String {
        match self.run(words) {
            Ok(()) if words.first() == Some(&"c") && has("no-board") => String::new(),
            Ok(()) => self.board(),
            Err(why) if has("needless-board") => {
                format!("[ERROR] Error: {why}\n\n{}", self.board())
            }
            Err(why) => format!("[ERROR] Error: {why}\n\n"),
        }
    }

    fn run(&mut self, words: &[&str]) -> Result<(), String> {
        match *words {
            [] => {}
            ["c", col, row] => return self.catch(self.tile(col, row, 8)?),
            [command @ ("a" | "cp" | "az"), name, col, row] => {
                let tile = self.tile(col, row, if command == "az" { 9 } else { 8 })?;
                let (symbol, life, cost) = match name.parse::<usize>() {
                    Ok(index) => ZOMBIES.get(index).copied(),
                    Err(_) => PLANTS.into_iter().find(|entry| entry.0.eq_ignore_ascii_case(name)),
                }
                .ok_or("Invalid object\n")?;
                if self.is_blocked(tile.0, tile.1) || (symbol == "WN" && has("wrongly-refused")) {
                    return Err(self.invalid(col, row));
                } else if command == "a" && cost > self.coins && !has("not-refused") {
                    return Err("Not enough suncoins".to_owned());
                }
                self.coins -= if command == "a" { cost } else { 0 };
                self.remaining -=
                    if command == "az" { one_if("added-counts-as-arrival") } else { 0 };
                self.add(symbol, life, tile.0, tile.1, true);
            }
            ["a"] => return Err("Missing parameters".to_owned()),
            ["cp", ..] => return Err("Incorrect parameter number".to_owned()),
            ["r", ..] => return Err("Invalid command".to_owned()),
            _ => return Err("Unknown command".to_owned()),
        }
        self.update();
        Ok(())
    }

    fn tile(&self, col: &str, row: &str, cols: i32) -> Result<(i32, i32), String> {
        let tile = col.parse().ok().zip(row.parse().ok());
        let is_inside = |(col, row): &(i32, i32)| (0..cols).contains(col) && (0..4).contains(row);
        tile.filter(is_inside).ok_or_else(|| self.invalid(col, row))
    }

    fn invalid(&self, col: &str, row: &str) -> String {
        match self.rules.as_str() {
            "course-3" => format!("Invalid position ({col}, {row})"),
            _ => "Invalid position".to_owned(),
        }
    }

    fn catch(&mut self, tile: (i32, i32)) -> Result<(), String> {
        if self.has_caught {
            return Err("Sun already caught".to_owned());
        }
        let is_caught = |it: &mut Object| it.symbol == "*" && (it.col, it.row) == tile;
        let most = if has("catch-takes-one") { 1 } else { usize::MAX };
        let suns = self.objects.extract_if(.., is_caught).take(most).count() as i32;
        (self.coins, self.caught) = (self.coins + 10 * suns, self.caught + suns);
        self.has_caught = suns > 0;
        if self.has_caught { Ok(()) } else { Err(format!("No sun in {tile:?}")) }
    }
}
