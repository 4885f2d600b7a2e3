//! Whether the battles of the runs that were played are short, varied, and sparing of zombies.

use std::collections::BTreeMap;

use pvz_core::{Arrival, Game, GameStatus, Move, Position};

use super::{
    super::{Report, percent},
    run::{Battle, Run},
};

const MOST_OF_OPENINGS: f64 = 30.0;
const MOST_ZOMBIES: usize = 36;
const MOST_TURNS: usize = 8;
const MOST_IDLE_TURNS: usize = 2;
const LEAST_SHORT: f64 = 90.0;

pub fn measure(runs: &[Run], slack: f64, report: &mut Report) {
    let battles = Vec::from_iter(runs.iter().flat_map(|run| &run.battles));
    let share = |is_so: &dyn Fn(&Battle) -> bool| {
        percent(battles.iter().filter(|it| is_so(it)).count(), battles.len())
    };
    let is_quick = |it: &Battle| it.turns <= MOST_TURNS;
    let is_busy = |it: &Battle| it.turns <= it.last_purchase + MOST_IDLE_TURNS;
    let mut openings = BTreeMap::<&[&str], usize>::new();
    battles.iter().for_each(|battle| *openings.entry(&battle.opening).or_default() += 1);
    report.table.push(format!(
        "\n{} battles, with {} openings; {:.1}% end within {MOST_TURNS} turns, and {:.1}% within {MOST_IDLE_TURNS} of the last purchase",
        battles.len(),
        openings.len(),
        share(&is_quick),
        share(&is_busy),
    ));

    let (short, least) = (share(&|it| is_quick(it) && is_busy(it)), LEAST_SHORT - slack);
    let claim = format!("{short:.1}% of battles end within both (at least {least}%)");
    report.lines.push((short >= least, claim));
    if let Some((opening, times)) = openings.into_iter().max_by_key(|(_, times)| *times) {
        let (share, opening) = (percent(times, battles.len()), opening.join(" "));
        let claim = format!(
            "the commonest opening, [{opening}], has {share:.1}% of battles (at most {MOST_OF_OPENINGS}%)"
        );
        report.lines.push((share <= MOST_OF_OPENINGS, claim));
    }
    let most = battles.iter().map(|it| zombies(&it.start)).max().unwrap_or(0);
    let claim = format!("the largest battle has {most} zombies (at most {MOST_ZOMBIES})");
    report.lines.push((most <= MOST_ZOMBIES, claim));
    let late: usize = battles.iter().map(|it| latecomers(&it.start)).sum();
    report.lines.push((late == 0, format!("{late} zombies are too late for a hold (none may be)")));
}

fn zombies(start: &Game) -> usize {
    start.objects().filter(|it| it.kind().prevents_victory()).count()
        + start.outlook().arrivals.len()
}

/// The zombies that are due too late to reach the house before a hold ends.
fn latecomers(start: &Game) -> usize {
    let (outlook, turn) = (start.outlook(), i64::from(start.duration(Move::Wait)));
    let Some(hold) = outlook.terms.iter().find(|it| it.name == "hold") else { return 0 };
    let is_late = |it: &&Arrival| {
        let steps = i64::from(it.col.unwrap_or(Position::LAWN_COLS)) + 1;
        i64::from(it.after) * turn + steps * i64::from(it.kind.pace()) > hold.value * turn
    };
    outlook.arrivals.iter().filter(is_late).count()
}
