//! Whether a scenario can be played and won, and whether its par holds.

use pvz_commands::{Mistake, count};
use pvz_core::Outlook;

use super::Editor;
use crate::adviser::Solution;

const PAR: &str = "par";

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict<'a> {
    Mistake(&'a Mistake),
    /// It can be played, but is not known to be fair.
    Doubt(String),
    Unsolved,
    Solved(String),
}

impl Editor {
    pub fn verdict(&self) -> Verdict<'_> {
        if let Err(error) = &self.checked {
            return Verdict::Mistake(error);
        }
        let par = self.par();
        let (turns, stars) = match (self.finding(), par) {
            (None, None) => return Verdict::Unsolved,
            (None, Some(par)) => {
                let doubt = "is not checked against the battle as it is now. Solve sets it afresh";
                return Verdict::Doubt(format!("Par {par} {doubt}."));
            }
            (Some(Err(why)), _) => return Verdict::Doubt(why.clone()),
            (Some(Ok(solution)), _) => (solution.turns, solution.stars),
        };
        let mowed = if stars < Outlook::MAX_STARS { ", but needs a mower" } else { "" };
        let win = format!("The solver wins in {}{mowed}.", count(turns, "turn"));
        match par {
            Some(par) if par < turns => {
                Verdict::Doubt(format!("{win} Par {par} may be too tight."))
            }
            Some(par) => Verdict::Solved(format!("{win} Par is now {par}.")),
            None => Verdict::Solved(win),
        }
    }

    /// The save of the solver's win in this very battle.
    pub fn solution(&self) -> Option<&str> {
        Some(&self.finding()?.as_ref().ok()?.save)
    }

    /// Whether par is what the solver made it, so that solving again would change nothing.
    pub fn has_solvers_par(&self) -> bool {
        matches!(self.finding(), Some(Ok(solution)) if self.par() == Some(solution.par))
    }

    /// The text for the solver: with no par, only a mower can cost it a star.
    pub fn without_par(&self) -> String {
        self.changed(|file| file.set(None, PAR, ""))
    }

    /// Takes the solver's win, and sets par by it, or takes the reason that it has none.
    pub fn take_finding(&mut self, finding: Result<Solution, String>) {
        if let Ok(Solution { par, .. }) = &finding {
            self.change(|file| file.set(None, PAR, &par.to_string()));
        }
        self.trials.solved = Some((self.battle(), finding));
    }

    /// The text without what has no bearing on how it is won.
    pub fn battle(&self) -> String {
        self.changed(|file| ["name", "about", PAR].iter().for_each(|key| file.set(None, key, "")))
    }

    fn par(&self) -> Option<u32> {
        self.file.get(None, PAR)?.parse().ok()
    }

    fn finding(&self) -> Option<&Result<Solution, String>> {
        self.trials.solved.as_ref().filter(|(battle, _)| *battle == self.battle()).map(|(_, it)| it)
    }
}
