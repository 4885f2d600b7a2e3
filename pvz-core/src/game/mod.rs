//! A game as it is played and read: moves in, events out.

pub(crate) mod by_cycle;
pub(crate) mod commentary;
pub(crate) mod decision;
pub(crate) mod digest;
pub(crate) mod digestible;
pub(crate) mod event;
pub(crate) mod game_status;
pub(crate) mod game_world;
pub(crate) mod moves;
pub(crate) mod outlook;
pub(crate) mod position;
mod position_key;

use std::{fmt, mem};

use branches::likely;

use crate::{
    EventSink, GameStatus, GameWorld, JavaRandom, Kind, Level, Move, ObjectView, Order, Outlook,
    Refusal, Rules,
    game::game_status::sealed::{Access, Read},
    world::World,
};

/// Who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// No zombie is left and none is to come, or the rules declared the game won.
    PlayerWins,
    /// A zombie reached the house, or the rules declared the game lost.
    ZombiesWin,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::PlayerWins => "Player wins!",
            Self::ZombiesWin => "Zombies win!",
        })
    }
}

/// A game, as a plain value: a clone is an independent game that goes on in just the same way.
///
/// Read it through [`GameStatus`].
#[derive(Clone)]
pub struct Game {
    world: World,
    seed: i64,
}

impl Game {
    /// Starts a game. The same rules, level, seed and moves always give the same game.
    pub fn new(rules: &Rules, level: Level, seed: i64) -> Self {
        let mut game = Self::blank(rules, level, seed);
        rules.set_up(&mut game.world);
        game.world.ask_rules(|rule, world| rule.set_up(world));
        game
    }

    /// Starts a game on an empty board, without the rules' set-up. Each [`Rule`](crate::Rule) is in
    /// force, from its default state.
    pub fn blank(rules: &Rules, level: Level, seed: i64) -> Self {
        Self { world: World::new(rules, level, seed), seed }
    }

    /// Changes the game outside of any move, to stage a puzzle or a test.
    ///
    /// ```
    /// use pvz_core::{Game, GameStatus, Level, Position, Rules, zombies};
    ///
    /// let mut game = Game::new(&Rules::standard(), Level::Easy, 1);
    /// let at = Position::new(4, 2);
    /// assert!(game.arrange(|world| world.spawn(&zombies::SPORTY, at)).is_some());
    /// assert!(game.arrange(|world| world.spawn(&zombies::ZOMBIE, at)).is_none());
    /// ```
    pub fn arrange<T>(&mut self, edit: impl FnOnce(&mut dyn GameWorld) -> T) -> T {
        edit(&mut self.world)
    }

    /// The seed that the game started with.
    pub fn seed(&self) -> i64 {
        self.seed
    }

    /// Makes a move, and tells `events` what happened.
    ///
    /// # Errors
    ///
    /// As for [`check`](Self::check). A refused move changes nothing.
    pub fn play(&mut self, mut chosen: Move, events: &mut impl EventSink) -> Result<(), Refusal> {
        self.world.accept(&mut chosen)?;
        self.world.is_recording = events.is_listening();
        self.world.apply(&chosen, |_| {});
        if events.is_listening() {
            self.world.is_recording = false;
            self.world.events.drain(..).for_each(|event| events.accept(event));
        }
        Ok(())
    }

    /// Says whether a move would be accepted.
    ///
    /// # Errors
    ///
    /// The first [`Refusal`] that applies, in the order in which they are declared, except that a
    /// rule's veto comes before the cost.
    pub fn check(&self, mut chosen: Move) -> Result<(), Refusal> {
        self.world.accept(&mut chosen)
    }

    /// Every move that would be accepted, except the cheats.
    ///
    /// ```
    /// use pvz_core::{Game, Level, Rules};
    ///
    /// let game = Game::new(&Rules::standard(), Level::Easy, 1);
    /// assert_eq!(game.legal_moves().len(), 1 + 4 * 32);
    /// ```
    pub fn legal_moves(&self) -> Vec<Move> {
        self.world.legal_moves()
    }

