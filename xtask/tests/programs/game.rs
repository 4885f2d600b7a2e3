use crate::faults::{does, figure, has, is_2026, is_first, is_standard, one_if};

#[derive(Clone, Copy)]
pub struct Object {
    pub symbol: &'static str,
    pub col: i32,
    pub row: i32,
    pub life: i32,
    pub age: i32,
    pub is_blasted: bool,
    pub is_added: bool,
}

pub type Table = [(&'static str, &'static str, i32, i32); 4];
/// Symbol, name, endurance and step.
pub const ZOMBIES: Table = [
    ("Z", "zombie", 5, 2),
    ("Bz", "buckethead", 8, 4),
    ("Sz", "sporty", 2, 1),
    ("Ez", "explosive", 5, 2),
];
/// Symbol, name, endurance and cost.
pub const PLANTS: Table = [
    ("S", "sunflower", 1, 20),
    ("P", "peashooter", 3, 50),
    ("WN", "wall-nut", 10, 50),
    ("c", "cherry-bomb", 2, 50),
];

impl Object {
    pub fn is_among(&self, table: &Table) -> bool {
        table.iter().any(|entry| entry.0 == self.symbol)
    }
}

#[derive(Default)]
pub struct Game {
    pub level: String,
    pub seed: i64,
    pub random: u64,
    chance: f64,
    pub objects: Vec<Object>,
    /// The column, the row, and whether a cherry made it.
    pub blasts: Vec<(i32, i32, bool)>,
    arrivals_less_deaths: i32,
    sky_cycle: i32,
    pub has_helped: bool,
    pub has_caught: bool,
    pub ending: Option<&'static str>,
    pub cycle: i32,
    pub coins: i32,
    pub remaining: i32,
    pub generated: i32,
    pub caught: i32,
    pub score: i32,
}

impl Game {
    pub fn new(level: &str, seed: i64) -> Self {
        let (zombies, percent) = match level {
            "EASY" => (3, 10),
            "HARD" => (5, 20),
            _ => (10, 30),
        };
        let used = if has("seed-32-bits") { i64::from(seed as i32) } else { seed };
        Self {
            level: level.to_owned(),
            seed,
            random: used.cast_unsigned() ^ if has("other-generator") { 0 } else { 0x5_DEEC_E66D },
            chance: f64::from(figure("chance", level, percent)) / 100.0,
            remaining: figure("zombies", level, zombies),
            coins: figure("coins", "start", 50),
            ..Self::default()
        }
    }

    fn bits(&mut self, count: u32) -> i32 {
        self.random = self.random.wrapping_mul(0x5_DEEC_E66D).wrapping_add(11) % (1 << 48);
        (self.random >> (48 - count)) as i32
    }

    pub fn add(&mut self, symbol: &'static str, life: i32, col: i32, row: i32, is_added: bool) {
        let age = match symbol {
            "S" => one_if("sunflower-early"),
            "c" => one_if("cherry-early"),
            "P" => 0,
            _ if is_added && has("added-step-early") => 1,
            _ => one_if("step-early") - figure("delay", symbol, one_if("step-late")),
        };
        let life = figure("life", symbol, life);
        self.objects.push(Object { symbol, col, row, life, age, is_blasted: false, is_added });
    }

    pub fn add_sun(&mut self, tile: Option<(i32, i32)>) {
        let (col, row) = match tile {
            Some(tile) => tile,
            None if does(is_2026(), "sun-row-first", "sun-column-first") => {
                let row = self.bits(2);
                (self.bits(3), row)
            }
            None => (self.bits(3), self.bits(2)),
        };
        self.add("*", 11, if has("suns") { col / 2 } else { col }, row, false);
        self.generated += 1;
    }

    pub fn is_blocked(&self, col: i32, row: i32) -> bool {
        let here = self.objects.iter().filter(|it| it.col == col && it.row == row);
        here.filter(|it| it.life > 0 || has("dead-block"))
            .any(|it| it.symbol != "*" || has("suns-block"))
    }

