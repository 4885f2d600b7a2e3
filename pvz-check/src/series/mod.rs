//! The games of an exam. Each tries a few things beyond play, so that one fault costs only its share.

mod records;
mod refusals;
mod spelling;

use pvz_commands::RuleSet;
use pvz_core::{Game, GameStatus, Level, Move};

use crate::{
    Case,
    dice::Dice,
    generator::{self, Plan},
    model::{Confirmed, Edition, Recording},
    transcript::Reason,
};

/// One game in this many has a reset, one is left early, and so on. They share no factor.
const RESET_EVERY: u32 = 5;
const LEAVE_EVERY: u32 = 7;
const LISTING_EVERY: u32 = 4;
const BAD_RECORDS_EVERY: u32 = 37;
/// How many reasons for a refusal one game tries.
const REASONS_A_GAME: usize = 3;

/// An endless, fixed series of games for a rule set: like those of [`generate`](crate::generate),
/// with more to try.
///
/// Some are reset or left early, some ask for a listing, and some spell their commands in other
/// ways. Where the rule set keeps a `record.txt`, they start with a variety of them, and ask for the
/// record.
///
/// ```
/// use pvz_check::Series;
///
/// let series = Series::new(pvz_commands::RuleSet::course_3());
/// assert_ne!(series.game(0), series.clone().with_seed(7).game(0));
/// ```
#[derive(Clone, Debug)]
pub struct Series {
    rule_set: RuleSet,
    edition: Edition,
    seed: i64,
    has_refusals: bool,
    avoids_interpretations: bool,
}

/// A case as it is written.
struct Draft<'a> {
    series: &'a Series,
    dice: Dice,
    /// Those for which it has commands refused.
    reasons: Vec<Reason>,
    varies_spelling: bool,
    lines: Vec<String>,
}

impl Series {
    /// The series with seed 0, in which no command is refused.
    pub fn new(rule_set: RuleSet) -> Self {
        let edition = Edition::of_rule_set(&rule_set);
        Self { rule_set, edition, seed: 0, has_refusals: false, avoids_interpretations: false }
    }

    /// Makes it another series.
    #[must_use]
    pub fn with_seed(self, seed: i64) -> Self {
        Self { seed, ..self }
    }

    /// Adds commands that must be refused.
    #[must_use]
    pub fn with_refusals(self, has_refusals: bool) -> Self {
        Self { has_refusals, ..self }
    }

    /// Keeps to the refusals that the course is known to ask for.
    pub(crate) fn avoiding_interpretations(self, avoids_interpretations: bool) -> Self {
        Self { avoids_interpretations, ..self }
    }

    /// One of its games, whose expected output is left unknown.
    pub fn game(&self, number: u32) -> Case {
        let mut dice = generator::dice_for(self.seed, number);
        let beyond_32_bits = i64::from(dice.one_in(8)) << 32;
        let start = (generator::level_for(number), dice.seed() + beyond_32_bits);
        let is_due = |every: u32| number % every == every / 2;
        if self.has_refusals
            && self.edition.records == Some(Recording::OnAnyEnding)
            && is_due(BAD_RECORDS_EVERY)
        {
            return records::spoilt(generator::case(number, start, []), number / BAD_RECORDS_EVERY);
        }
        let (reasons, varies_spelling) = (self.reasons(number), dice.one_in(4));
        let mut draft = Draft { series: self, dice, reasons, varies_spelling, lines: Vec::new() };
        if is_due(LISTING_EVERY) {
            let listings = &["h", "l", "lz"][..if self.edition.is_basic { 2 } else { 3 }];
            draft.write(listings[(number / LISTING_EVERY) as usize % listings.len()]);
        }
        let last_start = if is_due(RESET_EVERY) { draft.reset(start) } else { start };
        let game = draft.play(last_start, number.is_multiple_of(2), is_due(LEAVE_EVERY));
        if is_due(LEAVE_EVERY) {
            draft.write("e");
        }
        let Draft { mut dice, lines, .. } = draft;
        let record =
            self.edition.records.map(|it| records::file(it, game.score(), &mut dice).into());
        Case { record, ..generator::case(number, start, lines) }
    }

