use crate::has;

#[derive(Clone, Copy)]
pub struct Object {
    pub symbol: &'static str,
    pub col: i32,
    pub row: i32,
    pub life: i32,
    pub age: i32,
    is_blasted: bool,
    pub is_added: bool,
}

pub type Table = [(&'static str, i32, i32); 4];
/// Symbol, endurance and step.
pub const ZOMBIES: Table = [("Z", 5, 2), ("Bz", 8, 4), ("Sz", 2, 1), ("Ez", 5, 2)];
/// Symbol, endurance and cost.
pub const PLANTS: Table = [("S", 1, 20), ("P", 3, 50), ("WN", 10, 50), ("c", 2, 50)];

impl Object {
    fn is_among(&self, table: &Table) -> bool {
        table.iter().any(|entry| entry.0 == self.symbol)
    }
}

#[derive(Default)]
pub struct Game {
    pub rules: String,
    random: u64,
    chance: f64,
    pub objects: Vec<Object>,
    /// The column, the row, and whether a cherry made it.
    blasts: Vec<(i32, i32, bool)>,
    arrivals_less_deaths: i32,
    pub has_caught: bool,
    pub ending: Option<&'static str>,
    pub cycle: i32,
    pub coins: i32,
    pub remaining: i32,
    pub generated: i32,
    pub caught: i32,
    pub score: i32,
}

pub fn one_if(fault: &str) -> i32 {
    has(fault).into()
}

impl Game {
    pub fn new(rules: &str, level: &str, seed: i64) -> Self {
        let (remaining, chance) = match level {
            "EASY" => (3, 0.1),
            "HARD" => (5, 0.2),
            _ => (10, 0.3),
        };
        let (rules, random) = (rules.to_owned(), seed.cast_unsigned() ^ 0x5_DEEC_E66D);
        Self { rules, random, chance, remaining, coins: 50, ..Self::default() }
    }

    fn bits(&mut self, count: u32) -> i32 {
        self.random = self.random.wrapping_mul(0x5_DEEC_E66D).wrapping_add(11) % (1 << 48);
        (self.random >> (48 - count)) as i32
    }

    pub fn add(&mut self, symbol: &'static str, life: i32, col: i32, row: i32, is_added: bool) {
        let age = match symbol {
            "S" => one_if("sunflower-early"),
            "c" => one_if("cherry-early"),
            _ => one_if("step-early") - one_if("step-late"),
        };
        self.objects.push(Object { symbol, col, row, life, age, is_blasted: false, is_added });
    }

    fn add_sun(&mut self, tile: Option<(i32, i32)>) {
        let (col, row) = match tile {
            Some(tile) => tile,
            None if has("sun-row-first") => {
                let row = self.bits(2);
                (self.bits(3), row)
            }
            None => (self.bits(3), self.bits(2)),
        };
        self.add("*", 11 + one_if("suns"), col, row, false);
        self.generated += 1;
    }

    pub fn is_blocked(&self, col: i32, row: i32) -> bool {
        let here = self.objects.iter().filter(|it| (it.col, it.row) == (col, row));
        here.filter(|it| it.life > 0 || has("dead-block"))
            .any(|it| it.symbol != "*" || has("suns-block"))
    }

    fn hurt(&mut self, table: &Table, col: i32, row: i32, damage: i32) -> bool {
        if col < 0 && !has("blast-hits-escaped") && !has("blast-undoes-loss") {
            return false;
        }
        for it in self.objects.iter_mut().filter(|it| (it.col, it.row) == (col, row)) {
            if it.is_among(table) && (it.life > 0 || has("dead-take-hits")) {
                (it.life, it.is_blasted) = (it.life - damage, damage == 10 && it.symbol != "c");
                return true;
            }
            let is_sun = it.symbol == "*";
            if (is_sun && it.life > 0 && has("sun-shields")) || (!is_sun && has("dead-shield")) {
                break;
            }
        }
        false
    }

    fn act(&mut self, index: usize) {
        let Object { symbol, col, row, age, .. } = self.objects[index];
        self.objects[index].age += 1;
        match symbol {
            "*" => self.objects[index].life -= 1,
            "S" if age >= 3 && (age - 3) % (3 + one_if("sunflower-slow")) == 0 => {
                let is_own = self.rules == "standard" || has("sun-on-own-tile");
                self.add_sun(is_own.then_some((col, row)));
            }
            "P" => {
                _ = (col + 1..8 + one_if("pea-reaches-column-8")).any(|target| {
                    let has_hit = self.hurt(&ZOMBIES, target, row, 1 + one_if("zombie-endurance"));
                    (has_hit && !has("pea-pierces"))
                        || (has("pea-stopped-by-plants") && self.is_blocked(target, row))
                });
            }
            "c" if age == 2 => {
                (self.objects[index].life, self.objects[index].is_blasted) = (0, true);
                self.blasts.push((col, row, true));
                if has("cherry-at-once") {
                    self.explode();
                }
            }
            _ => {}
        }
        if let Some((.., step)) = ZOMBIES.into_iter().find(|entry| entry.0 == symbol) {
            self.walk(index, age > 0 && age % step == 0);
        }
    }

    fn walk(&mut self, index: usize, is_due: bool) {
        let Object { col, row, .. } = self.objects[index];
        let bite = 1 + one_if("plants");
        if has("bite-before-step") {
            self.hurt(&PLANTS, col - 1, row, bite);
        }
        let is_blocked = self.is_blocked(col - 1, row);
        let steps = is_due && !is_blocked;
        let zombie = &mut self.objects[index];
        zombie.col -= i32::from(steps) * (1 + one_if("zombies") * i32::from(col == 1));
        if is_blocked && (has("blocked-pace-pauses") || (is_due && has("blocked-step-kept"))) {
            zombie.age -= 1;
        } else if is_blocked && has("blocked-pace-restarts") {
            zombie.age = 1;
        }
        if !(has("bite-before-step") || (steps && has("no-bite-after-step"))) {
            self.hurt(&PLANTS, self.objects[index].col - 1, row, bite);
        }
    }

    fn explode(&mut self) {
        while let Some((col, row, is_cherry)) = self.blasts.pop() {
            let (table, friends, damage) =
                if is_cherry { (&ZOMBIES, &PLANTS, 10) } else { (&PLANTS, &ZOMBIES, 3) };
            for (across, down) in (0..9).map(|tile| (tile % 3 - 1, tile / 3 - 1)) {
                let is_missed = (col + across == 8 && has("blast-misses-column-8"))
                    || ((across, down) == (0, 0) && has("blast-spares-own-tile"))
                    || (across * down != 0 && has("blast-misses-corners"));
                if !is_missed
                    && !self.hurt(table, col + across, row + down, damage)
                    && has("blast-hits-both-sides")
                {
                    self.hurt(friends, col + across, row + down, damage);
                }
            }
        }
    }

    fn draws_an_arrival(&mut self) -> bool {
        if self.remaining <= 0 && !has("chance-always-drawn") {
            return false;
        }
        let bits = f64::from(self.bits(26)) * 2_f64.powi(27) + f64::from(self.bits(27));
        bits / 2_f64.powi(53) < self.chance && self.remaining > 0
    }

    fn invade(&mut self) {
        let (enters, row) = if has("chance-before-row") {
            (self.draws_an_arrival(), self.bits(2))
        } else {
            let row = self.bits(2);
            (self.draws_an_arrival(), row)
        };
        let enters = enters && !self.is_blocked(8, row);
        if enters || !has("kind-only-on-arrival") {
            let (symbol, life, _) = ZOMBIES[self.bits(2) as usize];
            if enters {
                self.add(symbol, life, 8, row, false);
                self.remaining -= 1;
                self.arrivals_less_deaths += 1;
            }
        }
    }

    fn bury(&mut self) {
        for dead in self.objects.extract_if(.., |it| it.life <= 0) {
            if dead.is_among(&ZOMBIES) {
                self.score += if dead.is_blasted && !has("blast-scores-10") { 20 } else { 10 };
                self.arrivals_less_deaths -= 1;
            }
            if dead.symbol == "Ez"
                || (dead.symbol == "c" && !dead.is_blasted && has("eaten-cherry-explodes"))
            {
                self.blasts.push((dead.col, dead.row, dead.symbol == "c"));
            }
        }
    }

    pub fn update(&mut self) {
        self.explode();
        (self.cycle, self.has_caught) = (self.cycle + 1, false);
        let period = if self.rules == "standard" { 5 } else { 6 } - one_if("sky-sun-early");
        for is_sky in [has("sun-before-arrival"), !has("sun-before-arrival")] {
            if !is_sky {
                self.invade();
            } else if self.cycle % period == 0 {
                self.add_sun(None);
            }
        }
        let mut index = 0;
        while index < self.objects.len() {
            if self.objects[index].life > 0 || has("dead-act") {
                self.act(index);
            }
            index += 1;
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
        let is_threat =
            |it: &Object| it.is_among(&ZOMBIES) && !(it.is_added && has("win-ignores-added"));
        let is_clear = match self.arrivals_less_deaths {
            count if has("win-miscounts") => count <= 0,
            count if has("win-needs-exact-count") => count == 0,
            _ => !has("ending") && !self.objects.iter().any(is_threat),
        };
        if was_lost || self.objects.iter().any(|it| it.col < 0) {
            self.ending = Some("Zombies win!");
        } else if self.remaining <= 0 && is_clear {
            self.ending = Some("Player wins!");
        }
    }
}