    /// The tiles on which planting `kind` would be accepted, as a bit for each of
    /// [`Position::lawn`](crate::Position::lawn), the lowest first. It builds no list, so it is
    /// much faster than [`legal_moves`](Self::legal_moves).
    ///
    /// ```
    /// use pvz_core::{Game, Level, Move, Position, Rules, plants};
    ///
    /// let mut game = Game::new(&Rules::standard(), Level::Easy, 1);
    /// game.play(Move::Plant(&plants::SUNFLOWER, Position::new(1, 0)), &mut ())?;
    /// assert_eq!(game.planting_tiles(&plants::SUNFLOWER), !0b10);
    /// assert_eq!(game.planting_tiles(&plants::PEASHOOTER), 0);
    /// # Ok::<(), pvz_core::Refusal>(())
    /// ```
    #[inline]
    pub fn planting_tiles(&self, kind: &'static Kind) -> u32 {
        self.world.planting_tiles(kind)
    }

    /// The tiles on which a catch would be accepted, as for [`planting_tiles`](Self::planting_tiles).
    #[inline]
    pub fn catching_tiles(&self) -> u32 {
        self.world.catching_tiles()
    }

    /// The tiles on which an order would be accepted, as for [`planting_tiles`](Self::planting_tiles).
    pub fn order_tiles(&self, order: &'static Order) -> u32 {
        self.world.order_tiles(order)
    }

    /// Replaces `outlook` with that of this game, in the same memory. It is for
    /// a reader that looks after every move, such as a learning agent.
    pub fn write_outlook(&self, outlook: &mut Outlook) {
        outlook.clear();
        self.world.publish(outlook);
    }

    /// As [`write_outlook`](Self::write_outlook), for a reader that remembers what it has read. If
    /// only the packets can have changed since `edition` was noted, it writes those alone and
    /// returns `false`. Start each game with `None`.
    pub fn write_news(&self, edition: &mut Option<u64>, outlook: &mut Outlook) -> bool {
        let known = mem::replace(edition, self.world.edition());
        let is_new = known.is_none() || known != *edition;
        if is_new {
            self.write_outlook(outlook);
        } else {
            outlook.packets.clear();
            self.world.publish_packets(&mut outlook.packets);
        }
        is_new
    }

    /// Visits what [`objects`](GameStatus::objects) gives, but with the suns after all else. That
    /// spares merging the two, which is most of the cost of reading a board.
    #[inline]
    pub fn for_each_object<'a>(&'a self, mut visit: impl FnMut(ObjectView<'a>)) {
        let world = &self.world;
        for record in world.container.iter().filter(|record| likely(record.is_on_board())) {
            visit(ObjectView::new(world, record));
        }
        for sun in world.suns.iter() {
            visit(ObjectView::of_sun(world, sun));
        }
    }

    /// Has the processor start to fetch this game from memory, and changes nothing. It is for a
    /// caller that goes round more games than the cache holds, and will come to this one next.
    #[inline]
    pub fn prefetch(&self) {
        self.world.container.prefetch();
        self.world.suns.prefetch();
        self.world.prefetch_rules();
    }

    /// A copy that looks the same, with all that the player cannot know drawn afresh: the seed, the
    /// generator, and the secrets of objects and rules. Each `sample` gives another, unrelated future. Fair bots
    /// and previews plan on these.
    #[must_use]
    pub fn imagine(&self, sample: u64) -> Self {
        let seed = JavaRandom::mix(sample).cast_signed();
        let mut world = self.world.clone();
        world.random = JavaRandom::new(seed);
        world.for_each_actor(|behaviour, world, index| behaviour.redraw_secrets(world, index));
        world.ask_rules(|rule, world| rule.redraw_secrets(world));
        Self { world, seed }
    }

    /// A fingerprint of the generator, of all that can be seen and of each rule's state, the same on
    /// every platform and in every release.
    pub fn digest(&self) -> u64 {
        digest::digest(&self.world)
    }

    /// A hash by which a search can merge equal positions of one game. Unlike the
    /// [`digest`](Self::digest) it covers what objects remember, and it holds only in this process.
    pub fn position_key(&self) -> u64 {
        position_key::position_key(&self.world)
    }
}

impl Read for Game {
    #[inline]
    fn world(&self, _: Access) -> &World {
        &self.world
    }
}

impl GameStatus for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rules", &self.rules().name())
            .field("level", &self.level())
            .field("seed", &self.seed)
            .field("cycle", &self.cycle())
            .field("coins", &self.coins())
            .field("outcome", &self.outcome())
            .field("objects", &self.objects())
            .finish_non_exhaustive()
    }
}
