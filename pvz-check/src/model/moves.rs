//! What each command does.

use std::mem;

use pvz_core::Position;

use super::{
    Figure, Slip,
    command::Command,
    kind::Kind,
    state::{LevelAndSeed, State},
};
use crate::transcript::{Ending, Reason, Reply};

impl State<'_> {
    pub fn obey(&mut self, command: Command) -> Reply {
        self.try_to(command).unwrap_or_else(|reason| Reply::Refusal(Some(reason)))
    }

    fn try_to(&mut self, command: Command) -> Result<Reply, Reason> {
        match command {
            Command::Wait => self.run_cycle(),
            Command::Add { kind, at, is_free } => {
                let cost = kind.cost().filter(|_| !is_free).map_or(0, |cost| self.figure(cost));
                self.place(kind, at, cost)?;
                self.run_cycle();
            }
            Command::Catch(at) => self.catch(at)?,
            Command::Reset(start) => self.reset(start),
            Command::Exit => {
                self.ending = Some(Ending::PlayerLeaves);
                return Ok(Reply::Other);
            }
            Command::Tell(_) => return Ok(Reply::Other),
            Command::Refused(reason) => return Err(reason),
        }
        Ok(Reply::Board)
    }

    fn place(&mut self, kind: Kind, at: Position, cost: i32) -> Result<(), Reason> {
        if self.is_blocked(at) {
            return Err(Reason::Taken);
        } else if cost > self.coins {
            return Err(Reason::TooPoor);
        }
        self.coins -= cost;
        self.add(kind, at, true);
        self.remaining -= i32::from(kind.is_zombie() && self.has(Slip::AddedCountsAsArrival));
        Ok(())
    }

    fn catch(&mut self, at: Position) -> Result<(), Reason> {
        if !self.objects.iter().any(|it| it.kind == Kind::Sun && it.at == at) {
            self.has_caught = self.has_caught || self.has(Slip::EmptyCatchCounts);
            return Err(Reason::NoSun);
        } else if mem::replace(&mut self.has_caught, true) {
            return Err(Reason::SecondCatch);
        }
        let most = if self.has(Slip::CatchTakesOne) { 1 } else { usize::MAX };
        let suns = self.objects.extract_if(.., |it| it.kind == Kind::Sun && it.at == at);
        let count = suns.take(most).count() as i32;
        self.caught += count;
        self.coins += self.figure(Figure::SunWorth) * count;
        Ok(())
    }

    fn reset(&mut self, given: Option<LevelAndSeed>) {
        let start = match given {
            Some(start) if !self.has(Slip::ResetKeepsLevel) => start,
            None if self.has(Slip::ResetForgetsLevel) => self.first_start,
            _ => self.start,
        };
        let old = mem::replace(self, Self::new(self.edition, self.slips, start));
        let kept = |slip, old_value, new_value| if old.has(slip) { old_value } else { new_value };
        self.cycle = kept(Slip::ResetKeepsCycles, old.cycle, self.cycle);
        self.coins = kept(Slip::ResetKeepsCoins, old.coins, self.coins);
        self.generated = kept(Slip::ResetKeepsGenerated, old.generated, self.generated);
        self.caught = kept(Slip::ResetKeepsCaught, old.caught, self.caught);
        self.score = kept(Slip::ResetKeepsScore, old.score, self.score);
        (self.first_start, self.consulted) = (old.first_start, old.consulted);
        if self.has(Slip::ResetKeepsObjects) {
            self.objects = old.objects;
        }
        if self.has(Slip::ResetKeepsGenerator) {
            self.random = old.random;
        }
    }
}
