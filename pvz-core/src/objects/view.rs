use std::{fmt, iter::Peekable, num::NonZeroU32, slice};

use crate::{
    ActiveStatus, Badge, Capability, GameStatus, Kind, Look, Position, Reading, Status, Subject,
    objects::{state::Memory, traits::Traits},
    world::{World, record::Record, suns_manager::FallenSun},
};

/// An object's identity. Ids go up in order of creation and a game never reuses one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ObjectId(NonZeroU32);

impl ObjectId {
    pub(crate) const FIRST: Self = Self(NonZeroU32::MIN);

    pub(crate) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The id as a number, from 1.
    pub const fn get(self) -> u32 {
        self.0.get()
    }
}

/// All that can be seen of an object: enough to draw and explain a kind never met before.
#[derive(Clone, Copy)]
pub struct ObjectView<'a> {
    world: &'a World,
    entry: Entry<'a>,
}

#[derive(Clone, Copy)]
enum Entry<'a> {
    Record(&'a Record),
    Sun(&'a FallenSun),
}

impl<'a> ObjectView<'a> {
    #[inline]
    pub(crate) fn new(world: &'a World, record: &'a Record) -> Self {
        Self { world, entry: Entry::Record(record) }
    }

    #[inline]
    pub(crate) fn of_sun(world: &'a World, sun: &'a FallenSun) -> Self {
        Self { world, entry: Entry::Sun(sun) }
    }

    #[inline(always)]
    fn read<T>(&self, part: impl FnOnce(&Record) -> T) -> T {
        match self.entry {
            Entry::Record(record) => part(record),
            Entry::Sun(sun) => part(&sun.record(self.world.cycle)),
        }
    }

    /// The game that it is in.
    pub fn game(&self) -> &'a dyn GameStatus {
        self.world
    }

    /// Its identity.
    #[inline]
    pub fn id(&self) -> ObjectId {
        self.read(|it| it.id)
    }

    /// Its kind, which has its name and figures.
    #[inline]
    pub fn kind(&self) -> &'static Kind {
        self.read(|it| it.kind)
    }

    /// Its tile, or its carrier's.
    #[inline]
    pub fn position(&self) -> Position {
        self.read(|it| it.position)
    }

    /// The place of its tile among [`Position::board`], if it is there itself and is not carried.
    #[inline]
    pub fn tile_number(&self) -> Option<usize> {
        self.read(|it| it.is_on_board().then_some(it.tile.index()))
    }

    /// The endurance that it has left. For a sun, that is the cycles until it fades.
    #[inline]
    pub fn endurance(&self) -> u16 {
        self.read(|it| it.endurance)
    }

    /// The endurance that healing can bring it back to.
    #[inline]
    pub fn max_endurance(&self) -> u16 {
        self.read(|it| it.max_endurance)
    }

    /// The cycles that have ended since it was added, less any that it was stalled in: its age in
    /// the current or next update.
    #[inline]
    pub fn age(&self) -> u32 {
        self.read(|it| it.age(self.world.cycle))
    }

    /// The cycles from one step to the next: its kind's [`pace`](Kind::pace), as its statuses slow
    /// and stall it. It is 0 if it does not march.
    #[inline]
    pub fn pace(&self) -> u16 {
        let (slowed, can_stall) = self.world.statuses.gait(self.id(), self.kind().pace());
        if can_stall { slowed.saturating_mul(2) } else { slowed }
    }

    /// In how many cycles its next step is due, counting the next as 1, if it marches and keeps its
    /// statuses until then.
    #[inline]
    pub fn steps_in(&self) -> Option<u32> {
        let (statuses, age) = (&self.world.statuses, self.age());
        let (pace, can_stall) = statuses.gait(self.id(), self.kind().pace());
        let pace = u32::from(pace);
        // It steps in each cycle in which its age is a multiple of its pace, but not at age 0.
        let acting = pace.max(1) - age.saturating_sub(1) % pace.max(1) + u32::from(age == 0);
        let cycles = if can_stall {
            2 * acting - u32::from(!statuses.is_stalling(self.world.cycle))
        } else {
            acting
        };
        (pace > 0).then_some(cycles)
    }

    /// How it looks now.
    pub fn look(&self) -> &'static Look {
        let passing = self.kind().behaviour.look(*self, &self.read(|it| it.memory));
        passing.filter(|_| !self.kind().keeps_its_look()).unwrap_or(self.kind().look())
    }

    /// What is shown beside its symbol.
    pub fn badges(&self) -> Vec<Badge> {
        self.kind().behaviour.badges(*self, &self.read(|it| it.memory))
    }

    /// What can be seen of its state, besides what the other methods tell.
    pub fn readings(&self) -> Vec<Reading> {
        self.kind().behaviour.readings(*self, &self.read(|it| it.memory))
    }

    /// Whether its kind has `capability`.
    #[inline]
    pub fn can(&self, capability: &Capability) -> bool {
        self.read(|it| it.traits.can(it.kind, capability))
    }

    /// Whether it fills its tile. It does if its kind does, unless it is [sharing](crate::GameWorld::spawn_sharing) one.
    #[inline]
    pub fn fills_tile(&self) -> bool {
        self.read(|it| it.fills_tile)
    }

    /// Whether its kind [prevents victory](Kind::prevents_victory).
    #[inline]
    pub fn prevents_victory(&self) -> bool {
        self.read(|it| it.traits.has(Traits::PREVENTS_VICTORY))
    }

    /// Whether it has `status`.
    pub fn is(&self, status: &Status) -> bool {
        self.statuses().any(|active| active.status == status)
    }

    /// If this is false it has no status. It is quicker than looking.
    #[doc(hidden)]
    #[inline]
    pub fn may_have_statuses(&self) -> bool {
        self.world.statuses.may_have_any(self.id())
    }

    /// Whether its state has any byte but 0. For some kinds that spares asking for the readings.
    #[doc(hidden)]
    #[inline]
    pub fn remembers_anything(&self) -> bool {
        self.read(|it| it.memory != Memory::default())
    }

    /// The statuses that it has, oldest first.
    #[inline]
    pub fn statuses(&self) -> impl Iterator<Item = ActiveStatus> + use<'a> {
        self.world.statuses.of(self.id())
    }

    /// The objects that it carries, oldest first.
    pub fn carried(&self) -> impl Iterator<Item = Self> + use<'a> {
        let (world, load) = (self.world, self.world.container.carried_by(self.id()));
        load.iter().filter_map(move |item| Some(Self::new(world, world.container.get(item.id)?)))
    }

    /// The object as events name it.
    #[inline]
    pub fn subject(&self) -> Subject {
        self.read(Record::subject)
    }
}

