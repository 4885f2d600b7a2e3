//! From intents to moves.

use pvz_commands::{CommandError, ErrorKind, Response, command_line, explain::Role};
use pvz_core::{Choice, Direction, GameStatus, Move, Order, Position, Refusal};

use super::Seat;
use crate::{Device, Intent, Question};

impl Seat {
    /// Does what the player means. There is a response if that was a move or a command.
    pub fn act(&mut self, intent: Intent) -> Option<Response> {
        if self.leaves_step(&intent) {
            return None;
        }
        self.forget_aim();
        let keeps_aim = matches!(
            intent,
            Intent::Press(_)
                | Intent::Confirm
                | Intent::EndTurn
                | Intent::StepBy(_)
                | Intent::StepTo(_)
        );
        self.is_pointing &= keeps_aim || self.device != Device::Touch;
        match intent {
            Intent::Select(index) if self.has_answers() => return self.answer(index),
            Intent::Select(index) if index < self.scene.packets.len() => self.take_up(index),
            Intent::Select(_) => {}
            Intent::SelectNext(by) => self.select_next(by),
            Intent::PointAt(at) if at.is_on_board() => (self.cursor, self.has_aimed) = (at, true),
            Intent::Hover(at) => self.hover(at.filter(|at| at.is_on_board())),
            Intent::Press(at) if at.is_on_board() => return self.press(at),
            Intent::PointAt(_) | Intent::Press(_) => {}
            Intent::Toward(way) => return self.go(way),
            Intent::Confirm => return self.confirm(),
            Intent::Use(at) => return Some(self.play(self.move_on(at))),
            Intent::EndTurn => return Some(self.end_turn()),
            Intent::CatchBest => return Some(self.catch_best()),
            Intent::ToggleAutoCatch => {
                let is_on = self.controller.session().is_catching_automatically();
                return Some(
                    self.submit(|it| it.run(if is_on { "catch off" } else { "catch auto" })),
                );
            }
            Intent::ToggleSteering => {
                self.is_steering = !self.is_steering && self.scene.player.is_some()
            }
            Intent::Order(order) => return self.begin_order(order),
            Intent::RankBy(by) => return self.rank_by(by),
            Intent::StepBy(by) => self.step_to(self.step_position().saturating_add(by)),
            Intent::StepTo(position) => self.step_to(position),
            Intent::Cancel => {
                self.is_steering &= self.question.is_some();
                self.begin_move();
            }
        }
        None
    }

    /// What a click does on a tile.
    pub fn move_on(&self, at: Position) -> Move {
        let has_prize = self.scene.tile(at).piles.iter().any(|it| it.role == Role::Prize);
        match (self.order_awaiting_tile(), self.packet()) {
            (Some(order), _) => Move::Order(order, Choice::Tile(at)),
            (None, Some(packet)) if !has_prize => Move::Plant(packet.kind, at),
            _ => Move::Catch(at),
        }
    }

    /// What confirming does: as a click, except that it plants over a sun that cannot be caught now.
    pub(super) fn move_at_cursor(&self) -> Move {
        let (game, usual) = (self.game(), self.move_on(self.cursor));
        let planting = self.packet().map(|packet| Move::Plant(packet.kind, self.cursor));
        let is_only_choice = |it: &Move| {
            matches!(usual, Move::Catch(_)) && game.has_caught() && game.check(*it).is_ok()
        };
        planting.filter(is_only_choice).unwrap_or(usual)
    }

    pub(super) fn has_answers(&self) -> bool {
        self.question.as_ref().is_some_and(|question| !question.answers.is_empty())
    }

