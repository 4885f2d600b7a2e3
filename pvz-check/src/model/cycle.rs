use super::{
    Slip,
    kind::Kind,
    state::{Blast, Object, State, invasion},
};
use crate::transcript::Ending;

impl State<'_> {
    pub fn run_cycle(&mut self) {
        self.cycle += 1;
        self.has_caught = false;
        self.set_off_blasts();
        self.draw_and_act();
        let is_lost = self.has_escapee() && !self.has(Slip::BlastUndoesLoss);
        self.settle();
        if is_lost || self.has_escapee() {
            self.ending = Some(Ending::ZombiesWin);
        } else if self.remaining <= 0 && self.is_lawn_clear() {
            self.ending = Some(Ending::PlayerWins);
        }
    }

    fn draw_and_act(&mut self) {
        let is_late = self.has(Slip::ActBeforeArrival) || self.has(Slip::ActBeforeDraws);
        let acted = if is_late { self.act_from(0) } else { 0 };
        self.draw_arrival_and_sun();
        if !self.has(Slip::ActBeforeArrival) {
            self.act_from(acted);
        }
    }

    /// Has the objects act, from one on and new ones included. Returns how many there are then.
    fn act_from(&mut self, first: usize) -> usize {
        let is_by_kind = self.has(Slip::ActByKind);
        for rank in 0..=if is_by_kind { Kind::Sun.rank() } else { 0 } {
            let mut index = first;
            while let Some(object) = self.objects.get(index) {
                let is_due = !is_by_kind || object.kind.rank() == rank;
                if is_due && (object.is_alive() || self.has(Slip::DeadAct)) {
                    self.act(index);
                }
                index += 1;
            }
        }
        self.objects.len()
    }

    fn is_lawn_clear(&self) -> bool {
        let miscount = self.figure(invasion(self.start.0).0) - self.kills;
        let counts = |it: &Object| !(it.is_added && self.has(Slip::WinIgnoresAdded));
        if self.has(Slip::WinNeedsExactCount) {
            miscount == 0
        } else if self.has(Slip::WinMiscounts) {
            miscount <= 0
        } else {
            !self.objects.iter().any(|it| it.kind.is_zombie() && counts(it))
        }
    }

    fn has_escapee(&self) -> bool {
        self.objects.iter().any(|it| it.at.col < 0)
    }

    fn settle(&mut self) {
        while self.remove_dead() || !self.blasts.is_empty() {
            self.set_off_blasts();
            if self.has(Slip::ChainWaits) {
                self.remove_dead();
                return;
            }
        }
    }

    fn remove_dead(&mut self) -> bool {
        let dead: Vec<Object> = self.objects.extract_if(.., |it| !it.is_alive()).collect();
        for &Object { kind, at, is_blasted, .. } in &dead {
            if kind.is_zombie() {
                self.kills += 1;
                self.score += if is_blasted && !self.has(Slip::BlastScoresTen) { 20 } else { 10 };
            }
            let is_cherry =
                kind == Kind::Cherry && !is_blasted && self.has(Slip::EatenCherryExplodes);
            if is_cherry || kind == Kind::Explosive {
                self.blasts.push(Blast { centre: at, is_cherry });
            }
        }
        !dead.is_empty()
    }
}
