//! Making moves, and writing them down.

use pvz_commands::command_line;
use pvz_core::{Game, GameStatus, Kind, Move, Position};

use crate::{dice::Dice, model::Edition};

const MAX_COMMANDS: usize = 160;

pub(super) struct Director<'a> {
    pub game: Game,
    pub edition: Edition,
    pub dice: &'a mut Dice,
    pub moves: Vec<(Move, String)>,
    /// Whether the next cycle would give a board that the course's printer cannot draw.
    is_stuck: bool,
}

impl<'a> Director<'a> {
    pub fn new(game: Game, dice: &'a mut Dice) -> Self {
        Self { edition: Edition::of(game.rules()), game, dice, moves: Vec::new(), is_stuck: false }
    }

    pub fn is_running(&self) -> bool {
        self.game.outcome().is_none() && self.moves.len() < MAX_COMMANDS && !self.is_stuck
    }

    /// Makes a move if it is allowed, and says whether it was. Suns that would crowd a cell are
    /// caught first.
    pub fn play(&mut self, chosen: Move) -> bool {
        if let Some(at) = self.crowded_after(chosen) {
            self.make(Move::Catch(at));
            if self.crowded_after(chosen).is_some() {
                self.is_stuck |= chosen == Move::Wait;
                return false;
            }
        }
        self.make(chosen)
    }

    /// Plays `adding` on the rule set's own kind of that name, if it has one.
    pub fn add(
        &mut self,
        name: &str,
        adding: fn(&'static Kind, Position) -> Move,
        at: Position,
    ) -> bool {
        let rules = self.game.rules();
        let kind = rules.plants().find(name).or_else(|| rules.zombies().find(name));
        kind.is_some_and(|kind| self.play(adding(kind, at)))
    }

    fn make(&mut self, chosen: Move) -> bool {
        let is_played = self.is_running() && self.game.play(chosen, &mut ()).is_ok();
        if is_played {
            self.moves.push((chosen, self.line(chosen)));
        }
        is_played
    }

    fn crowded_after(&self, chosen: Move) -> Option<Position> {
        let mut after = self.edition.has_narrow_cells.then(|| self.game.clone())?;
        after.play(chosen, &mut ()).ok()?;
        Position::lawn()
            .find(|at| after.occupant(*at).is_some() && after.objects_at(*at).count() > 2)
    }

    fn line(&self, chosen: Move) -> String {
        let at = |head: String, at: Position| format!("{head} {} {}", at.col, at.row);
        match chosen {
            Move::Wait => String::new(),
            Move::Catch(tile) => at("c".to_owned(), tile),
            Move::Plant(kind, tile) => at(format!("a {}", kind.shortcut()), tile),
            Move::CheatPlant(kind, tile) => at(format!("cp {}", kind.shortcut()), tile),
            Move::AddZombie(kind, tile) if self.edition.names_zombies => {
                at(format!("az {}", kind.shortcut()), tile)
            }
            Move::AddZombie(kind, tile) => {
                let index = self.game.rules().zombies().kinds().iter().position(|it| *it == kind);
                at(format!("az {}", index.unwrap_or(0)), tile)
            }
            other => command_line(other),
        }
    }
}