    /// The order that is waiting for a tile to be pointed at.
    pub fn order_awaiting_tile(&self) -> Option<&'static Order> {
        self.question.as_ref().filter(|question| question.answers.is_empty())?.order
    }

    /// An order goes through its command, which words a refusal better.
    pub(super) fn play(&mut self, chosen: Move) -> Response {
        self.hint = None;
        self.submit(|controller| match chosen {
            Move::Order(..) => controller.run(&command_line(chosen)),
            _ => controller.play(chosen),
        })
    }

    /// The answer that is selected stays so.
    fn rank_by(&mut self, by: i8) -> Option<Response> {
        let (rank, asked) = (self.scene.rank_beside(by)?, self.question.clone()?);
        let response = self.submit(|controller| controller.choose_rank(rank));
        if let Some(question) = self.question.as_mut().filter(|it| it.answers == asked.answers) {
            question.selected = asked.selected;
        }
        Some(response)
    }

    fn take_up(&mut self, index: usize) {
        self.begin_move();
        (self.selected, self.is_steering, self.has_aimed) = (index, false, true);
    }

    fn select_next(&mut self, by: isize) {
        let next = |index: usize, count: usize| {
            (index.cast_signed() + by).rem_euclid(count.max(1).cast_signed()).cast_unsigned()
        };
        match self.question.as_mut().filter(|question| !question.answers.is_empty()) {
            Some(question) => {
                question.selected = next(question.selected, question.answers.len());
                self.hint = None;
            }
            None => self.take_up(next(self.selected, self.scene.packets.len())),
        }
    }

    fn go(&mut self, way: Direction) -> Option<Response> {
        let asker = self.question.as_ref().and_then(|question| question.order);
        let pointed = Choice::Toward(way);
        if let Some(order) = asker.filter(|order| order.choices_in(self.game()).contains(&pointed))
        {
            self.begin_move();
            return Some(self.play(Move::Order(order, pointed)));
        }
        if self.has_answers() {
            self.select_next(if matches!(way, Direction::Up | Direction::Left) { -1 } else { 1 });
        } else if self.is_steering {
            return self.steered(way).map(|chosen| self.play(chosen));
        } else {
            self.hint = None;
            self.act(Intent::PointAt(self.cursor.step(way)));
        }
        None
    }

    /// Whichever order is allowed that way, except against the player's own plants.
    fn steered(&self, way: Direction) -> Option<Move> {
        let (game, choice) = (self.game(), Choice::Toward(way));
        let ahead = game.occupant(self.scene.player.as_ref()?.at.step(way));
        let spares = ahead.is_some_and(|it| Role::of(it.kind()) == Role::Plant);
        let orders =
            game.rules().orders().iter().filter(|it| it.choices_in(game).contains(&choice));
        let mut moves = orders.map(|order| Move::Order(order, choice));
        moves.clone().find(|chosen| !spares && game.check(*chosen).is_ok()).or_else(|| moves.next())
    }

    fn confirm(&mut self) -> Option<Response> {
        if self.is_reviewing() {
            return Some(self.submit(|controller| controller.run("review go")));
        }
        if let Some(hint) = self.hint() {
            return Some(self.play(hint));
        }
        if self.has_answers() {
            return self.answer(self.question.as_ref()?.selected);
        }
        (!std::mem::take(&mut self.is_steering)).then(|| self.play(self.move_at_cursor()))
    }

    fn answer(&mut self, index: usize) -> Option<Response> {
        let question = self.question.as_ref()?;
        let answer = question.answers.get(index)?;
        if let [only] = answer.moves[..] {
            return Some(self.play(only));
        }
        (self.question, self.hint) =
            (Some(question.narrowed_to(answer, &self.scene.packets)), None);
        None
    }

    /// Asks for the order's parameter, unless there is nothing to choose between.
    fn begin_order(&mut self, order: &'static Order) -> Option<Response> {
        if self.order_awaiting_tile() == Some(order) {
            return self.confirm();
        }
        let choices = order.choices_in(self.game());
        if choices.len() > 1 && self.can_give(order) {
            self.hint = None;
            self.question = self.question.take().filter(|it| it.is_binding);
            self.question.get_or_insert(Question::of_order(self.controller.game(), order));
            return None;
        }
        // If every choice is refused, the rarest reason says the most.
        let verdict = |choice: &Choice| self.game().check(Move::Order(order, *choice));
        let rarity =
            |choice: &&Choice| choices.iter().filter(|it| verdict(it) == verdict(choice)).count();
        let choice = choices.iter().min_by_key(rarity).copied().unwrap_or(Choice::Nothing);
        Some(self.play(Move::Order(order, choice)))
    }

    /// The course's rule sets have no `catch best`, but every rule set has this intent.
    fn catch_best(&mut self) -> Response {
        match self.game().best_catch() {
            Some(at) => self.play(Move::Catch(at)),
            None if self.game().has_caught() => CommandError::from(Refusal::AlreadyCaught).into(),
            None => CommandError::new(ErrorKind::NoSun, "there is nothing to catch").into(),
        }
    }
}
