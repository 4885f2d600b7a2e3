//! What describes a game before it starts.

pub(crate) mod factory;
pub(crate) mod level;
pub(crate) mod order;

use std::sync::Arc;

use crate::{Factory, GameWorld, Kind, Order, plants, rules::factory::register, zombies};

/// Where a plant's sun lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SunLanding {
    /// On the plant's own tile.
    OwnTile,
    /// On a random tile of the lawn.
    RandomTile,
}

/// The description of a game. Games share it, and a clone is cheap.
///
/// ```
/// use pvz_core::Rules;
///
/// let sunny = Rules::standard().named("sunny", 1).with_sky_sun_period(2);
/// assert_eq!(sunny.name(), "sunny");
/// ```
#[derive(Clone, Debug)]
pub struct Rules(Arc<Description>);

#[derive(Clone, Debug)]
struct Description {
    name: &'static str,
    revision: u32,
    sun_landing: SunLanding,
    sky_sun_period: u32,
    plants: Factory,
    zombies: Factory,
    orders: Vec<&'static Order>,
    set_up: Vec<fn(&mut dyn GameWorld)>,
}

impl Rules {
    /// The standard game.
    pub fn standard() -> Self {
        Self(Arc::new(Description {
            name: "standard",
            revision: 1,
            sun_landing: SunLanding::OwnTile,
            sky_sun_period: 5,
            plants: Factory::new(plants::STANDARD),
            zombies: Factory::new(zombies::STANDARD),
            orders: Vec::new(),
            set_up: Vec::new(),
        }))
    }

    /// The game as the course's own program plays it, named `course-2`.
    pub fn course() -> Self {
        let renamed = Self::standard().named("course-2", 1);
        renamed.with_sun_landing(SunLanding::RandomTile).with_sky_sun_period(6)
    }

    fn change(mut self, edit: impl FnOnce(&mut Description)) -> Self {
        edit(Arc::make_mut(&mut self.0));
        self
    }

    /// Sets the name and revision by which saves know these rules. Any change that makes the same
    /// moves give another game needs a new revision.
    #[must_use]
    pub fn named(self, name: &'static str, revision: u32) -> Self {
        self.change(|rules| (rules.name, rules.revision) = (name, revision))
    }

    /// Sets where a plant's sun lands.
    #[must_use]
    pub fn with_sun_landing(self, landing: SunLanding) -> Self {
        self.change(|rules| rules.sun_landing = landing)
    }

    /// Sets the cycles from one sun out of the sky to the next. At 0 none falls.
    #[must_use]
    pub fn with_sky_sun_period(self, cycles: u32) -> Self {
        self.change(|rules| rules.sky_sun_period = cycles)
    }

    /// Registers a plant, in the place of any with the same name.
    #[must_use]
    pub fn with_plant(self, kind: &'static Kind) -> Self {
        self.change(|rules| rules.plants.register(kind))
    }

    /// Registers a zombie, in the place of any with the same name. All enter equally often.
    #[must_use]
    pub fn with_zombie(self, kind: &'static Kind) -> Self {
        self.change(|rules| rules.zombies.register(kind))
    }

    /// Registers a move for the player, in the place of any with the same name.
    #[must_use]
    pub fn with_order(self, order: &'static Order) -> Self {
        self.change(|rules| register(&mut rules.orders, order))
    }

    /// Adds a step that prepares the board of each new game.
    #[must_use]
    pub fn with_set_up(self, set_up: fn(&mut dyn GameWorld)) -> Self {
        self.change(|rules| rules.set_up.push(set_up))
    }

    /// The name.
    pub fn name(&self) -> &'static str {
        self.0.name
    }

    /// The revision, from 1.
    pub fn revision(&self) -> u32 {
        self.0.revision
    }

    /// Where a plant's sun lands.
    pub fn sun_landing(&self) -> SunLanding {
        self.0.sun_landing
    }

    /// The cycles from one sun out of the sky to the next.
    pub fn sky_sun_period(&self) -> u32 {
        self.0.sky_sun_period
    }

    /// The plant factory.
    pub fn plants(&self) -> &Factory {
        &self.0.plants
    }

    /// The zombie factory.
    pub fn zombies(&self) -> &Factory {
        &self.0.zombies
    }

    /// The moves that these rules add.
    pub fn orders(&self) -> &[&'static Order] {
        &self.0.orders
    }

    pub(crate) fn set_up(&self, world: &mut dyn GameWorld) {
        self.0.set_up.iter().for_each(|step| step(world));
    }
}
