use pvz_core::{Game, GameStatus, Kind, Level, Move, Order, Position, Rules};

/// How long a plant is watched to learn its income.
const TRIAL_CYCLES: u32 = 13;

/// What each plant and order is good for, learnt from its figures or by trying it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Knowledge {
    pub producer: Option<&'static Kind>,
    /// The suncoins that a producer makes in a cycle.
    pub producer_income: f32,
    pub sky_income: f32,
    pub shooter: Option<&'static Kind>,
    pub bomb: Option<&'static Kind>,
    pub wall: Option<&'static Kind>,
    /// The order that moves the controlled object.
    pub walk: Option<&'static Order>,
}

impl Knowledge {
    pub fn of(rules: &Rules) -> Self {
        let plants = || rules.plants().kinds().iter().copied();
        let best = |merit: &dyn Fn(&'static Kind) -> f32| {
            let rated = plants().map(|kind| (merit(kind) / kind.cost().max(1) as f32, kind));
            let useful = rated.filter(|(value, _)| *value > 0.0);
            useful.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, kind)| kind)
        };
        let sun = pvz_core::SUN.catch_value().unwrap_or(0) as f32;
        let dark = rules.clone().with_sky_sun_period(0);
        let income =
            |kind: &'static Kind| suns_made(&dark, kind) as f32 * sun / (TRIAL_CYCLES - 1) as f32;
        let producer = best(&income);
        Self {
            producer,
            producer_income: producer.map_or(0.0, income),
            sky_income: if rules.sky_sun_period() == 0 {
                0.0
            } else {
                sun / rules.sky_sun_period() as f32
            },
            shooter: best(&|kind| if is_shooter(kind) { kind.damage().into() } else { 0.0 }),
            bomb: best(&|kind| if kind.blast_radius() > 0 { kind.damage().into() } else { 0.0 }),
            wall: best(&|kind| kind.endurance().into()),
            walk: find_walk(rules),
        }
    }

    /// Roughly how many standard cycles one of these rules' cycles costs to play out.
    pub fn cycle_cost(&self) -> u32 {
        if self.walk.is_some() { 4 } else { 1 }
    }
}

pub(crate) fn is_shooter(plant: &Kind) -> bool {
    plant.damage() > 0 && plant.blast_radius() == 0
}

fn suns_made(rules: &Rules, kind: &'static Kind) -> u32 {
    let mut game = Game::blank(rules, Level::Easy, 0);
    game.arrange(|world| {
        world.set_invasion(1, 0.0);
        world.spawn(kind, Position::new(0, 0))
    });
    while game.cycle() < TRIAL_CYCLES && game.play(Move::Wait, &mut ()).is_ok() {}
    game.generated_suns()
}

fn find_walk(rules: &Rules) -> Option<&'static Order> {
    let tile = |game: &Game| game.controlled().map(|it| it.position());
    rules.orders().iter().copied().find(|order| {
        let start = Game::new(rules, Level::Easy, 0);
        order.choices().iter().filter(|choice| choice.direction().is_some()).any(|choice| {
            let mut game = start.clone();
            game.play(Move::Order(order, *choice), &mut ()).is_ok() && tile(&game) != tile(&start)
        })
    })
}
