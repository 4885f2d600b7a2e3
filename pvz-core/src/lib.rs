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
//!   [`GameWorld`], and register it in the [`Rules`]. An [`Order`] adds a move for the player.

mod action;
mod attack;
mod behaviour;
mod capability;
mod container;
mod digest;
mod event;
mod factory;
mod game;
mod game_status;
mod game_world;
mod kind;
mod legality;
mod level;
mod look;
mod loose;
mod me;
mod moves;
mod object;
mod order;
mod piles;
pub mod plants;
mod position;
mod random;
mod rules;
mod state;
mod status;
mod sun;
mod suns_manager;
mod view;
mod world;
pub mod zombies;
mod zombies_manager;

pub use action::{ExplosionAction, GameAction};
pub use attack::{Attack, Cause, Manner};
pub use capability::Capability;
pub use event::{Event, EventSink, Subject};
pub use factory::Factory;
pub use game::{Game, Outcome};
pub use game_status::GameStatus;
pub use game_world::GameWorld;
pub use kind::Kind;
pub use level::{Level, UnknownLevel};
pub use look::{Badge, Look, Material, Picture};
pub use me::Me;
pub use moves::{Move, Refusal};
pub use object::{GameItem, GameObject};
pub use order::{Choice, Obstacle, Order, OrderRule};
pub use piles::{Pile, Piles};
pub use plants::Plant;
pub use position::{Direction, Position};
pub use random::JavaRandom;
pub use rules::{Rules, SunLanding};
pub use state::State;
pub use status::{ActiveStatus, Status};
pub use sun::{FADING, SUN};
pub use view::{ObjectId, ObjectView, Objects};
pub use zombies::Zombie;
