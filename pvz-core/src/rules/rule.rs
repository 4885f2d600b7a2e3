use crate::{
    Attack, Cause, Commentary, Digestible, GameStatus, GameWorld, Kind, Move, ObjectView, Obstacle,
    Outcome, Outlook, Packet, Subject,
};

/// A part of a game that is no object: a clock, an economy, a way to win. Add it with
/// [`Rules::with_rule`](crate::Rules::with_rule).
///
/// The value holds what never changes, and each game has a [`State`](Self::State) of its own. Rules
/// are asked in the order in which they were added. While one of its hooks runs, a rule hears of
/// nothing that it does itself.
///
/// ```
/// use pvz_core::{Game, GameStatus, GameWorld, Level, Move, Outcome, Outlook, Reading, Rule, Rules};
///
/// /// The player wins by holding out until dawn.
/// struct Dawn(u32);
///
/// impl Rule for Dawn {
///     type State = ();
///
///     fn judge(&self, (): &mut (), world: &mut dyn GameWorld, so_far: Option<Outcome>) -> Option<Outcome> {
///         so_far.or((world.cycle() >= self.0).then_some(Outcome::PlayerWins))
///     }
///
///     fn publish(&self, (): &(), game: &dyn GameStatus, outlook: &mut Outlook) {
///         outlook.readings.push(Reading::new("dawn in", self.0 - game.cycle()));
///     }
/// }
///
/// let mut game = Game::new(&Rules::standard().named("night", 1).with_rule(Dawn(2)), Level::Easy, 1);
/// game.play(Move::Wait, &mut ())?;
/// assert_eq!(game.outlook().reading("dawn in"), Some(1));
/// game.play(Move::Wait, &mut ())?;
/// assert_eq!(game.outcome(), Some(Outcome::PlayerWins));
/// # Ok::<(), pvz_core::Refusal>(())
/// ```
#[allow(unused_variables)]
pub trait Rule: Send + Sync + 'static {
    /// What it remembers in each game. Clones, undo, the digest and so saves all cover it.
    type State: Clone + Default + Digestible + Send + Sync + 'static;

    /// Prepares a new game, after the rules' plain set-up steps.
    fn set_up(&self, state: &mut Self::State, world: &mut dyn GameWorld) {}

    /// Vetoes a move that the engine would allow but for its cost.
    ///
    /// # Errors
    ///
    /// The reason, for the player.
    fn check(
        &self,
        state: &Self::State,
        game: &dyn GameStatus,
        chosen: Move,
    ) -> Result<(), Obstacle> {
        Ok(())
    }

    /// A promise that whether it vetoes a planting does not depend on the tile.
    /// [`Game::planting_tiles`](crate::Game::planting_tiles) then asks once, which is faster.
    fn ignores_planting_tile(&self) -> bool {
        false
    }

    /// The same promise for an order and [`Game::order_tiles`](crate::Game::order_tiles), as things stand.
    fn ignores_order_tile(&self, state: &Self::State) -> bool {
        false
    }

    /// The cycles that a move takes, given what the engine and earlier rules say. It may be 0, and
    /// is cut down to 1,000.
    fn duration(
        &self,
        state: &Self::State,
        game: &dyn GameStatus,
        chosen: Move,
        so_far: u32,
    ) -> u32 {
        so_far
    }

    /// Runs once a move has had its own effect, before any of its cycles.
    fn on_move(&self, state: &mut Self::State, world: &mut dyn GameWorld, chosen: Move) {}

    /// Runs in each cycle just before a zombie may enter by chance. What it adds acts in that cycle.
    fn before_cycle(&self, state: &mut Self::State, world: &mut dyn GameWorld) {}

    /// Takes the place of the engine's draws in a cycle, which bring a zombie by `chance` and a sun
    /// from the sky, and says whether it did. Later rules are then not asked.
    fn make_draws(&self, state: &mut Self::State, world: &mut dyn GameWorld, chance: f64) -> bool {
        false
    }

    /// The kinds that act before all others in a cycle, one kind after another and each oldest
    /// first. Only the first rule that names any is followed.
    fn acting_order(&self) -> &'static [&'static Kind] {
        &[]
    }

    /// Changes an attack that `target` is about to [take](crate::Me::take).
    fn alter_hit(&self, state: &Self::State, target: ObjectView<'_>, attack: &mut Attack) {}

    /// Runs once `target` has taken an attack, whether or not it lives.
    fn on_hit(
        &self,
        state: &mut Self::State,
        world: &mut dyn GameWorld,
        target: Subject,
        attack: &Attack,
    ) {
    }

    /// Runs as a dead object is removed, after its own [`on_exit`](crate::GameObject::on_exit).
    fn on_exit(
        &self,
        state: &mut Self::State,
        world: &mut dyn GameWorld,
        who: Subject,
        cause: Cause,
    ) {
    }

    /// Runs once a cycle has ended and been counted.
    fn after_cycle(&self, state: &mut Self::State, world: &mut dyn GameWorld) {}

    /// Meets an object that is stepping off column 0, and says whether it stops the step.
    fn stop_breach(
        &self,
        state: &mut Self::State,
        world: &mut dyn GameWorld,
        who: Subject,
    ) -> bool {
        false
    }

    /// Says whether the game is over, given what the engine and earlier rules say. It is asked after
    /// each cycle, and after a move that takes none.
    fn judge(
        &self,
        state: &mut Self::State,
        world: &mut dyn GameWorld,
        so_far: Option<Outcome>,
    ) -> Option<Outcome> {
        so_far
    }

    /// Draws afresh any part of the state that the player cannot know, for
    /// [`Game::imagine`](crate::Game::imagine). The result must not depend on the old secret.
    fn redraw_secrets(&self, state: &mut Self::State, world: &mut dyn GameWorld) {}

    /// Tells frontends and bots what the player can see of this rule, and no secret.
    fn publish(&self, state: &Self::State, game: &dyn GameStatus, outlook: &mut Outlook) {}

    /// Changes the [packets](Outlook::packets), just before [`publish`](Self::publish).
    fn publish_packets(&self, state: &Self::State, packets: &mut Vec<Packet>) {}

    /// A promise that [`publish`](Self::publish) leaves the packets alone, and tells the same for as
    /// long as this number, the cycle and the ground stay the same. The ground is all the
    /// [piles](GameStatus::piles_at) but those of suns and plants.
    /// [`Game::write_news`](crate::Game::write_news) then skips it, which is faster.
    fn edition(&self, state: &Self::State) -> Option<u64> {
        None
    }

    /// Tells the player of this rule in sentences, such as its goal or how the game went.
    fn comment(&self, state: &Self::State, game: &dyn GameStatus, commentary: &mut Commentary) {}

    /// Whether taking a move back is a part of playing, and no assistance.
    fn forgives_undo(&self, chosen: Move) -> bool {
        false
    }
}
