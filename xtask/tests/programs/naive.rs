//! `naive-pvz RULES FAULT LEVEL SEED`: the game written again from the rules, as plainly as can be
//! and sharing no code with the engine. It knows only the lines that generated games use.
//!
//! FAULT is `none`, `dead-block`, `hang`, `crash`, `flood`, `crlf` or `trim`.

use std::io::{self, BufRead};

#[derive(Clone, Copy)]
struct Object {
    symbol: &'static str,
    col: i32,
    row: i32,
    life: i32,
    age: i32,
    is_blasted: bool,
}

/// Symbol, endurance and step.
const ZOMBIES: [(&str, i32, i32); 4] = [("Z", 5, 2), ("Bz", 8, 4), ("Sz", 2, 1), ("Ez", 5, 2)];
/// Symbol, endurance and cost.
const PLANTS: [(&str, i32, i32); 4] = [("S", 1, 20), ("P", 3, 50), ("WN", 10, 50), ("c", 2, 50)];

impl Object {
    fn is_among(&self, table: &[(&str, i32, i32)]) -> bool {
        table.iter().any(|entry| entry.0 == self.symbol)
    }
}

#[derive(Default)]
struct Game {
    is_course: bool,
    dead_block: bool,
    random: u64,
    chance: f64,
    objects: Vec<Object>,
    /// The column, the row, and whether a cherry made it.
    blasts: Vec<(i32, i32, bool)>,
    cycle: i32,
    coins: i32,
    remaining: i32,
    generated: i32,
    caught: i32,
    score: i32,
}

impl Game {
    fn bits(&mut self, count: u32) -> i32 {
        self.random = self.random.wrapping_mul(0x5_DEEC_E66D).wrapping_add(11) % (1 << 48);
        (self.random >> (48 - count)) as i32
    }

    fn add(&mut self, symbol: &'static str, life: i32, col: i32, row: i32) {
        self.objects.push(Object { symbol, col, row, life, age: 0, is_blasted: false });
    }

    fn add_sun(&mut self, tile: Option<(i32, i32)>) {
        let (col, row) = tile.unwrap_or_else(|| (self.bits(3), self.bits(2)));
        self.add("*", 11, col, row);
        self.generated += 1;
    }

    fn is_blocked(&self, col: i32, row: i32) -> bool {
        let blocks = |it: &&Object| it.symbol != "*" && (it.life > 0 || self.dead_block);
        self.objects.iter().filter(blocks).any(|it| (it.col, it.row) == (col, row))
    }

    fn hurt(&mut self, table: &[(&str, i32, i32)], col: i32, row: i32, damage: i32) -> bool {
        let is_target = |it: &&mut Object| {
            (it.col, it.row) == (col, row) && col >= 0 && it.life > 0 && it.is_among(table)
        };
        let Some(target) = self.objects.iter_mut().find(is_target) else { return false };
        (target.life, target.is_blasted) = (target.life - damage, damage == 10);
        true
    }

    fn act(&mut self, index: usize) {
        let Object { symbol, col, row, age, .. } = self.objects[index];
        self.objects[index].age += 1;
        match symbol {
            "*" => self.objects[index].life -= 1,
            "S" if age > 0 && age % 3 == 0 => self.add_sun((!self.is_course).then_some((col, row))),
            "P" => _ = (col + 1..8).any(|target| self.hurt(&ZOMBIES, target, row, 1)),
            "c" if age == 2 => {
                self.objects[index].life = 0;
                self.blasts.push((col, row, true));
            }
            _ => {}
        }
        if let Some((.., step)) = ZOMBIES.into_iter().find(|entry| entry.0 == symbol) {
            if age > 0 && age % step == 0 && !self.is_blocked(col - 1, row) {
                self.objects[index].col -= 1;
            }
            self.hurt(&PLANTS, self.objects[index].col - 1, row, 1);
        }
    }

    fn update(&mut self) {
        let row = self.bits(2);
        let enters = self.remaining > 0 && {
            let bits = f64::from(self.bits(26)) * 2_f64.powi(27) + f64::from(self.bits(27));
            bits / 2_f64.powi(53) < self.chance
        };
        let (symbol, life, _) = ZOMBIES[self.bits(2) as usize];
        if enters && !self.is_blocked(8, row) {
            self.add(symbol, life, 8, row);
            self.remaining -= 1;
        }
        self.cycle += 1;
        if self.cycle % if self.is_course { 6 } else { 5 } == 0 {
            self.add_sun(None);
        }
        let mut index = 0;
        while index < self.objects.len() {
            if self.objects[index].life > 0 {
                self.act(index);
            }
            index += 1;
        }
        while !self.blasts.is_empty() || self.objects.iter().any(|it| it.life <= 0) {
            for dead in
                self.objects.extract_if(.., |it| it.life <= 0).filter(|it| it.is_among(&ZOMBIES))
            {
                self.score += if dead.is_blasted { 20 } else { 10 };
                self.blasts.extend((dead.symbol == "Ez").then_some((dead.col, dead.row, false)));
            }
            while let Some((col, row, is_cherry)) = self.blasts.pop() {
                let (table, damage) = if is_cherry { (&ZOMBIES, 10) } else { (&PLANTS, 3) };
                (0..9).for_each(|tile| {
                    _ = self.hurt(table, col - 1 + tile % 3, row - 1 + tile / 3, damage)
                });
            }
        }
    }

