//! What a frontend of `pvz` shows, and how what the player means becomes moves. It does no I/O and
//! draws nothing, and it knows no kind by name.
//!
//! ```
//! use pvz_commands::{Controller, RuleSet};
//! use pvz_core::{Level, Position};
//! use pvz_view::{Intent, Readiness, Seat};
//!
//! let mut seat = Seat::new(Controller::new(RuleSet::standard(), Level::Easy, 25));
//! seat.act(Intent::PointAt(Position::new(0, 2)));
//! seat.act(Intent::Confirm);
//!
//! let scene = seat.scene();
//! assert_eq!(scene.tile(Position::new(0, 2)).occupant.as_ref().unwrap().look.symbol, "S");
//! assert_eq!(scene.packets[1].readiness, Readiness::Short(20));
//! ```
//!
//! A frontend that takes typed lines needs only the [`Scene`]. One with a pointer sends a [`Seat`]
//! its [`Intent`]s through a [`Feedback`], which keeps what the player is told, and plays an
//! [`Animation`] of the events that come back.

mod animation;
mod feedback;
mod glossary;
mod guard;
mod log;
pub mod prose;
mod review;
mod scene;
mod seat;
mod shortcuts;
mod step;

pub use animation::{Animation, Effect};
pub use feedback::{Feedback, FollowUp, Update};
pub use glossary::glossary;
pub use guard::{InputGuard, Mode, Trigger};
pub use log::{Log, LogEntry};
pub use scene::{
    Scene,
    aim::Aim,
    arrivals::{Group, Wave},
    ending::Ending,
    lane::{Danger, Lane},
    legend::LegendEntry,
    packet::{Packet, Readiness},
    preview::Fate,
    tile::{Piece, Tile},
};
pub use seat::{
    Seat,
    intent::Intent,
    pointing::Device,
    question::{Answer, Question},
};
pub use shortcuts::{Request, Shortcut, orders_at_will, shortcuts};
pub use step::Step;
