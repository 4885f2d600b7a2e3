//! The campaign and the puzzles.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use pvz_bot::{Bot, Greedy};

use pvz_core::{Game, GameStatus, Kind, Level, Move, Obstacle, Outcome, Outlook, Rule, Rules};
use rayon::prelude::*;

use super::{Report, percent, recipe, script::Script};

struct Trial {
    name: String,
    par: Option<i64>,
    rules: Rules,
    solution: Vec<Move>,
    solver_stars: u8,
    greedy_stars: u8,
    script_stars: u8,
    recipe_stars: u8,
    is_lost_by_passing: bool,
}

impl Trial {
    fn of(name: String, rules: Rules) -> Self {
        let start = Game::new(&rules, Level::default(), 0);
        let (solution, solver_stars) = solve(&rules);
        let (mut greedy, mut passing) = (start.clone(), start.clone());
        Greedy.play_out(&mut greedy, usize::MAX);
        while passing.play(Move::Wait, &mut ()).is_ok() {}
        Self {
            name,
            par: start.outlook().reading("par"),
            rules,
            solution,
            solver_stars,
            greedy_stars: stars(&greedy),
            script_stars: Script::all()
                .map(|script| stars(&script.play(start.clone())))
                .max()
                .unwrap_or(0),
            recipe_stars: stars(&recipe::play(start.clone())),
            is_lost_by_passing: passing.outcome() == Some(Outcome::ZombiesWin),
        }
    }

    /// For each turn of the solver's win, whether it bought anything.
    fn turns(&self) -> impl Iterator<Item = bool> {
        let turns = self.solution.split_inclusive(|chosen| *chosen == Move::Wait);
        turns.map(|turn| turn.iter().any(|chosen| matches!(chosen, Move::Plant(..))))
    }

    fn is_sound(&self) -> bool {
        let best = self.turns().count() as i64;
        self.solver_stars == Outlook::MAX_STARS
            && self.par.is_some_and(|par| par <= best + 1)
            && self.is_lost_by_passing
    }

    fn planted(&self, kind: &Kind) -> usize {
        self.solution
            .iter()
            .filter(|chosen| matches!(chosen, Move::Plant(own, _) if *own == kind))
            .count()
    }

    fn row(&self) -> String {
        let bought = self
            .rules
            .plants()
            .kinds()
            .iter()
            .map(|kind| format!("{} {}", kind.look().symbol, self.planted(kind)));
        format!(
            "{:20} {:3} {:5} {:4} {:6} {:6} {:6} {:6} {:>7}  {}",
            self.name,
            self.par.unwrap_or(0),
            self.turns().count(),
            self.turns().filter(|has_bought| !has_bought).count(),
            self.solver_stars,
            self.greedy_stars,
            self.script_stars,
            self.recipe_stars,
            if self.is_lost_by_passing { "loses" } else { "WINS" },
            bought.collect::<Vec<_>>().join(", "),
        )
    }
}

fn table(trials: &[Trial]) -> Vec<String> {
    let heading = format!(
        "{:20} par turns idle solver greedy script recipe passing  the solver plants",
        "scenario"
    );
    [heading].into_iter().chain(trials.iter().map(Trial::row)).collect()
}

pub fn try_files(files: &[PathBuf]) -> Result<Vec<String>> {
    let trial = |file: &PathBuf| {
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let text = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
        let rules = pvz_adventure::rule_set().read_scenario(&name, &text)?.rules().clone();
        Ok(Trial::of(name, rules))
    };
    Ok(table(&files.par_iter().map(trial).collect::<Result<Vec<_>>>()?))
}