impl fmt::Debug for ObjectView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} [{}/{}]", self.subject(), self.endurance(), self.max_endurance())
    }
}

/// Views of the objects on the board, or on one tile, in order of creation.
#[derive(Clone)]
pub struct Objects<'a> {
    world: &'a World,
    tile: Option<Position>,
    records: slice::Iter<'a, Record>,
    next_record: Option<&'a Record>,
    suns: Peekable<slice::Iter<'a, FallenSun>>,
}

impl<'a> Objects<'a> {
    #[inline]
    pub(crate) fn new(world: &'a World, tile: Option<Position>) -> Self {
        let (records, suns) = (world.container.iter(), world.suns.iter().peekable());
        Self { world, tile, records, next_record: None, suns }
    }
}

impl<'a> Iterator for Objects<'a> {
    type Item = ObjectView<'a>;

    #[inline]
    fn next(&mut self) -> Option<ObjectView<'a>> {
        let tile = self.tile;
        let is_wanted = |at: Position| tile.is_none_or(|tile| tile == at);
        if self.next_record.is_none() {
            self.next_record = self.records.find(|it| is_wanted(it.position) && it.is_on_board());
        }
        let is_older = |sun: &&FallenSun| self.next_record.is_none_or(|record| sun.id < record.id);
        while let Some(sun) = self.suns.next_if(is_older) {
            if is_wanted(sun.position) {
                return Some(ObjectView::of_sun(self.world, sun));
            }
        }
        self.next_record.take().map(|record| ObjectView::new(self.world, record))
    }

    /// With no sun to merge in, this is one tight loop.
    #[inline]
    fn fold<T, F: FnMut(T, Self::Item) -> T>(mut self, mut so_far: T, mut fold: F) -> T {
        if self.tile.is_some() || self.suns.len() > 0 {
            for object in self.by_ref() {
                so_far = fold(so_far, object);
            }
            return so_far;
        }
        let records =
            self.next_record.into_iter().chain(self.records.filter(|it| it.is_on_board()));
        records.map(|record| ObjectView::new(self.world, record)).fold(so_far, fold)
    }
}

impl fmt::Debug for Objects<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
