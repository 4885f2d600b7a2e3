//! How a battle can be won or lost, besides by a clear lawn or a breach.

use pvz_core::{
    Capability, Commentary, Digest, Digestible, GameStatus, GameWorld, Kind, Note, ObjectId,
    Obstacle, Outcome, Outlook, Position, Reading,
};

use crate::{
    bosses::{leader_of, with_endurance},
    capabilities::{BOSS, KEEPS_TURNS},
    markers::Lasting,
    targets::plant_on,
};

pub static FLAG: Kind = Kind::new("Flag", "|>", &Lasting)
    .described_as("marks the plant that you must guard. If that plant dies, the battle is lost")
    .inert()
    .with_picture(
        "ibbb....
         ibb.....
         i.......
         i.......
         i.......
         ........",
    );

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goal {
    /// The turn whose end wins the battle.
    hold: Option<u32>,
    guarded: Option<ObjectId>,
    /// The bosses that are on the lawn or still to come, in a battle that has any.
    bosses: Option<usize>,
}

impl Goal {
    pub fn begin(
        hold: Option<u32>,
        guard: Option<Position>,
        bosses: usize,
        world: &mut dyn GameWorld,
    ) -> Self {
        let guarded = guard.and_then(|at| plant_on(world, at)).map(|plant| plant.id());
        if let Some(at) = guard {
            world.spawn(&FLAG, at);
        }
        Self { hold, guarded, bosses: (bosses > 0).then_some(bosses) }
    }

    pub fn check_digging(&self, game: &dyn GameStatus, at: Position) -> Result<(), Obstacle> {
        match self.guarded.and_then(|id| plant_on(game, at).filter(|plant| plant.id() == id)) {
            Some(plant) => Err(Obstacle::because(plant.kind(), "is the plant that you must guard")),
            None => Ok(()),
        }
    }

    pub fn on_death(&mut self, kind: &Kind) {
        if let Some(left) = self.bosses.as_mut().filter(|_| kind.can(&BOSS)) {
            *left = left.saturating_sub(1);
        }
    }

    /// Who has won once so many `turns` have ended, given who has by the usual ways.
    pub fn judge(
        &self,
        turns: u32,
        world: &mut dyn GameWorld,
        so_far: Option<Outcome>,
    ) -> Option<Outcome> {
        if so_far == Some(Outcome::ZombiesWin) {
            return so_far;
        }
        if self.has_lost_plant(world) {
            world.announce("guard_lost", format_args!("The plant that you had to guard is gone."));
            return Some(Outcome::ZombiesWin);
        }
        if so_far.is_none() && self.bosses == Some(0) {
            world.announce("routed", format_args!("Their leader is down, and the zombies flee."));
            return Some(Outcome::PlayerWins);
        }
        if so_far.is_none() && self.hold.is_some_and(|last| turns >= last) {
            world.announce("held", format_args!("Dawn breaks, and the zombies flee."));
            return Some(Outcome::PlayerWins);
        }
        so_far
    }

    pub fn has_guarded_plant(&self) -> bool {
        self.guarded.is_some()
    }

    pub fn has_bosses(&self) -> bool {
        self.bosses.is_some()
    }

    fn has_lost_plant(&self, game: &dyn GameStatus) -> bool {
        self.guarded.is_some_and(|plant| game.object(plant).is_none())
    }

    pub fn publish(&self, outlook: &mut Outlook) {
        outlook.terms.extend(self.hold.map(|last| Reading::new("hold", last)));
    }

    pub fn comment(&self, game: &dyn GameStatus, commentary: &mut Commentary) {
        commentary.notes.extend(self.notes(game));
        commentary.guarded.extend(self.guarded);
        // A boss with nothing to aim at puts down no marker, and makes no move.
        if game.objects().any(|it| it.can(&KEEPS_TURNS) && it.can(Capability::marker())) {
            commentary.bosses.extend(game.objects().filter(|it| it.can(&BOSS)).map(|it| it.id()));
        }
    }

    fn notes(&self, game: &dyn GameStatus) -> Vec<Note> {
        let mut notes = Vec::new();
        notes.extend(self.hold.map(|last| Note::new(holding(last), None)));
        if let Some(plant) = self.guarded.and_then(|id| game.object(id)) {
            notes.push(Note::new(guarding(plant.kind(), plant.position()), Some(&FLAG)));
        }
        for boss in game.objects().filter(|it| self.has_bosses() && it.can(&BOSS)) {
            let advice = leader_of(boss.kind()).map_or("answer its move", |it| it.advice);
            let kind = with_endurance(boss.kind(), boss.max_endurance());
            notes.push(Note::new(format!("Beat the {kind}: {advice}."), Some(kind)));
        }
        notes
    }
}

pub fn holding(last: u32) -> String {
    format!("Hold out to the end of turn {last}.")
}

pub fn guarding(plant: &Kind, at: Position) -> String {
    format!("Guard the {plant} at {at}.")
}

impl Digestible for Goal {
    fn digest(&self, digest: &mut Digest) {
        // A battle with none has the digest that saves of the first release hold.
        if *self != Self::default() {
            (self.hold, self.guarded, self.bosses).digest(digest);
        }
    }
}
