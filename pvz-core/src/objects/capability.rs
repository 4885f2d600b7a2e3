use std::ptr;

use crate::objects::kind::hash_of;

/// Something that an object can do, or that can be done to it. Any crate can declare more.
///
/// Each `static` is a capability of its own, whatever its name.
///
/// ```
/// use pvz_core::{Capability, plants, zombies};
///
/// static FLAMMABLE: Capability = Capability::new("flammable");
///
/// assert!(plants::WALL_NUT.can(&plants::ROOTED));
/// assert!(!zombies::ZOMBIE.can(&FLAMMABLE));
/// ```
#[derive(Debug)]
pub struct Capability {
    name: &'static str,
    /// One bit, by which most lists can be seen not to have it.
    pub(crate) bit: u64,
}

static CONTROLLED: Capability = Capability::new("controlled");
static MARKER: Capability = Capability::new("marker");

impl Capability {
    /// A new capability.
    pub const fn new(name: &'static str) -> Self {
        Self { name, bit: 1 << (hash_of(name) % u64::BITS as u64) }
    }

    /// The capability of an object that stands for the player on the lawn.
    pub const fn controlled() -> &'static Self {
        &CONTROLLED
    }

    /// The capability of an object that only points out its tile, as where a blow is going to fall.
    pub const fn marker() -> &'static Self {
        &MARKER
    }

    /// The name that it was declared with.
    pub const fn name(&self) -> &'static str {
        self.name
    }
}

impl PartialEq for Capability {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Capability {}
