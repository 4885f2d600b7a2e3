//! The yardstick: the rules of `course-2` written into one struct, with no traits, events or checks.
//! It plays only "twelve plants".

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Sunflower,
    Peashooter,
    Zombie { step: u8, explodes: bool },
    Sun,
}

#[derive(Clone, Copy)]
struct Object {
    kind: Kind,
    col: i8,
    row: i8,
    life: i8,
    timer: u8,
}

const EMPTY: u8 = u8::MAX;
const ZOMBIES: [(u8, bool, i8); 4] = [(2, false, 5), (4, false, 8), (1, false, 2), (2, true, 5)];

struct Game {
    objects: Vec<Object>,
    grid: [[u8; 10]; 4],
    rng: u64,
    to_come: u8,
    alive: u8,
    cycle: u32,
    lost: bool,
}

impl Game {
    fn new(seed: u64) -> Self {
        let (objects, grid) = (Vec::with_capacity(64), [[EMPTY; 10]; 4]);
        Game {
            objects,
            grid,
            rng: seed ^ 0x5_DEEC_E66D,
            to_come: 10,
            alive: 0,
            cycle: 0,
            lost: false,
        }
    }

    fn bits(&mut self, count: u32) -> u64 {
        self.rng = self.rng.wrapping_mul(0x5_DEEC_E66D).wrapping_add(11) & ((1 << 48) - 1);
        self.rng >> (48 - count)
    }

    fn tile(&mut self, col: i8, row: i8) -> &mut u8 {
        &mut self.grid[row as usize][(col + 1) as usize]
    }

    fn add(&mut self, kind: Kind, col: i8, row: i8, life: i8) {
        if kind != Kind::Sun {
            *self.tile(col, row) = self.objects.len() as u8;
        }
        self.objects.push(Object { kind, col, row, life, timer: 0 });
    }

    fn add_sun(&mut self) {
        let (col, row) = (self.bits(3) as i8, self.bits(2) as i8);
        self.add(Kind::Sun, col, row, 11);
    }

    fn hurt(&mut self, col: i8, row: i8, zombie: bool, damage: i8) -> bool {
        if !(0..9).contains(&col) || !(0..4).contains(&row) || *self.tile(col, row) == EMPTY {
            return false;
        }
        let index = *self.tile(col, row) as usize;
        let target = &mut self.objects[index];
        if matches!(target.kind, Kind::Zombie { .. }) != zombie {
            return false;
        }
        target.life -= damage;
        if target.life <= 0 {
            *self.tile(col, row) = EMPTY;
        }
        true
    }

    fn due(&mut self, index: usize, period: u8) -> bool {
        let timer = &mut self.objects[index].timer;
        let due = *timer == period;
        *timer = if due { 1 } else { *timer + 1 };
        due
    }

    fn act(&mut self, index: usize) {
        let Object { kind, mut col, row, .. } = self.objects[index];
        match kind {
            Kind::Sun => self.objects[index].life -= 1,
            Kind::Sunflower => {
                if self.due(index, 3) {
                    self.add_sun()
                }
            }
            Kind::Peashooter => _ = (col + 1..8).any(|target| self.hurt(target, row, true, 1)),
            Kind::Zombie { step, .. } => {
                if self.due(index, step) && *self.tile(col - 1, row) == EMPTY {
                    *self.tile(col, row) = EMPTY;
                    col -= 1;
                    *self.tile(col, row) = index as u8;
                    self.objects[index].col = col;
                    self.lost |= col < 0;
                }
                self.hurt(col - 1, row, false, 1);
            }
        }
    }

    fn settle(&mut self) {
        loop {
            let (mut kept, mut blasts, mut count) = (0, [(0, 0); 10], 0);
            for index in 0..self.objects.len() {
                let object = self.objects[index];
                if object.life > 0 {
                    if kept != index {
                        self.objects[kept] = object;
                        if object.kind != Kind::Sun {
                            *self.tile(object.col, object.row) = kept as u8;
                        }
                    }
                    kept += 1;
                } else if let Kind::Zombie { explodes, .. } = object.kind {
                    self.alive -= 1;
                    blasts[count] = (object.col, object.row);
                    count += usize::from(explodes);
                }
            }
            self.objects.truncate(kept);
            if count == 0 {
                return;
            }
            for &(col, row) in &blasts[..count] {
                for offset in 0..9 {
                    self.hurt(col - 1 + offset % 3, row - 1 + offset / 3, false, 3);
                }
            }
        }
    }

    fn update(&mut self) {
        let row = self.bits(2) as i8;
        let enters = self.to_come > 0
            && (((self.bits(26) << 27) + self.bits(27)) as f64 / (1u64 << 53) as f64) < 0.3;
        let (step, explodes, life) = ZOMBIES[self.bits(2) as usize];
        if enters && *self.tile(8, row) == EMPTY {
            (self.to_come, self.alive) = (self.to_come - 1, self.alive + 1);
            self.add(Kind::Zombie { step, explodes }, 8, row, life);
        }
        self.cycle += 1;
        if self.cycle.is_multiple_of(6) {
            self.add_sun();
        }
        let mut index = 0;
        while index < self.objects.len() {
            if self.objects[index].life > 0 {
                self.act(index);
            }
            index += 1;
        }
        self.settle();
    }
}

fn play(seed: u64) -> u32 {
    let mut game = Game::new(seed);
    while !game.lost && game.to_come + game.alive > 0 {
        let (col, row) = ((game.cycle / 4) as i8, (game.cycle % 4) as i8);
        if game.cycle < 12 && *game.tile(col, row) == EMPTY {
            let (kind, life) = if col == 0 { (Kind::Sunflower, 1) } else { (Kind::Peashooter, 3) };
            game.add(kind, col, row, life);
        }
        game.update();
    }
    game.cycle
}

/// Plays seeds 1 to 20,000 and returns the number of cycles that they took.
pub fn run() -> u32 {
    (1..=20_000).map(play).sum()
}
