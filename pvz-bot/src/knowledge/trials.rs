//! What a plant does, found by playing it on a scratch board. Its figures may claim anything.

use pvz_core::{
    Area, Attack, Direction, Event, Game, GameStatus, Kind, Level, Manner, Move, ObjectId,
    Position, Rules, Zombie, zombies::Plain,
};

/// Firepower is the damage in this many cycles.
pub(crate) const VOLLEY: i32 = 16;
const WARM_UP: u32 = 8;
const INCOME_CYCLES: u32 = 24;
const MAX_TOUGHNESS: u32 = 100;
const CENTRE: Position = Position::new(4, 1);

/// Stands still and takes it.
static POST: Kind = Kind::new("Post", "?", &Zombie(Plain)).with_endurance(30_000);
/// Stands still and bites.
static JAWS: Kind = Kind::new("Jaws", "?", &Zombie(Plain)).with_endurance(30_000).with_damage(1);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Profile {
    pub kind: &'static Kind,
    /// The suncoins that it makes in a cycle.
    pub income: f32,
    /// The damage that it keeps up along its row in a [`VOLLEY`].
    pub firepower: i32,
    /// The bites that it lasts.
    pub toughness: i32,
    pub blast: Option<Blast>,
    pub trap: Option<Trap>,
}

/// It goes off by itself, on all around it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blast {
    /// The cycles that end before it has gone off.
    pub fuse: i32,
    pub damage: u16,
    reach: (u8, u8),
}

impl Blast {
    pub fn area(&self, centre: Position) -> Area {
        Area::new(centre, self.reach.0, self.reach.1)
    }
}

/// It kills a zombie that walks up to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trap {
    /// The cycles by which it must be there first.
    pub lead: i32,
    /// The most endurance that its victim can have.
    pub strength: i32,
}

impl Profile {
    pub fn of(rules: &Rules, kind: &'static Kind) -> Self {
        let bench =
            Bench { rules: Rules::empty("trial", 1).with_sun_landing(rules.sun_landing()), kind };
        let firepower = bench.firepower_at(4).min(bench.firepower_at(7));
        let blast = bench.blast();
        let may_be_trap = firepower == 0 && blast.is_none();
        Self {
            kind,
            income: bench.income(),
            firepower,
            toughness: bench.toughness(),
            blast,
            trap: may_be_trap.then(|| bench.trap(rules.zombies().kinds())).flatten(),
        }
    }

    /// Whether it does anything but stand there.
    pub fn is_active(&self) -> bool {
        self.income > 0.0 || self.firepower > 0 || self.blast.is_some() || self.trap.is_some()
    }
}

struct Bench {
    rules: Rules,
    kind: &'static Kind,
}

/// A board with the plant on it, which cannot be won.
struct Trial {
    game: Game,
    plant: Option<ObjectId>,
}

impl Trial {
    fn add(&mut self, kind: &'static Kind, at: Position) -> Option<ObjectId> {
        self.game.arrange(|world| world.spawn(kind, at))
    }

    fn wait(&mut self, cycles: u32) {
        (0..cycles).for_each(|_| _ = self.game.play(Move::Wait, &mut ()));
    }

    fn endurance(&self, id: Option<ObjectId>) -> u16 {
        id.and_then(|id| self.game.object(id)).map_or(0, |it| it.endurance())
    }

    /// The cycles until `id` is gone, if that is no more than `most`.
    fn outlast(&mut self, id: Option<ObjectId>, most: u32) -> Option<i32> {
        (1..=most as i32).find(|_| {
            self.wait(1);
            self.endurance(id) == 0
        })
    }
}

impl Bench {
    fn plant(&self, at: Position) -> Trial {
        let mut trial = Trial { game: Game::blank(&self.rules, Level::Easy, 0), plant: None };
        trial.game.arrange(|world| world.set_invasion(1, 0.0));
        trial.plant = trial.add(self.kind, at);
        trial
    }

    fn income(&self) -> f32 {
        let (mut trial, mut events) = (self.plant(CENTRE), Vec::new());
        (0..=INCOME_CYCLES).for_each(|_| _ = trial.game.play(Move::Wait, &mut events));
        let dropped = events.iter().filter_map(|event| match event {
            Event::Entered { who, .. } => who.kind.catch_value(),
            _ => None,
        });
        dropped.fold(trial.game.coins(), u32::saturating_add) as f32 / INCOME_CYCLES as f32
    }

    fn firepower_at(&self, col: i8) -> i32 {
        let mut trial = self.plant(Position::new(0, CENTRE.row));
        let post = trial.add(&POST, Position::new(col, CENTRE.row));
        trial.wait(WARM_UP);
        let before = trial.endurance(post);
        trial.wait(VOLLEY as u32);
        match (trial.endurance(trial.plant), trial.endurance(post)) {
            (0, _) => 0,
            (_, 0) => POST.endurance().into(),
            (_, after) => before.saturating_sub(after).into(),
        }
    }

    fn toughness(&self) -> i32 {
        let mut trial = self.plant(CENTRE);
        trial.add(&JAWS, Position::new(CENTRE.col + 1, CENTRE.row));
        let lasts = trial.outlast(trial.plant, MAX_TOUGHNESS).unwrap_or(MAX_TOUGHNESS as i32);
        // What is walked over holds nobody up.
        if self.kind.fills_tile() { lasts } else { 0 }
    }

    /// The posts stand behind and below the plant, where a trap or a shot would not reach.
    fn blast(&self) -> Option<Blast> {
        let mut trial = self.plant(CENTRE);
        let behind = (1..=4).map(|steps| Position::new(CENTRE.col - steps, CENTRE.row));
        let below = (1..=2).map(|steps| Position::new(CENTRE.col, CENTRE.row + steps));
        let [behind, below] = [behind.collect::<Vec<_>>(), below.collect()]
            .map(|tiles| tiles.into_iter().map(|at| trial.add(&POST, at)).collect::<Vec<_>>());
        let fuse = trial.outlast(trial.plant, WARM_UP)?;
        let damage =
            |post: &Option<ObjectId>| POST.endurance().saturating_sub(trial.endurance(*post));
        let reach =
            |posts: &[Option<ObjectId>]| match posts.iter().take_while(|it| damage(it) > 0).count()
            {
                all if all == posts.len() => Position::BOARD_COLS as u8,
                some => some as u8,
            };
        let damage = damage(&behind[0]).max(damage(&below[0]));
        (damage > 0).then(|| Blast { fuse, damage, reach: (reach(&behind), reach(&below)) })
    }

    fn trap(&self, zombies: &[&'static Kind]) -> Option<Trap> {
        let kills = |zombie: &'static Kind, lead: u32| {
            let mut trial = self.plant(CENTRE);
            trial.wait(lead);
            let victim = trial.add(zombie, Position::new(CENTRE.col + 1, CENTRE.row));
            // An enemy that walks up gets the first bite.
            let bite = trial.game.occupant(CENTRE.step(Direction::Right)).map(|it| it.subject());
            let bite = bite.map(|by| Attack::new(by, Manner::Bite, zombie.damage()));
            trial.game.arrange(|world| bite.map(|bite| world.zombie_attack(CENTRE, &bite)));
            trial.outlast(victim, WARM_UP).is_some()
        };
        let victims: Vec<&'static Kind> =
            zombies.iter().copied().filter(|it| kills(it, WARM_UP)).collect();
        let strength = victims.iter().map(|victim| victim.endurance()).max()?.into();
        let lead = (0..=WARM_UP).find(|lead| victims.iter().all(|victim| kills(victim, *lead)))?;
        Some(Trap { lead: lead as i32, strength })
    }
}
