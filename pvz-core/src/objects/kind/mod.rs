pub(crate) mod draft;

use std::{fmt, hash, ptr};

use crate::{Area, Capability, GameItem, Look, Position, objects::behaviour::Behaviour};

/// What all objects of one sort share: a name, figures and a behaviour. Declare it as a `static`.
///
/// ```
/// use pvz_core::{GameObject, Kind, Plant, Rules};
///
/// static TALL_NUT: Kind = Kind::new("Tall-Nut", "TN", &Plant(TallNut))
///     .typed_as(&["tn", "tall-nut"])
///     .with_cost(125)
///     .with_endurance(30);
///
/// struct TallNut;
///
/// impl GameObject for TallNut {
///     type State = ();
/// }
///
/// let rules = Rules::standard().with_plant(&TALL_NUT);
/// assert_eq!(rules.plants().find("TN"), Some(&TALL_NUT));
/// ```
///
/// A kind is known by its name: kinds with the same name are equal, and a game has one of each. A
/// move with any of them adds the game's own, with that one's figures.
// What the engine reads in every move is in the first line of the cache, as far as the name.
#[repr(C, align(64))]
pub struct Kind {
    pub(crate) behaviour: &'static dyn Behaviour,
    original: Option<&'static Kind>,
    /// The bit of each of its `capabilities`.
    capability_bits: u64,
    /// A hash of its name, which tells most kinds apart in one step.
    name_hash: u32,
    cost: u32,
    endurance: u16,
    damage: u16,
    pace: u16,
    recharge: u16,
    look: Look,
    words: &'static [&'static str],
    about: &'static str,
    answers: &'static [&'static Kind],
    capabilities: &'static [&'static Capability],
    /// The columns and rows that its explosion reaches each way.
    blast_reach: (u8, u8),
    is_inert: bool,
    /// Whether it must not be shown by its behaviour's looks, which are another kind's.
    keeps_its_look: bool,
}

impl Kind {
    /// A kind with endurance 1 and every other figure 0. `symbol` is one or two ASCII characters.
    pub const fn new<T: GameItem>(
        name: &'static str,
        symbol: &'static str,
        behaviour: &'static T,
    ) -> Self {
        Self {
            behaviour,
            look: Look::new(name, symbol),
            name_hash: hash_of(name) as u32,
            words: &[],
            about: "",
            capabilities: &[],
            capability_bits: 0,
            cost: 0,
            endurance: 1,
            damage: 0,
            pace: 0,
            blast_reach: (0, 0),
            recharge: 0,
            answers: &[],
            is_inert: false,
            keeps_its_look: false,
            original: None,
        }
    }

    /// The same kind as `base`, for rules that give it other figures.
    ///
    /// ```
    /// use pvz_core::{Kind, plants};
    ///
    /// static CHEAP_NUT: Kind = Kind::like(&plants::WALL_NUT).with_cost(20);
    /// assert_eq!((CHEAP_NUT.name(), CHEAP_NUT.cost()), ("Wall-Nut", 20));
    /// ```
    pub const fn like(base: &Self) -> Self {
        Self { ..*base }
    }

    /// Sets the behaviour, for a kind that is [`like`](Self::like) another in all else.
    #[must_use]
    pub const fn with_behaviour<T: GameItem>(mut self, behaviour: &'static T) -> Self {
        self.behaviour = behaviour;
        self
    }

