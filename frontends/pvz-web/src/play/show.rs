//! A scene, with the move that led to it.

use std::{rc::Rc, sync::Arc};

use pvz_commands::explain::Role;
use pvz_core::{Cause, Event, Look, Manner, ObjectId, Position, Subject};
use pvz_view::{Aim, Animation, Piece, Scene, Step};

use super::Play;

pub struct Show {
    pub scene: Arc<Scene>,
    /// The scene in which the move was made.
    pub before: Arc<Scene>,
    pub animation: Animation,
    /// What is about to happen, in a scene that is one step of a turn.
    pub foreseen: Vec<Event>,
    events: Vec<Event>,
}

impl Play {
    /// What the lawn shows: a step, or else the game.
    pub fn on_show(&self) -> Rc<Show> {
        self.seat.step().map_or_else(|| self.show.clone(), Show::of_step)
    }

    /// The aim that is drawn over the lawn. A step has it in its own scene.
    pub fn aim(&self) -> Option<&Aim> {
        self.seat.aim().filter(|_| !self.show.is_moving() && self.seat.step().is_none())
    }
}

impl Show {
    pub fn still(scene: Arc<Scene>) -> Rc<Self> {
        Self::of_move(scene.clone(), scene, Vec::new())
    }

    pub fn of_move(before: Arc<Scene>, scene: Arc<Scene>, events: Vec<Event>) -> Rc<Self> {
        let animation = Animation::of(&events);
        Rc::new(Self { scene, before, animation, foreseen: Vec::new(), events })
    }

    pub fn of_step(step: &Step) -> Rc<Self> {
        Rc::new(Self {
            scene: step.scene.clone(),
            before: step.scene.clone(),
            animation: Animation::default(),
            foreseen: step.events.clone(),
            events: Vec::new(),
        })
    }

    /// The same scene, with its animation over.
    pub fn finished(&self) -> Rc<Self> {
        Self::still(self.scene.clone())
    }

    pub fn is_moving(&self) -> bool {
        self.animation.is_running()
    }

    /// An object as it was before the move.
    pub fn earlier(&self, id: ObjectId) -> Option<&Piece> {
        self.before.pieces().find(|piece| piece.id == id)
    }

    /// Those whom the move took off the lawn, suns aside.
    pub fn departed(&self) -> impl Iterator<Item = Subject> {
        self.events.iter().filter_map(|event| match event {
            Event::Left { who, .. } if Role::of(who.kind) < Role::Prize => Some(*who),
            _ => None,
        })
    }

    /// The guards that the move used up, by row, each with the zombie that set it off.
    pub fn spent_guards(&self) -> impl Iterator<Item = (i8, &'static Look, Option<ObjectId>)> {
        let lanes = self.before.lanes.iter().zip(&self.scene.lanes);
        lanes.filter(|(_, now)| now.guard.is_none()).filter_map(|(was, _)| {
            let victim = self.events.iter().find_map(|event| match event {
                Event::Left { who, cause: Cause::Killed(Manner::Blow), .. } => {
                    (who.position == Position::new(0, was.row)).then_some(who.id)
                }
                _ => None,
            });
            Some((was.row, was.guard?, victim))
        })
    }

    /// What the shots from one tile into a row are made of, if that has a name.
    pub fn element(&self, from: Position, row: i8) -> Option<&'static str> {
        self.events.iter().chain(&self.foreseen).find_map(|event| match event {
            Event::Hit { who, attack, .. } if attack.manner == Manner::Shot => {
                let is_that_shot = attack.attacker.position == from && who.position.row == row;
                attack.element.filter(|_| is_that_shot).map(|element| element.name())
            }
            _ => None,
        })
    }
}
