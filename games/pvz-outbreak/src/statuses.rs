//! The conditions that Outbreak's objects can be in.

use pvz_core::Status;

/// A Shellback in its shell.
pub static DORMANT: Status =
    Status::new("dormant", "does nothing and cannot be attacked until it wakes");
/// A Ghoul that has just risen.
pub static DAZED: Status = Status::new("dazed", "does nothing yet");
/// A Ghoul that was once a villager.
pub static RISEN: Status = Status::new("risen", "scores nothing");
/// A crop that is still growing.
pub static UNRIPE: Status = Status::new("unripe", "cannot be eaten yet");
/// The power star's effect.
pub static INVINCIBLE: Status =
    Status::new("invincible", "takes no damage, kills outright and flattens high ground");
/// The super mushroom's effect.
pub static SPRINGY: Status = Status::new("springy", "makes every jump until it is next hurt");

/// A Ghoul's lost left arm.
pub static NO_LEFT_ARM: Status = Status::new("missing its left arm", "");
/// A Ghoul's lost right arm.
pub static NO_RIGHT_ARM: Status = Status::new("missing its right arm", "");
/// A Ghoul's lost left leg, which halves its speed.
pub static NO_LEFT_LEG: Status = Status::new("missing its left leg", "").slowing(2);
/// A Ghoul's lost right leg, which halves its speed.
pub static NO_RIGHT_LEG: Status = Status::new("missing its right leg", "").slowing(2);