    /// Sets the words that name it, in lower case: the shortest first and the full one last.
    /// Without any it is typed as its name, which must then be one word.
    #[must_use]
    pub const fn typed_as(mut self, words: &'static [&'static str]) -> Self {
        self.words = words;
        self
    }

    /// Sets [`about`](Self::about).
    #[must_use]
    pub const fn described_as(mut self, about: &'static str) -> Self {
        self.about = about;
        self
    }

    /// Sets the picture, written as for [`Picture::new`](crate::Picture::new).
    #[must_use]
    pub const fn with_picture(mut self, pixels: &'static str) -> Self {
        self.look = self.look.with_picture(pixels);
        self
    }

    /// Gives it capabilities besides those of its behaviour.
    #[must_use]
    pub const fn with_capabilities(mut self, capabilities: &'static [&'static Capability]) -> Self {
        (self.capabilities, self.capability_bits) = (capabilities, 0);
        let mut rest = capabilities;
        while let [capability, others @ ..] = rest {
            (self.capability_bits, rest) = (self.capability_bits | capability.bit, others);
        }
        self
    }

    /// Sets [`cost`](Self::cost).
    #[must_use]
    pub const fn with_cost(mut self, cost: u32) -> Self {
        self.cost = cost;
        self
    }

    /// Sets [`endurance`](Self::endurance), to at least 1.
    #[must_use]
    pub const fn with_endurance(mut self, endurance: u16) -> Self {
        self.endurance = if endurance == 0 { 1 } else { endurance };
        self
    }

    /// Sets [`damage`](Self::damage).
    #[must_use]
    pub const fn with_damage(mut self, damage: u16) -> Self {
        self.damage = damage;
        self
    }

    /// Sets [`pace`](Self::pace).
    #[must_use]
    pub const fn with_pace(mut self, cycles: u16) -> Self {
        self.pace = cycles;
        self
    }

    /// Sets [`recharge`](Self::recharge).
    #[must_use]
    pub const fn with_recharge(mut self, turns: u16) -> Self {
        self.recharge = turns;
        self
    }

    /// Sets [`answers`](Self::answers).
    #[must_use]
    pub const fn answered_by(mut self, answers: &'static [&'static Self]) -> Self {
        self.answers = answers;
        self
    }

    /// Sets [`blast_radius`](Self::blast_radius).
    #[must_use]
    pub const fn with_blast_radius(self, radius: u8) -> Self {
        self.with_blast_reach(radius, radius)
    }

    /// Gives it an explosion that reaches so many columns and rows each way.
    #[must_use]
    pub const fn with_blast_reach(mut self, cols: u8, rows: u8) -> Self {
        self.blast_reach = (cols, rows);
        self
    }

    /// Promises that it has no `update` and no secrets, so that the engine need not visit it. Say so
    /// of anything that can pile up.
    #[must_use]
    pub const fn inert(mut self) -> Self {
        self.is_inert = true;
        self
    }

    pub(crate) const fn keeps_its_look(&self) -> bool {
        self.keeps_its_look
    }

    /// Whether it is [`inert`](Self::inert).
    pub const fn is_inert(&self) -> bool {
        self.is_inert
    }

    /// The name as it is shown, such as `Wall-Nut`.
    pub const fn name(&self) -> &'static str {
        self.look.label
    }

    /// The name after "a" or "an".
    pub fn indefinite(&self) -> String {
        let vowel = self.name().starts_with(|first| "AEIOUaeiou".contains(first));
        format!("{} {self}", if vowel { "an" } else { "a" })
    }

    /// Its usual look.
    pub const fn look(&self) -> &Look {
        &self.look
    }

    /// The declared kind that it was [drafted](Self::draft) from, at any remove, or else itself.
    ///
    /// ```
    /// let mut draft = pvz_core::plants::WALL_NUT.draft();
    /// draft.name = "Tall-Nut".to_owned();
    /// assert_eq!(draft.build()?.draft().build()?.original().name(), "Wall-Nut");
    /// # Ok::<(), pvz_core::DefinitionError>(())
    /// ```
    pub fn original(&self) -> &Self {
        self.original.unwrap_or(self)
    }

    /// Whether it was built from a [draft](Self::draft), and not declared.
    pub const fn is_drafted(&self) -> bool {
        self.original.is_some()
    }

    /// The shortest word that names it.
    pub const fn shortcut(&self) -> &'static str {
        if let [first, ..] = self.words { first } else { self.name() }
    }

    /// The full word that names it.
    pub const fn word(&self) -> &'static str {
        if let [.., last] = self.words { last } else { self.name() }
    }

    /// Whether `word` names it, in any letter case.
    pub fn answers_to(&self, word: &str) -> bool {
        self.words.iter().chain([&self.word()]).any(|own| own.eq_ignore_ascii_case(word))
    }

    /// What it does, as a phrase that can follow its name: "makes a sun every 3 cycles".
    pub const fn about(&self) -> &'static str {
        self.about
    }

    /// The suncoins that planting it takes.
    pub const fn cost(&self) -> u32 {
        self.cost
    }

    /// The endurance that it starts with.
    pub const fn endurance(&self) -> u16 {
        self.endurance
    }

    /// The damage of its attack.
    pub const fn damage(&self) -> u16 {
        self.damage
    }

    /// The cycles from one step to the next, or 0 if it does not march.
    pub const fn pace(&self) -> u16 {
        self.pace
    }

    /// The turns for which its packet rests after use, where a [`Rule`](crate::Rule) sees to that.
    pub const fn recharge(&self) -> u16 {
        self.recharge
    }

    /// The kinds that do well against it, as advice to the player.
    pub const fn answers(&self) -> &'static [&'static Self] {
        self.answers
    }

    /// How many tiles its explosion reaches in every direction, or 0 if it has none.
    pub const fn blast_radius(&self) -> u8 {
        let (cols, rows) = self.blast_reach;
        if cols < rows { cols } else { rows }
    }

    /// What its explosion would cover from a tile, if that is more than the tile itself.
    pub const fn blast_area(&self, at: Position) -> Option<Area> {
        match self.blast_reach {
            (0, 0) => None,
            (cols, rows) => Some(Area::new(at, cols, rows)),
        }
    }

    /// Whether objects of this kind have `capability`.
    #[inline]
    pub fn can(&self, capability: &Capability) -> bool {
        self.behaviour.can(capability) || self.lists(capability)
    }

    /// Whether it has `capability` besides those of its behaviour.
    #[inline]
    pub(crate) fn lists(&self, capability: &Capability) -> bool {
        self.capability_bits & capability.bit != 0 && self.capabilities.contains(&capability)
    }

    /// Whether objects of this kind keep others that fill a tile off their own.
    #[inline]
    pub fn fills_tile(&self) -> bool {
        self.behaviour.fills_tile()
    }

    /// Whether objects of this kind keep plants off their tile even without filling it.
    #[inline]
    pub fn bars_planting(&self) -> bool {
        self.behaviour.bars_planting()
    }

    /// Whether the player cannot win while one of this kind is on the board.
    #[inline]
    pub fn prevents_victory(&self) -> bool {
        self.behaviour.prevents_victory()
    }

    /// The suncoins for catching one, if it can be caught.
    #[inline]
    pub fn catch_value(&self) -> Option<u32> {
        self.behaviour.catch()
    }

    #[cold]
    #[inline(never)]
    fn is_namesake_of(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

/// FNV-1a. The `fnv` crate cannot run while a `static` is built.
pub(crate) const fn hash_of(name: &str) -> u64 {
    let (mut hash, mut rest) = (0xcbf2_9ce4_8422_2325_u64, name.as_bytes());
    while let [byte, others @ ..] = rest {
        (hash, rest) = ((hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3), others);
    }
    hash
}

impl PartialEq for Kind {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.name_hash == other.name_hash
            && (ptr::eq(self.name(), other.name()) || self.is_namesake_of(other))
    }
}

impl Eq for Kind {}

impl hash::Hash for Kind {
    fn hash<H: hash::Hasher>(&self, hasher: &mut H) {
        self.name().hash(hasher);
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
