use pvz_core::{Direction, Order, Position};

/// What the player means, whichever key, button or touch said it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intent {
    /// Takes up a packet by its place in the hand, or gives that answer to a question.
    Select(usize),
    /// Goes so many packets or answers on, or back.
    SelectNext(isize),
    /// Puts the cursor on a tile.
    PointAt(Position),
    /// The mouse has come to a tile, or left the lawn.
    Hover(Option<Position>),
    /// A click or a tap. A tap only previews what costs anything, and a second one goes ahead
    /// unless it [is asking](crate::Seat::is_asking). Beside a player on the lawn, it can also steer.
    Press(Position),
    /// Moves the cursor. While steering it moves the player, and it can answer a question.
    Toward(Direction),
    /// Does what the coach offers: follows the hint, answers, catches or plants.
    Confirm,
    /// Catches or plants on a tile, as a click does. It never spends suncoins on a tile with a sun.
    Use(Position),
    /// Lets time pass. In a game of turns, it asks first if it would drop a hint or a tapped
    /// plant, or lose the game while something can be bought.
    EndTurn,
    /// Makes the best catch.
    CatchBest,
    /// Turns auto-catch on or off.
    ToggleAutoCatch,
    /// Has directions move the player or the cursor.
    ToggleSteering,
    /// Gives an order, asking for its parameter if there is a choice.
    Order(&'static Order),
    /// Chooses the rank so many above this one, or below it, if there is one.
    RankBy(i8),
    /// Shows the step so many positions on, or back.
    StepBy(isize),
    /// Shows the step at a position of [`Seat::step_range`](crate::Seat::step_range).
    StepTo(isize),
    /// Leaves the step on show, or else drops the question, the hint and steering.
    Cancel,
}
