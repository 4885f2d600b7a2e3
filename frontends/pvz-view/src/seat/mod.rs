//! The player's place at a game: what is selected and pointed at, and what each intent comes to.

mod acting;
mod coach;
mod ending_turn;
pub(crate) mod intent;
pub(crate) mod pointing;
pub(crate) mod question;
mod stepping;

use std::sync::OnceLock;

use pvz_commands::{Assistance, Controller, Reply, Response, explain};
use pvz_core::{Area, Game, GameStatus, Move, Order, Position};
use stepping::Stepper;

use crate::{Aim, Device, Packet, Question, Scene};

/// A [`Controller`], with all that a frontend with a pointer keeps besides.
#[derive(Debug)]
pub struct Seat {
    controller: Controller,
    scene: Scene,
    cursor: Position,
    selected: usize,
    hint: Option<Move>,
    question: Option<Question>,
    is_steering: bool,
    device: Device,
    /// Whether the cursor is where the player has put it.
    is_pointing: bool,
    /// Whether the player has picked a tile or a packet since the last move.
    has_aimed: bool,
    /// The move that the player has been told is not made yet.
    reminded_of: Option<Move>,
    stepper: Stepper,
    /// Worked out when it is first asked for, and dropped at any change.
    aim: OnceLock<Option<Aim>>,
}

impl Seat {
    /// Sits a person down at a game.
    pub fn new(mut controller: Controller) -> Self {
        controller.ask_before_help();
        controller.use_plain_words();
        let scene = Scene::of(controller.session());
        let mut seat = Self {
            controller,
            scene,
            cursor: Position::new(0, 0),
            selected: 0,
            hint: None,
            question: None,
            is_steering: false,
            device: Device::Keyboard,
            is_pointing: true,
            has_aimed: false,
            reminded_of: None,
            stepper: Stepper::default(),
            aim: OnceLock::new(),
        };
        seat.begin_game();
        seat
    }

    /// The controller, for the session and for completions.
    pub fn controller(&self) -> &Controller {
        &self.controller
    }

    /// Gets up from the game.
    pub fn into_controller(self) -> Controller {
        self.controller
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.controller.game()
    }

    /// What there is to show.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The tile that is pointed at.
    pub fn cursor(&self) -> Position {
        self.cursor
    }

    /// Whether the cursor is of any use now.
    pub fn shows_cursor(&self) -> bool {
        self.scene.ending.is_none() && self.scene.decision.is_none() && !self.is_steering
    }

    /// The place in the hand of the packet that is taken up.
    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Whether directions move the player, and not the cursor.
    pub fn is_steering(&self) -> bool {
        self.is_steering
    }

    /// What the player is being asked.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// Whether an order can be given in any way now.
    pub fn can_give(&self, order: &'static Order) -> bool {
        !question::allowed(self.game(), order).is_empty()
    }

    /// The tile that the hint on show concerns.
    pub fn hinted_tile(&self) -> Option<Position> {
        let beside_player = || {
            let (Move::Order(_, choice), me) = (self.hint?, self.scene.player.as_ref()?) else {
                return None;
            };
            Some(choice.direction().map_or(me.at, |way| me.at.step(way)))
        };
        self.hint?.tile().or_else(beside_player).filter(|at| at.is_on_board())
    }

    /// Whether a bomb reaches a tile: one that is planted, or the one in hand from the cursor.
    pub fn is_in_blast(&self, at: Position) -> bool {
        let aimed = self.aimed_blast().filter(|_| self.step().is_none());
        self.shown_scene().tile(at).is_in_blast || aimed.is_some_and(|area| area.contains(at))
    }

    /// Has the controller do something, such as run a typed line, and keeps up with what comes of it.
    pub fn submit(&mut self, request: impl FnOnce(&mut Controller) -> Response) -> Response {
        let response = request(&mut self.controller);
        self.aim.take();
        self.stepper = Stepper::default();
        self.is_pointing &= self.device != Device::Touch;
        if response.reply.is_ok() {
            self.scene = Scene::of(self.controller.session());
        }
        match response.reply {
            Ok(Reply::NewGame) => self.begin_game(),
            Ok(Reply::Board) if explain::sets_the_scene(&response.events) => self.begin_game(),
            Ok(Reply::Board) => {
                self.begin_move();
                self.controller.session().coached_move().into_iter().for_each(|it| self.offer(it));
            }
            Ok(Reply::Hint(chosen, _)) => self.offer(chosen),
            Ok(Reply::Review(_)) => self.show_review(),
            Ok(Reply::Preview { turn, cycle: Some(number), .. }) => self.show_cycle(turn, number),
            _ => {}
        }
        response
    }

    /// Makes a move that a bot chose, with the cursor and the packet following it.
    pub fn play_for_player(&mut self, chosen: Move) -> Response {
        self.show(chosen);
        self.submit(|controller| controller.play_for_player(chosen))
    }

    /// As [`Controller::caution`], before a bot is let play.
    pub fn caution(&mut self, help: Assistance) -> Option<String> {
        self.controller.caution(help)
    }

    fn packet(&self) -> Option<&Packet> {
        self.scene.packets.get(self.selected)
    }

    fn aimed_blast(&self) -> Option<Area> {
        let kind = self.packet().filter(|_| self.shows_cursor() && self.question.is_none())?.kind;
        let area = kind.blast_area(self.cursor)?;
        self.game().check(Move::CheatPlant(kind, self.cursor)).is_ok().then_some(area)
    }

    fn offer(&mut self, hint: Move) {
        self.hint = Some(hint);
        self.show(hint);
    }

    fn show(&mut self, chosen: Move) {
        self.cursor = chosen.tile().unwrap_or(self.cursor);
        if let Move::Plant(kind, _) = chosen {
            self.selected = self.scene.packets.iter().position(|it| it.kind == kind).unwrap_or(0);
        }
        if let Some(question) = &mut self.question {
            question.selected =
                question.answers.iter().position(|it| it.moves.contains(&chosen)).unwrap_or(0);
        }
    }

    fn begin_game(&mut self) {
        let (game, plant) = (self.game(), self.scene.packets.first().map(|it| it.kind));
        let is_free = |at: &Position| game.occupant(*at).is_none();
        let is_barren =
            |at: Position| plant.is_some_and(|it| game.check(Move::CheatPlant(it, at)).is_err());
        let first = Position::lawn().filter(is_free).min_by_key(|at| (is_barren(*at), *at));
        self.cursor = first.unwrap_or(self.cursor);
        (self.selected, self.is_steering) = (0, false);
        self.begin_move();
    }

    fn begin_move(&mut self) {
        (self.hint, self.has_aimed, self.reminded_of) = (None, false, None);
        self.selected = self.selected.min(self.scene.packets.len().saturating_sub(1));
        self.question = self.scene.decision.as_ref().map(Question::of_decision);
    }
}