pub fn measure() -> Result<Report> {
    let host = pvz_adventure::rule_set();
    // `cargo xtask prove` holds the rest to more.
    let listings: Vec<_> = host.listings().iter().filter(|it| it.grade.is_none()).collect();
    let trials = listings.par_iter().map(|listing| {
        Ok(Trial::of(listing.id.to_owned(), host.built_in(listing.id)?.rules().clone()))
    });
    let trials: Vec<Trial> = trials.collect::<Result<_>>()?;
    let mut report = Report { table: table(&trials), lines: Vec::new() };

    let sound = trials.iter().filter(|trial| trial.is_sound()).count();
    let claim = "give the solver three stars, have a par at most a turn over its best, and are lost by passing";
    report
        .lines
        .push((sound == trials.len(), format!("{sound} of {} scenarios {claim}", trials.len())));

    let group = |name: &str| -> Vec<&Trial> {
        let listed = trials.iter().zip(&listings);
        listed.filter(|(_, it)| it.group == name).map(|(trial, _)| trial).collect()
    };
    let campaign = group("campaign");
    let scripted = campaign.iter().filter(|trial| trial.script_stars >= 2).count();
    report.lines.push((
        4 * scripted <= campaign.len(),
        format!(
            "the script gets two stars in {scripted} of {} battles (at most a quarter)",
            campaign.len()
        ),
    ));
    let turns: Vec<bool> = campaign.iter().flat_map(|trial| trial.turns()).collect();
    let idle = turns.iter().filter(|has_bought| !**has_bought).count();
    let share = percent(idle, turns.len());
    report.lines.push((
        3 * idle <= turns.len(),
        format!(
            "{share:.0}% of the solver's {} turns have no purchase (at most a third)",
            turns.len()
        ),
    ));

    measure_chapter_two(&group("chapter-two"), &mut report);

    let plants: Vec<&'static Kind> =
        pvz_adventure::Roster::FIRST.plants().filter(|kind| kind.word() != "sunflower").collect();
    report.lines.par_extend(plants.into_par_iter().map(|kind| match needed_in(kind, &trials) {
        Some(id) => (true, format!("denied the {kind}, the solver gets fewer stars in {id}")),
        None => (false, format!("no scenario needs the {kind}")),
    }));
    Ok(report)
}

fn measure_chapter_two(trials: &[&Trial], report: &mut Report) {
    let all = trials.len();
    let greedy = trials.iter().filter(|it| it.greedy_stars == Outlook::MAX_STARS).count();
    let claim =
        format!("greedy gets three stars in {greedy} of chapter two's {all} (at most a third)");
    report.lines.push((3 * greedy <= all, claim));
    let recipe = trials.iter().filter(|it| it.recipe_stars >= 2).count();
    let claim = format!("the recipe gets two stars in {recipe} of them (at most a quarter)");
    report.lines.push((4 * recipe <= all, claim));
}

/// The shortest wins are tried first: they have the fewest other ways.
fn needed_in<'a>(kind: &'static Kind, trials: &'a [Trial]) -> Option<&'a str> {
    let mut users: Vec<&Trial> = trials.iter().filter(|trial| trial.planted(kind) > 0).collect();
    users.sort_by_key(|trial| (trial.solution.len() - trial.planted(kind), trial.solution.len()));
    let suffers =
        |trial: &&Trial| solve(&trial.rules.clone().with_rule(Denial(kind))).1 < trial.solver_stars;
    users.into_iter().find(suffers).map(|trial| trial.name.as_str())
}

fn solve(rules: &Rules) -> (Vec<Move>, u8) {
    let mut game = Game::new(rules, Level::default(), 0);
    let solution = pvz_bot::solve(&game).unwrap_or_default();
    solution.iter().for_each(|chosen| _ = game.play(*chosen, &mut ()));
    (solution, stars(&game))
}

fn stars(game: &Game) -> u8 {
    game.outlook().stars.unwrap_or(0)
}

/// Takes a packet out of the hand.
struct Denial(&'static Kind);

impl Rule for Denial {
    type State = ();

    fn check(&self, (): &(), _: &dyn GameStatus, chosen: Move) -> Result<(), Obstacle> {
        match chosen {
            Move::Plant(kind, _) if kind == self.0 => Err(Obstacle::because(kind, "is denied")),
            _ => Ok(()),
        }
    }

    fn publish(&self, (): &(), _: &dyn GameStatus, outlook: &mut Outlook) {
        outlook.packets.retain(|packet| packet.kind != self.0);
    }
}