    fn run(&mut self, words: &[&str]) {
        let number =
            |from_end: usize| words[words.len() - from_end].parse::<i32>().expect("a number");
        match words {
            ["c", ..] => {
                let is_caught = |it: &mut Object| {
                    it.symbol == "*" && (it.col, it.row) == (number(2), number(1))
                };
                let suns = self.objects.extract_if(.., is_caught).count() as i32;
                (self.coins, self.caught) = (self.coins + 10 * suns, self.caught + suns);
                return;
            }
            ["az", ..] => {
                let (symbol, life, _) = ZOMBIES[number(3) as usize];
                self.add(symbol, life, number(2), number(1));
            }
            [command, name, ..] => {
                let plant = PLANTS.into_iter().find(|entry| entry.0.eq_ignore_ascii_case(name));
                let (symbol, life, cost) = plant.expect("a plant");
                self.coins -= if *command == "a" { cost } else { 0 };
                self.add(symbol, life, number(2), number(1));
            }
            _ => {}
        }
        self.update();
    }

    fn cell(&self, col: i32, row: i32) -> String {
        let mut text = String::new();
        for it in self.objects.iter().filter(|it| (it.col, it.row) == (col, row)) {
            if it.symbol != "*" || !text.contains('*') {
                text += &format!(
                    "{:>2}[{:02}]",
                    if it.symbol == "c" && it.age == 2 { "C" } else { it.symbol },
                    it.life
                );
            }
        }
        format!("|{text:^width$}", text = " ".repeat(text.len() % 2) + &text, width = 14)
    }

    fn board(&self, shows_score: bool) -> String {
        let mut text = format!(
            "Number of cycles: {}\nSun coins: {}\nRemaining zombies: {}\nGenerated suns: {}\nCaught suns: {}\n",
            self.cycle, self.coins, self.remaining, self.generated, self.caught
        );
        if shows_score {
            text += &format!("Score: {}\n", self.score);
        }
        let rule = format!("     {}\n", format!("{} ", "─".repeat(14)).repeat(8));
        text += &format!(
            "   {} \n{rule}",
            (0..9).map(|col| format!("{col:>9}      ")).collect::<String>()
        );
        for row in 0..4 {
            text += &format!(
                "{row:>3} {}\n{rule}",
                (0..9).map(|col| self.cell(col, row)).collect::<String>()
            );
        }
        text + "\n"
    }
}

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().collect();
    let [_, rules, fault, level, seed] = &args[..] else { panic!("usage: RULES FAULT LEVEL SEED") };
    let show = |text: &str| match fault.as_str() {
        "crlf" => print!("{}", text.replace('\n', "\r\n")),
        "trim" => text.lines().for_each(|line| println!("{}", line.trim_end())),
        _ => print!("{text}"),
    };
    let has_records = rules == "course-3";
    if has_records {
        assert_eq!(std::fs::read_to_string("record.txt")?, "");
    }
    let (remaining, chance) = match level.as_str() {
        "EASY" => (3, 0.1),
        "HARD" => (5, 0.2),
        _ => (10, 0.3),
    };
    let random = seed.parse::<i64>().expect("a seed").cast_unsigned() ^ 0x5_DEEC_E66D;
    let (is_course, dead_block) = (rules != "standard", fault == "dead-block");
    let mut game =
        Game { is_course, dead_block, random, chance, remaining, coins: 50, ..Game::default() };

    show(&format!(
        "PlantsVsZombies 1.0\n\nLevel: {level}\nRandom generator initialized with seed: {seed}\n"
    ));
    show(&game.board(has_records));
    for line in io::stdin().lock().lines() {
        let line = line?;
        show(&format!("Command > \n[DEBUG] Executing: {line}\n\n"));
        match fault.as_str() {
            "crash" if line.starts_with("az") => panic!("no such zombie"),
            "hang" if line.starts_with("az") => loop {
                std::thread::park();
            },
            "flood" => loop {
                show(&"braaains\n".repeat(100_000));
            },
            _ if line == "exit" => break,
            _ => game.run(&line.split_whitespace().collect::<Vec<_>>()),
        }
        show(&game.board(has_records));
        if game.objects.iter().any(|it| it.col < 0) {
            show("Game over\nZombies win!\n");
            return Ok(());
        } else if game.remaining == 0 && !game.objects.iter().any(|it| it.is_among(&ZOMBIES)) {
            let record =
                if has_records { format!("New record!: {}\n", game.score) } else { String::new() };
            show(&format!("Game over\nPlayer wins!\n{record}"));
            return Ok(());
        }
    }
    show("Game over\nPlayer leaves the game\n");
    Ok(())
}
