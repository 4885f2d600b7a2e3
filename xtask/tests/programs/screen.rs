use crate::game::{Game, one_if};

impl Game {
    fn cell(&self, col: i32, row: i32) -> String {
        let mut text = String::new();
        for it in self.objects.iter().filter(|it| (it.col, it.row) == (col, row) && it.life > 0) {
            if it.symbol != "*" || !text.contains('*') {
                let symbol = if it.symbol == "c" && it.age == 2 { "C" } else { it.symbol };
                text += &format!("{symbol:>2}[{:02}]", it.life);
            }
        }
        format!("|{text:^width$}", text = " ".repeat(text.len() % 2) + &text, width = 14)
    }

    pub fn board(&self) -> String {
        let counters = [
            ("Number of cycles", self.cycle + one_if("count-cycles")),
            ("Sun coins", self.coins + one_if("count-coins")),
            ("Remaining zombies", self.remaining + one_if("count-remaining")),
            ("Generated suns", self.generated * (1 + one_if("count-generated"))),
            ("Caught suns", self.caught * (1 + one_if("count-caught"))),
            ("Score", self.score * (1 + one_if("count-score"))),
        ];
        let shown = &counters[..if self.rules == "course-3" { 6 } else { 5 }];
        let mut text: String =
            shown.iter().map(|(label, value)| format!("{label}: {value}\n")).collect();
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
