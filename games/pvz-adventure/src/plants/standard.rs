//! The standard plants, at Adventure's prices.

use pvz_core::{Kind, plants};

use crate::capabilities::{BLASTS, FUSED, SHOOTS_PEAS, WALL};

pub static PEASHOOTER: Kind = Kind::like(&plants::PEASHOOTER).with_capabilities(&[&SHOOTS_PEAS]);

pub static WALL_NUT: Kind = Kind::like(&plants::WALL_NUT)
    .with_cost(20)
    .with_recharge(1)
    .with_endurance(12)
    .with_capabilities(&[&WALL]);

pub static CHERRY_BOMB: Kind = Kind::like(&plants::CHERRY_BOMB)
    .with_cost(80)
    .with_recharge(3)
    .with_capabilities(&[&BLASTS, &FUSED]);
