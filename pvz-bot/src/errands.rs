//! Rules of thumb for the controlled object, under rules that have one.

use std::iter;

use pvz_core::{
    Choice, Direction, Game, GameStatus, Move, ObjectView, Order, Position, plants::ROOTED,
};

use crate::{
    knowledge::Knowledge,
    tiles::{set, spread},
};

/// The endurance by which the controlled object must lead to pick a fight.
const FIGHTING_LEAD: u16 = 3;
const STALEMATE_AGE: u32 = 60;
/// At this endurance it turns to its inventory.
const LOW_ENDURANCE: u16 = 4;

pub(crate) fn choose(game: &Game, knowledge: &Knowledge) -> Option<Move> {
    let walk = knowledge.walk?;
    let errand = Errand { game, walk, me: game.controlled()? };
    let threats = || game.objects().filter(|object| object.kind().prevents_victory());
    // Once every enemy left has stood for ages, nothing but a fight will end the game.
    let is_endgame = game.remaining_zombies() == 0 && threats().all(|it| it.age() > STALEMATE_AGE);
    let is_fair_game = |threat: &ObjectView<'_>| {
        is_endgame
            || threat.endurance() == 1
            || threat.endurance() + FIGHTING_LEAD <= errand.me.endurance()
    };
    let here = errand.me.position();
    let is_near = |threat: &ObjectView<'_>| threat.position().steps_to(here) <= 1;
    let strike = || {
        threats().filter(is_near).filter(is_fair_game).find_map(|it| errand.work_on(it.position()))
    };
    let dodge = || errand.step_away_from(threats().find(is_near)?.position());
    let recover = || errand.use_inventory().filter(|_| errand.me.endurance() <= LOW_ENDURANCE);
    let hunt = || {
        let prey = threats().filter(is_fair_game);
        let nearest = prey.min_by_key(|it| (it.endurance() > 1, it.position().steps_to(here)))?;
        errand.approach(nearest.position())
    };
    strike().or_else(dodge).or_else(recover).or_else(hunt)
}

struct Errand<'a> {
    game: &'a Game,
    walk: &'static Order,
    me: ObjectView<'a>,
}

impl Errand<'_> {
    fn legal(&self, order: &'static Order, choice: Choice) -> Option<Move> {
        Some(Move::Order(order, choice)).filter(|chosen| self.game.check(*chosen).is_ok())
    }

    fn steps(&self) -> impl Iterator<Item = (Position, Move)> {
        Direction::ALL.into_iter().filter_map(|way| {
            Some((self.me.position().step(way), self.legal(self.walk, Choice::Toward(way))?))
        })
    }

    /// Any order but a step that is allowed towards a neighbouring tile.
    fn work_on(&self, at: Position) -> Option<Move> {
        let way = Direction::ALL.into_iter().find(|way| self.me.position().step(*way) == at)?;
        let mut others = self.game.rules().orders().iter().filter(|order| **order != self.walk);
        others.find_map(|order| self.legal(order, Choice::Toward(way)))
    }

    /// The last allowed order that has no direction.
    fn use_inventory(&self) -> Option<Move> {
        self.game.rules().orders().iter().rev().find_map(|order| {
            let mut choices = order.choices().iter().filter(|choice| choice.direction().is_none());
            choices.find_map(|choice| self.legal(order, *choice))
        })
    }

    fn step_away_from(&self, threat: Position) -> Option<Move> {
        self.steps()
            .max_by_key(|(to, _)| (to.row != threat.row, to.steps_to(threat)))
            .map(|(_, step)| step)
    }

    /// A step towards `goal`. With no open path it clears one through the plants.
    fn approach(&self, goal: Position) -> Option<Move> {
        let passable = |through_plants: bool| {
            let is_passable = |at: &Position| {
                self.game.occupant(*at).is_none_or(|it| through_plants && it.can(&ROOTED))
            };
            set(Position::lawn().filter(is_passable))
        };
        let next = self
            .first_tile(goal, passable(false))
            .or_else(|| self.first_tile(goal, passable(true)))?;
        self.steps()
            .find(|(to, _)| *to == next)
            .map(|(_, step)| step)
            .or_else(|| self.work_on(next))
    }

    /// Where the shortest path to `goal` through the set `passable` starts.
    fn first_tile(&self, goal: Position, passable: u64) -> Option<Position> {
        let widen = |reached: &u64| {
            Some(reached | (spread(*reached) & passable)).filter(|wider| wider != reached)
        };
        iter::successors(Some(set([goal])), widen).find_map(|reached| {
            self.me.position().neighbours().find(|at| reached & passable & set([*at]) != 0)
        })
    }
}
