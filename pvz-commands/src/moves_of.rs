//! Typed moves, for a frontend that keeps a game of its own and no session.

use pvz_core::{Game, GameStatus, Move};

use crate::{
    CommandError, ErrorKind, MAX_LINE_BYTES, RuleSet, Session, Spec,
    command::Purpose,
    controller::execute,
    printable,
    text::{listed, quoted},
    timeline::Timeline,
};

impl RuleSet {
    /// The commands that make moves in `game`. A cheat is not one of them.
    pub fn moving_commands(&self, game: &Game) -> Vec<&Spec> {
        let has_order = |rules: &pvz_core::Rules, spec: &Spec| {
            rules.orders().iter().any(|order| order.name() == spec.name)
        };
        let is_barred = |spec| has_order(self.rules(), spec) && !has_order(game.rules(), spec);
        let specs = self.registry().specs();
        specs.filter(|spec| spec.purpose == Purpose::Moving && !is_barred(spec)).collect()
    }

    /// The moves that one command would make if it were typed in `game`. There is at least one.
    ///
    /// ```
    /// use pvz_commands::RuleSet;
    /// use pvz_core::{Game, Level, Move};
    ///
    /// let rule_set = RuleSet::standard();
    /// let game = Game::new(rule_set.rules(), Level::Easy, 25);
    /// assert_eq!(rule_set.moves_of(&game, "wait 2"), Ok(vec![Move::Wait; 2]));
    /// assert!(rule_set.moves_of(&game, "undo").is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// If the prompt would refuse it, or if it makes no move. It is then not run at all, unless it
    /// is one of the [`moving_commands`](Self::moving_commands).
    pub fn moves_of(&self, game: &Game, command: &str) -> Result<Vec<Move>, CommandError> {
        if command.len() > MAX_LINE_BYTES {
            return Err(CommandError::line_too_long());
        }
        let command = printable(command);
        let no_move = || {
            let names = self.moving_commands(game).into_iter().map(|spec| quoted(spec.name));
            let detail = format!("{}; use {}", quoted(command.trim()), listed(names, "or"));
            CommandError::new(ErrorKind::InvalidCommand, detail).headed("Not a move")
        };
        if self.registry().identify(&command, self.dialect())?.spec.purpose != Purpose::Moving {
            return Err(no_move());
        }
        let mut session = Session::new(self.clone(), game.level(), game.seed());
        session.current.timeline = Timeline::new(game.clone());
        execute(&mut session, &command)?;
        let moves = Vec::from_iter(session.timeline().moves());
        if moves.is_empty() { Err(no_move()) } else { Ok(moves) }
    }
}
