use std::fmt;

use crate::{
    Attack, Capability, Cause, GameAction, GameStatus, Kind, ObjectId, Position, Status, Subject,
    game::game_status::sealed,
};

/// All that objects, actions and orders can do to a game.
///
/// An id that names no living object is ignored. Suns can be added and removed, and no more.
pub trait GameWorld: GameStatus + sealed::Write {
    /// Draws a number in `0..bound`.
    fn random_below(&mut self, bound: u32) -> u32;

    /// Draws whether something with this `probability` happens.
    fn chance(&mut self, probability: f64) -> bool;

    /// Draws a tile of the lawn.
    fn random_tile(&mut self) -> Position;

    /// Adds an object and runs its `on_enter`. Fails off the board, on a tile that it cannot
    /// share, and past 4,096 objects.
    fn spawn(&mut self, kind: &'static Kind, at: Position) -> Option<ObjectId>;

    /// As [`spawn`](Self::spawn), but on a filled tile too. There the newcomer acts as usual, and
    /// lies beside the occupant, out of the way of shots and bites, until it moves to a free tile.
    fn spawn_sharing(&mut self, kind: &'static Kind, at: Position) -> Option<ObjectId>;

    /// Moves an object to a tile of the board, out of its carrier's hands if it has one. Says
    /// whether there was room.
    fn move_to(&mut self, id: ObjectId, to: Position) -> bool;

    /// Has `carrier`, which is on the board, take an `item` that fills no tile. The item follows
    /// it, and drops when it dies. Says whether it could.
    fn carry(&mut self, carrier: ObjectId, item: ObjectId) -> bool;

    /// Ends an object. Its `on_exit` runs when the dead are removed.
    fn remove(&mut self, id: ObjectId, cause: Cause);

    /// Sends an attack from the player's side to whatever fills a tile. Returns it if affected.
    fn plant_attack(&mut self, at: Position, attack: &Attack) -> Option<ObjectId>;

    /// Sends an attack from the zombies' side to whatever fills a tile. Returns it if affected.
    fn zombie_attack(&mut self, at: Position, attack: &Attack) -> Option<ObjectId>;

    /// Sends an attack from the player's side to an object on the board, whether or not it fills its
    /// tile. Says whether it was affected.
    fn plant_attack_on(&mut self, target: ObjectId, attack: &Attack) -> bool;

    /// As [`plant_attack_on`](Self::plant_attack_on), from the zombies' side.
    fn zombie_attack_on(&mut self, target: ObjectId, attack: &Attack) -> bool;

    /// Has `user` use a capability of `target`. Says whether the target has it.
    fn use_capability(&mut self, user: ObjectId, capability: &Capability, target: ObjectId)
    -> bool;

    /// Restores endurance, up to the object's maximum.
    fn heal(&mut self, id: ObjectId, amount: u16);

    /// Sets an object's endurance, to at least 1, and its maximum, to at least that.
    fn set_endurance(&mut self, id: ObjectId, endurance: u16, max: u16);

    /// Gives an object a status for some `cycles`, counting the current one, or for good.
    /// It replaces the same status from before.
    fn give_status(&mut self, id: ObjectId, status: &'static Status, cycles: Option<u32>);

    /// Takes a status from an object.
    fn clear_status(&mut self, id: ObjectId, status: &Status);

    /// Has [stalling](Status::stalling) count the next cycle as the game's first, for a rule that
    /// starts a new battle within one game. Call it between cycles.
    fn restart_stalling(&mut self);

    /// Puts an action on the stack.
    fn queue_action(&mut self, action: &'static dyn GameAction, source: Subject);

    /// Adds suncoins to the purse, or takes as many as it has if `coins` is negative.
    fn add_coins(&mut self, coins: i32);

    /// Adds suncoins to the purse, and shows them as caught on a tile.
    fn collect(&mut self, at: Position, coins: u32);

    /// Adds to the score.
    fn add_score(&mut self, points: u32);

    /// Sets the score, for a rule that counts it in its own way.
    fn set_score(&mut self, score: u32);

    /// Sets how many zombies have yet to enter, and the chance of one in each cycle.
    fn set_invasion(&mut self, remaining: u32, chance: f64);

    /// Has this game sell `kind` from now on, in the place of any plant with its name. Its
    /// [`rules`](GameStatus::rules) change, and those of no other game.
    fn sell_plant(&mut self, kind: &'static Kind);

    /// Has the zombies win at the end of this cycle.
    fn lose(&mut self);

    /// Makes the current cycle the last of a move that takes several.
    fn cut_move_short(&mut self);

    /// Sends an [`Event::Announced`](crate::Event::Announced), for what concerns no one object.
    fn announce(&mut self, code: &'static str, text: fmt::Arguments<'_>);

    /// Sends an [`Event::Narrated`](crate::Event::Narrated). The text is only formatted if
    /// someone listens.
    fn narrate(&mut self, who: Subject, code: &'static str, text: fmt::Arguments<'_>);
}