    fn draws_an_arrival(&mut self) -> bool {
        if self.remaining <= 0 && !has("chance-always-drawn") {
            return false;
        }
        let bits = f64::from(self.bits(26)) * 2_f64.powi(27) + f64::from(self.bits(27));
        bits / 2_f64.powi(53) < self.chance && self.remaining > 0
    }

    fn invade(&mut self) {
        let early = has("chance-before-row").then(|| self.draws_an_arrival());
        let row = self.bits(2);
        let mut kind = (is_first() && !has("draws-a-kind")).then_some(0);
        if does(is_2026(), "kind-before-chance", "chance-before-kind")
            && !has("kind-only-on-arrival")
        {
            kind = Some(self.bits(2));
        }
        let shares = does(is_2026(), "arrival-shares-tile", "arrival-needs-free-tile");
        let enters = early.unwrap_or_else(|| self.draws_an_arrival())
            && (shares || !self.is_blocked(8, row));
        if enters || !has("kind-only-on-arrival") {
            let kind = kind.unwrap_or_else(|| self.bits(2) * i32::from(!is_first()));
            if enters {
                let (symbol, _, life, _) = ZOMBIES[kind as usize];
                self.add(symbol, life, 8 - one_if("arrival-in-column-7"), row, false);
                self.remaining -= 1;
                self.arrivals_less_deaths += 1;
            }
        }
    }

    fn shine(&mut self) {
        self.sky_cycle += 1;
        let first = if is_standard() { 5 } else { 6 };
        let period = figure("sky", "period", if is_2026() { 5 } else { first });
        let early = one_if("sky-sun-early");
        let since = self.sky_cycle - (figure("sky", "first", first) - early);
        if !is_first() && since >= 0 && since % (period - early) == 0 {
            self.add_sun(None);
        }
    }

    fn bury(&mut self) {
        for dead in self.objects.extract_if(.., |it| it.life <= 0) {
            if dead.is_among(&ZOMBIES) {
                let is_doubled = dead.is_blasted && !has("blast-scores-10");
                self.score += if is_doubled { 20 } else { figure("score", "kill", 10) };
                self.arrivals_less_deaths -= 1;
            }
            let is_dud = has(if dead.is_blasted {
                "blasted-explosive-is-dud"
            } else {
                "shot-explosive-is-dud"
            });
            if (dead.symbol == "Ez" && !is_dud)
                || (dead.symbol == "c" && !dead.is_blasted && has("eaten-cherry-explodes"))
            {
                self.blasts.push((dead.col, dead.row, dead.symbol == "c"));
            }
        }
    }

    pub fn update(&mut self) {
        self.explode();
        self.cycle += 1;
        self.has_caught &= has("one-catch-a-game");
        let is_late = has("act-before-arrival") || has("act-before-draws");
        let acted = if is_late { self.act_from(0) } else { 0 };
        if has("sun-before-arrival") {
            self.shine();
        }
        self.invade();
        if !has("sun-before-arrival") {
            self.shine();
        }
        if !has("act-before-arrival") {
            self.act_from(acted);
        }
        let was_lost = self.objects.iter().any(|it| it.col < 0) && !has("blast-undoes-loss");
        while !self.blasts.is_empty() || self.objects.iter().any(|it| it.life <= 0) {
            self.bury();
            self.explode();
            if has("chain-waits") {
                self.bury();
                break;
            }
        }
        self.judge(was_lost);
    }

    fn judge(&mut self, was_lost: bool) {
        let is_threat =
            |it: &Object| it.is_among(&ZOMBIES) && !(it.is_added && has("win-ignores-added"));
        let is_clear = match self.arrivals_less_deaths {
            count if has("win-miscounts") => count <= 0,
            count if has("win-needs-exact-count") => count == 0,
            _ => !has("ending") && !self.objects.iter().any(is_threat),
        };
        let is_in = |it: &Object| it.is_among(&ZOMBIES) && it.col < one_if("loss-in-column-0");
        if (was_lost || self.objects.iter().any(is_in)) && !has("no-loss") {
            self.ending = Some("Zombies win!");
        } else if self.remaining <= one_if("win-with-one-to-come") && is_clear {
            self.ending = Some("Player wins!");
        }
    }
}
