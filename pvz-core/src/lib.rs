//! The engine of a turn-based Plants vs. Zombies: rules, objects and moves, with no I/O.
//!
//! ```
//! use pvz_core::{Game, GameStatus, Level, Move, Outcome, Position, Rules, plants};
//!
//! let mut game = Game::new(&Rules::standard(), Level::Easy, 25);
//! let mut events = Vec::new();
//! game.play(Move::Plant(&plants::SUNFLOWER, Position::new(0, 0)), &mut events)?;
//! assert_eq!(game.coins(), 30);
//! assert_eq!(events[0].to_string(), "A Sunflower appears at (0, 0).");
//!
//! while game.outcome().is_none() {
//!     game.play(Move::Wait, &mut ())?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::ZombiesWin));
//! # Ok::<(), pvz_core::Refusal>(())
//! ```
//!
//! - To **play**, give a [`Move`] to a [`Game`], read it through [`GameStatus`], and follow its
//!   [`Event`]s.
//! - To **extend**, describe a [`Kind`], give it a [`GameObject`] behaviour that works on the
//!   [`GameWorld`], and register it in the [`Rules`]. An [`Order`] adds a move for the player,
//!   and a [`Rule`] anything that is no object.

mod bits;
mod game;
mod objects;
pub mod plants;
mod prefetch;
mod rules;
mod world;
pub mod zombies;

pub use bits::set_bits;
pub use game::{
    Game, Outcome,
    by_cycle::Cycle,
    commentary::{Commentary, Note, RunSummary},
    decision::{Decision, Offer},
    digestible::{Digest, Digestible},
    event::{Event, EventSink, Subject},
    game_status::GameStatus,
    game_world::GameWorld,
    moves::{Move, Refusal},
    outlook::{Arrival, Guard, Outlook, Packet, Reading},
    position::{Area, Direction, Position},
};
pub use objects::{
    action::{ExplosionAction, GameAction},
    attack::{Attack, Cause, Manner},
    capability::Capability,
    element::Element,
    kind::{
        Kind,
        draft::{DefinitionError, KindDraft, MAX_DEFINITIONS, intern},
    },
    look::{Badge, Look, Material, Picture},
    me::Me,
    object::{GameItem, GameObject},
    piles::{Pile, Piles},
    state::State,
    status::{ActiveStatus, Status},
    sun::{FADING, SUN},
    variation::{Variation, Varied},
    view::{ObjectId, ObjectView, Objects},
};
pub use plants::Plant;
pub use prefetch::prefetch;
pub use rules::{
    Rules, Scenario, SunLanding,
    choice::Choice,
    factory::Factory,
    level::{Level, UnknownLevel},
    order::{Obstacle, Order, OrderRule},
    perk::Perk,
    ranks::Ranks,
    rule::Rule,
};
pub use world::random::JavaRandom;
pub use zombies::Zombie;
