//! The sunflower, which differs between the assignments.

use pvz_core::{GameObject, GameWorld, Kind, Me, Plant, Position, SUN, plants};

const PERIOD: u16 = 3;
const PAY: u32 = 10;

/// The first assignment's, which makes no sun.
pub static PAYING: Kind = Kind::like(&plants::SUNFLOWER)
    .with_behaviour(&Plant(Paying))
    .described_as("makes 10 suncoins every 3 cycles");

/// The later assignments'.
pub static SCATTERING: Kind = Kind::like(&plants::SUNFLOWER).with_behaviour(&Plant(Scattering));

struct Paying;

impl GameObject for Paying {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        if me.is_due(PERIOD) {
            let at = me.position();
            me.collect(at, PAY);
        }
    }
}

struct Scattering;

impl GameObject for Scattering {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        if me.is_due(PERIOD) {
            drop_sun(&mut **me);
        }
    }
}

/// Drops a sun on a random tile, whose row is drawn before its column.
pub fn drop_sun(world: &mut dyn GameWorld) {
    let row = world.random_below(Position::ROWS as u32) as i8;
    let col = world.random_below(Position::LAWN_COLS as u32) as i8;
    world.spawn(&SUN, Position::new(col, row));
}
