use crate::{
    faults::{does, figure, has, is_2026, is_first, is_standard, one_if},
    game::{Game, Object, PLANTS, Table, ZOMBIES},
};

impl Game {
    /// Has the objects act from one on, and returns how many there are then.
    pub fn act_from(&mut self, first: usize) -> usize {
        let is_by_kind = does(is_first(), "act-by-kind", "act-oldest-first");
        let groups: &[&[&str]] = &[&["S"], &["P", "WN", "c"], &["Z", "Bz", "Sz", "Ez"], &["*"]];
        let old = self.objects.len();
        for group in if is_by_kind { groups } else { &groups[..1] } {
            let mut turn = first;
            while turn < if has("new-objects-wait") { old } else { self.objects.len() } {
                let index =
                    if has("act-newest-first") && turn < old { old - 1 - turn } else { turn };
                let Object { symbol, life, .. } = self.objects[index];
                if (life > 0 || has("dead-act")) && (!is_by_kind || group.contains(&symbol)) {
                    self.act(index);
                }
                if has("loss-stops-cycle") && self.objects[index].col < 0 {
                    break;
                }
                turn += 1;
            }
        }
        self.objects.len()
    }

    fn hurt(&mut self, table: &Table, col: i32, row: i32, damage: i32, is_cherry: bool) -> bool {
        if col < 0 && !has("blast-hits-escaped") && !has("blast-undoes-loss") {
            return false;
        }
        let mut has_hit = false;
        let hits_all = has("peas-hit-the-dead-too")
            || (is_cherry && does(is_2026(), "blast-hits-all", "blast-hits-one"));
        for it in self.objects.iter_mut().filter(|it| it.col == col && it.row == row) {
            let is_sun = it.symbol == "*";
            if it.is_among(table)
                && (it.life > 0 || has("dead-take-hits") || has("peas-hit-the-dead-too"))
            {
                it.life -= damage;
                it.is_blasted |= is_cherry && it.life <= 0;
                has_hit = true;
                if !hits_all {
                    break;
                }
            } else if (is_sun && it.life > 0 && has("sun-shields"))
                || (!is_sun && has("dead-shield"))
            {
                break;
            }
        }
        has_hit
    }

    fn act(&mut self, index: usize) {
        let Object { symbol, col, row, age, .. } = self.objects[index];
        self.objects[index].age += 1;
        match symbol {
            "*" => self.objects[index].life -= 1,
            "S" if age < 3 || (age - 3) % (3 + one_if("sunflower-slow")) != 0 => {}
            "S" if is_first() => self.coins += figure("coins", "sun", 10),
            "S" => {
                let is_own = does(is_standard(), "sun-on-own-tile", "sun-on-random-tile");
                self.add_sun(is_own.then_some((col, row)));
            }
            "P" if age > 0 || !has("first-pea-waits") => {
                _ = (col + 1..8 + one_if("pea-reaches-column-8")).any(|target| {
                    let extra = one_if("zombie-endurance") * i32::from(target == 5);
                    let damage = figure("damage", "P", 1) + extra;
                    let pierces =
                        has("pea-pierces") && (self.has_helped || !has("only-after-help"));
                    (self.hurt(&ZOMBIES, target, row, damage, false) && !pierces)
                        || (has("pea-stopped-by-plants") && self.is_blocked(target, row))
                });
            }
            "c" if age == figure("pace", "c", 2) => {
                (self.objects[index].life, self.objects[index].is_blasted) = (0, true);
                self.blasts.push((col, row, true));
                if has("cherry-at-once") {
                    self.explode();
                }
            }
            _ => {}
        }
        if let Some((.., step)) = ZOMBIES.into_iter().find(|entry| entry.0 == symbol) {
            self.walk(index, age > 0 && age % figure("pace", symbol, step) == 0);
        }
    }

    fn walk(&mut self, index: usize, is_due: bool) {
        let Object { col, row, .. } = self.objects[index];
        let bite = figure("damage", "bite", 1) + one_if("plants") * i32::from(row == 1);
        if has("bite-before-step") {
            self.hurt(&PLANTS, col - 1, row, bite, false);
        }
        let is_ahead = |table| {
            self.objects.iter().any(|it| it.col == col - 1 && it.row == row && it.is_among(table))
        };
        let walks_through = (has("walks-through-plants") && is_ahead(&PLANTS))
            || (has("walks-through-zombies") && is_ahead(&ZOMBIES));
        let is_blocked = self.is_blocked(col - 1, row) && !walks_through;
        let steps = is_due && !is_blocked;
        let keeps = does(is_2026() || is_first(), "blocked-step-kept", "blocked-step-lost");
        let zombie = &mut self.objects[index];
        zombie.col -= i32::from(steps) * (1 + one_if("zombies") * i32::from(col == 1));
        if is_blocked && has("blocked-pace-restarts") {
            zombie.age = 1;
        } else if is_blocked && (has("blocked-pace-pauses") || (is_due && keeps)) {
            zombie.age -= 1;
        }
        let ahead = zombie.col - 1;
        if !(has("bite-before-step") || (steps && has("no-bite-after-step"))) {
            self.hurt(&PLANTS, ahead, row, bite, false);
        }
        if has("bites-zombies") {
            self.hurt(&ZOMBIES, ahead, row, bite, false);
        }
    }

    pub fn explode(&mut self) {
        while let Some((col, row, is_cherry)) = self.blasts.pop() {
            let (table, friends, damage) = match is_cherry {
                true => (&ZOMBIES, &PLANTS, figure("damage", "c", 10)),
                false => (&PLANTS, &ZOMBIES, figure("damage", "Ez", 3)),
            };
            let spares_own = does(is_2026(), "blast-spares-own-tile", "blast-hits-own-tile");
            let reach = 1 + one_if("blast-reaches-two");
            for (across, down) in
                (-reach..=reach).flat_map(|it| (-1..=1).map(move |down| (it, down)))
            {
                let is_missed = (col + across == 8 && has("blast-misses-column-8"))
                    || ((across, down) == (0, 0) && spares_own)
                    || (across * down != 0 && has("blast-misses-corners"));
                if !is_missed
                    && !self.hurt(table, col + across, row + down, damage, is_cherry)
                    && has("blast-hits-both-sides")
                {
                    self.hurt(friends, col + across, row + down, damage, false);
                }
            }
        }
    }
}
