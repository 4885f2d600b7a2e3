use std::fmt;

/// Something that the player holds, and that changes how a game works. This is only how it is
/// shown: a [`Rule`](crate::Rule) does what it says, and [publishes](crate::Outlook::perks) it.
///
/// ```
/// use pvz_core::Perk;
///
/// static THRIFT: Perk = Perk::new("Thrift", "thrift", "Unspent suncoins earn interest.");
/// assert_eq!(THRIFT.to_string(), "Thrift");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Perk {
    name: &'static str,
    word: &'static str,
    about: &'static str,
}

impl Perk {
    /// A perk. Each part is as the method with its name.
    pub const fn new(name: &'static str, word: &'static str, about: &'static str) -> Self {
        Self { name, word, about }
    }

    /// The name as it is shown, such as `Short Fuse`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The word that it is typed as, in lower case, such as `short-fuse`.
    pub const fn word(&self) -> &'static str {
        self.word
    }

    /// What it does and what it costs, in a line of whole sentences.
    pub const fn about(&self) -> &'static str {
        self.about
    }
}

impl fmt::Display for Perk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
