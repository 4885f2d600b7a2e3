//! What an environment does about an illegal action.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OnIllegal {
    /// It passes, and warns the first time.
    Warn,
    /// It refuses the whole step.
    Raise,
    Pass,
}

impl FromStr for OnIllegal {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "warn" => Ok(Self::Warn),
            "raise" => Ok(Self::Raise),
            "pass" => Ok(Self::Pass),
            _ => Err(Error::unknown("on_illegal", name, "warn, raise, pass")),
        }
    }
}