    /// The reasons take turns, from game to game.
    fn reasons(&self, number: u32) -> Vec<Reason> {
        let is_tried = |reason: &Reason| {
            self.has_refusals
                && !(self.avoids_interpretations
                    && self.edition.confirms(*reason) == Confirmed::Nothing)
        };
        let tried: Vec<Reason> = refusals::reasons(&self.edition).filter(is_tried).collect();
        let first = (number as usize).checked_rem(tried.len()).unwrap_or(0);
        let stride = tried.len() / REASONS_A_GAME;
        tried
            .iter()
            .cycle()
            .skip(first)
            .step_by(stride.max(1))
            .take(REASONS_A_GAME)
            .copied()
            .collect()
    }
}

impl Draft<'_> {
    /// Adds a line that is accepted. A refused one is left as it is, since the message may quote it.
    fn write(&mut self, line: &str) {
        let varied = self.varies_spelling.then(|| spelling::vary(line, &mut self.dice));
        self.lines.push(varied.unwrap_or_else(|| line.to_owned()));
    }

    /// Plays part of a game and resets it, perhaps twice. Returns the level and seed after that.
    fn reset(&mut self, mut start: (Level, i64)) -> (Level, i64) {
        let resets: &[bool] = match self.dice.below(3) {
            _ if self.series.edition.is_basic => &[false],
            0 => &[false],
            1 => &[true],
            _ => &[true, false],
        };
        for has_arguments in resets {
            self.play(start, true, true);
            let mut line = "r".to_owned();
            if *has_arguments {
                start = (self.dice.pick(Level::ALL).unwrap_or_default(), self.dice.seed());
                line = format!("r {} {}", start.0.name().to_lowercase(), start.1);
            }
            self.write(&line);
        }
        start
    }

    /// Plays a game to its end, or else leaves it unfinished.
    fn play(&mut self, (level, seed): (Level, i64), defends: bool, is_cut_short: bool) -> Game {
        let mut game = Game::new(self.series.rule_set.rules(), level, seed);
        let is_poor = self.reasons.contains(&Reason::TooPoor);
        let plan = Plan { defends, starts_by_buying: is_poor && !self.series.edition.is_basic };
        let mut moves = generator::plot(game.clone(), &mut self.dice, plan);
        if is_cut_short {
            moves.truncate(moves.len().saturating_sub(1).min(10 + self.dice.below(25) as usize));
        }
        for (chosen, line) in moves {
            self.refuse_something(&game, chosen);
            // The course does not say whether a higher score is the record while the game goes on.
            if self.series.edition.records.is_some() && game.score() == 0 && self.dice.one_in(16) {
                self.write("o");
            }
            _ = game.play(chosen, &mut ());
            self.write(&line);
        }
        game
    }

    fn refuse_something(&mut self, game: &Game, next: Move) {
        // Whether an empty catch uses up the cycle's is open where its message is.
        let is_open = self.series.edition.confirms(Reason::NoSun) != Confirmed::ItsWords;
        let is_catch_next = matches!(next, Move::Catch(_));
        for reason in self.reasons.clone() {
            let odds = match reason {
                Reason::SecondCatch => 2,
                Reason::NoSun if is_catch_next && is_open && self.series.avoids_interpretations => {
                    continue;
                }
                Reason::NoSun if is_catch_next => 3,
                Reason::TooPoor => 6,
                _ => 12,
            };
            if self.dice.one_in(odds) {
                let lines = refusals::lines(reason, &self.series.edition, game, &mut self.dice);
                self.lines.extend(self.dice.pick(&lines));
            }
        }
    }
}
