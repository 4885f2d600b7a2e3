use crate::{
    faults::{crash, figure, has, is_2026, is_first, is_third, one_if},
    game::Game,
};

const SPACES: &str = "              ";

impl Game {
    fn cell(&self, col: i32, row: i32, width: usize) -> String {
        let mut here: Vec<_> = self
            .objects
            .iter()
            .filter(|it| it.col == col && it.row == row && it.life > 0)
            .collect();
        if has("newest-sun-shown") && here.iter().all(|it| it.symbol == "*") {
            here.reverse();
        }
        // The course's earlier printer for 2026-27 does this.
        if is_2026() && col < 8 && here.len() > 2 && here.iter().any(|it| it.symbol != "*") {
            crash("java.lang.IllegalArgumentException: count is negative");
        }
        let mut text = String::new();
        for it in here {
            if it.symbol != "*" || !text.contains('*') {
                let is_lit = it.symbol == "c"
                    && it.age == figure("pace", "c", 2)
                    && !has("cherry-never-lit");
                text += &format!("{:>2}[{:02}]", if is_lit { "C" } else { it.symbol }, it.life);
            }
        }
        let text = if is_2026() { text.trim() } else { &text };
        let spare = width.saturating_sub(text.len());
        let left = if has("odd-space-right") { spare / 2 } else { spare.div_ceil(2) };
        ["|", &SPACES[..left], text, &SPACES[..spare - left]].concat()
    }

    pub fn heading(&self) -> String {
        format!("Level: {}\nRandom generator initialized with seed: {}\n", self.level, self.seed)
    }

    pub fn board(&self) -> String {
        let counters = [
            ("Number of cycles", self.cycle + one_if("count-cycles")),
            ("Sun coins", self.coins + one_if("count-coins")),
            ("Remaining zombies", self.remaining * (1 + 7 * one_if("count-remaining"))),
            ("Generated suns", self.generated * (1 + one_if("count-generated"))),
            ("Caught suns", self.caught * (1 + one_if("count-caught"))),
            ("Score", self.score * (1 + one_if("count-score"))),
        ];
        let shown =
            if is_first() { 3 } else { 5 + usize::from(is_third() && !has("no-score-line")) };
        let text: String =
            counters[..shown].iter().map(|(label, value)| format!("{label}: {value}\n")).collect();
        text + &if is_first() || is_2026() { self.plain_grid() } else { self.numbered_grid() }
            + "\n"
    }

    fn cells(&self, row: i32, cols: i32, width: usize) -> String {
        (0..cols).map(|col| self.cell(col, row, width)).collect()
    }

    fn numbered_grid(&self) -> String {
        let rule = format!("     {}\n", format!("{} ", "─".repeat(14)).repeat(8));
        let numbers: String = (0..9).map(|col| format!("{col:>9}      ")).collect();
        let rows = (0..4).map(|row| format!("{row:>3} {}\n{rule}", self.cells(row, 9, 14)));
        format!("   {numbers} \n{rule}{}", rows.collect::<String>())
    }

    fn plain_grid(&self) -> String {
        let (width, cols) = (if is_first() { 8 } else { 12 }, 8 + one_if("column-8-shown"));
        let rule = format!("   {}\n", format!("{} ", "─".repeat(width)).repeat(8));
        let rows = (0..4).map(|row| format!("  {}|\n{rule}", self.cells(row, cols, width)));
        format!("\n{rule}{}", rows.collect::<String>())
    }
}
