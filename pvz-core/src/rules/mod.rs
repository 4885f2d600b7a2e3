//! What describes a game before it starts.

pub(crate) mod choice;
pub(crate) mod factory;
pub(crate) mod level;
pub(crate) mod order;
pub(crate) mod perk;
pub(crate) mod ranks;
pub(crate) mod rule;
pub(crate) mod running;

use std::{mem::offset_of, sync::Arc};

use smallvec::SmallVec;

use crate::{
    Factory, GameWorld, Kind, Move, Order, Perk, Ranks, Rule, plants, prefetch,
    rules::{factory::register, running::AddedRule},
    zombies,
};

/// Where a plant's sun lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SunLanding {
    /// On the plant's own tile.
    OwnTile,
    /// On a random tile of the lawn.
    RandomTile,
}

/// Which of the many games under one name some [`Rules`] are, if they were built from data.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scenario {
    /// What it is called.
    pub title: String,
    /// What the player should notice, or nothing.
    pub about: String,
    /// The text that it was built from, and can be built from again.
    pub source: String,
}

impl Scenario {
    /// A scenario.
    pub fn new(
        title: impl Into<String>,
        about: impl Into<String>,
        source: impl Into<String>,
    ) -> Self {
        Self { title: title.into(), about: about.into(), source: source.into() }
    }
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

/// What no move reads comes first, next to the count of references, which any thread may be changing.
#[derive(Clone, Debug)]
#[repr(C)]
struct Description {
    scenario: Option<Scenario>,
    name: &'static str,
    revision: u32,
    sun_landing: SunLanding,
    sky_sun_period: u32,
    plants: Factory,
    zombies: Factory,
    has_turns: bool,
    starting_coins: u32,
    orders: SmallVec<[&'static Order; 2]>,
    scenery: SmallVec<[&'static Kind; 4]>,
    perks: SmallVec<[&'static Perk; 6]>,
    ranks: Option<Ranks>,
    set_up: Vec<fn(&mut dyn GameWorld)>,
    added: SmallVec<[Arc<dyn AddedRule>; 1]>,
}

impl Rules {
    /// Rules with nothing in them: no plant, zombie, sun or suncoin.
    pub fn empty(name: &'static str, revision: u32) -> Self {
        Self(Arc::new(Description {
            name,
            revision,
            scenario: None,
            sun_landing: SunLanding::OwnTile,
            sky_sun_period: 0,
            plants: Factory::new(&[]),
            zombies: Factory::new(&[]),
            scenery: SmallVec::new(),
            perks: SmallVec::new(),
            orders: SmallVec::new(),
            ranks: None,
            starting_coins: 0,
            has_turns: false,
            set_up: Vec::new(),
            added: SmallVec::new(),
        }))
    }

    /// The standard game.
    pub fn standard() -> Self {
        Self::empty("standard", 1).with_sky_sun_period(5).with_starting_coins(50).change(|rules| {
            rules.plants = Factory::new(plants::STANDARD);
            rules.zombies = Factory::new(zombies::STANDARD);
        })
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

    /// Lists a kind that is neither plant nor zombie, so that an almanac can show it.
    #[must_use]
    pub fn with_scenery(self, kind: &'static Kind) -> Self {
        self.change(|rules| register(&mut rules.scenery, kind))
    }

    /// Lists a perk that the player may come to hold, likewise.
    #[must_use]
    pub fn with_perk(self, perk: &'static Perk) -> Self {
        self.change(|rules| register(&mut rules.perks, perk))
    }

    /// Registers a move for the player, in the place of any with the same name.
    #[must_use]
    pub fn with_order(self, order: &'static Order) -> Self {
        self.change(|rules| register(&mut rules.orders, order))
    }

    /// Declares that the game has ranks, and registers the order that chooses one.
    #[must_use]
    pub fn with_ranks(self, ranks: Ranks) -> Self {
        self.with_order(ranks.order).change(|rules| rules.ranks = Some(ranks))
    }

    /// Adds a step that prepares the board of each new game.
    #[must_use]
    pub fn with_set_up(self, set_up: fn(&mut dyn GameWorld)) -> Self {
        self.change(|rules| rules.set_up.push(set_up))
    }

    /// Marks these rules as one scenario, which has a title where other games have a level and a seed.
    #[must_use]
    pub fn for_scenario(self, scenario: Scenario) -> Self {
        self.change(|rules| rules.scenario = Some(scenario))
    }

    /// Sets the suncoins that a game starts with.
    #[must_use]
    pub fn with_starting_coins(self, coins: u32) -> Self {
        self.change(|rules| rules.starting_coins = coins)
    }

    /// Declares that the game is played in turns: the player makes any number of moves, and then
    /// waits to end the turn. A [`Rule`] gives the moves their durations, and publishes the turn.
    #[must_use]
    pub fn in_turns(self) -> Self {
        self.change(|rules| rules.has_turns = true)
    }

    /// Adds a rule, which is asked after those that were added before it.
    #[must_use]
    pub fn with_rule(self, rule: impl Rule) -> Self {
        self.change(|rules| rules.added.push(Arc::new(rule)))
    }

    /// Whether these are `other` or a clone of it, so that what is known of one holds for both.
    pub fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Whether some rule [forgives](Rule::forgives_undo) taking a move back.
    pub fn forgives_undo(&self, chosen: Move) -> bool {
        self.0.added.iter().any(|rule| rule.forgives_undo(chosen))
    }

    /// Whether the game is played [in turns](Self::in_turns).
    pub fn has_turns(&self) -> bool {
        self.0.has_turns
    }

    /// The suncoins that a game starts with.
    pub fn starting_coins(&self) -> u32 {
        self.0.starting_coins
    }

    /// The name.
    pub fn name(&self) -> &'static str {
        self.0.name
    }

    /// The scenario, if these rules are one.
    pub fn scenario(&self) -> Option<&Scenario> {
        self.0.scenario.as_ref()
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

    /// The kinds that have been [listed](Self::with_scenery) besides the plants and the zombies.
    pub fn scenery(&self) -> &[&'static Kind] {
        &self.0.scenery
    }

    /// The perks that have been [listed](Self::with_perk).
    pub fn perks(&self) -> &[&'static Perk] {
        &self.0.perks
    }

    /// The moves that these rules add.
    pub fn orders(&self) -> &[&'static Order] {
        &self.0.orders
    }

    /// The ranks, in a game that has them.
    pub fn ranks(&self) -> Option<&Ranks> {
        self.0.ranks.as_ref()
    }

    #[inline]
    pub(crate) fn prefetch(&self) {
        let read_by_moves = offset_of!(Description, scenery) - offset_of!(Description, sun_landing);
        prefetch(&self.0.sun_landing, read_by_moves + 63);
    }

    pub(crate) fn added(&self) -> &[Arc<dyn AddedRule>] {
        &self.0.added
    }

    pub(crate) fn set_up(&self, world: &mut dyn GameWorld) {
        self.0.set_up.iter().for_each(|step| step(world));
    }
}
