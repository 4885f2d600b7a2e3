//! How long the search bot takes over a decision, and the solver over a seed.

use divan::Bencher;
use pvz_bot::{Bot, Coach, Greedy, Hint, Random, Search, solve};
use pvz_commands::{Controller, RuleSet};
use pvz_core::{Game, GameStatus, JavaRandom, Level, Move, Rules};

fn main() {
    divan::main();
}

fn rules(name: &str) -> Rules {
    if name == "outbreak" { pvz_outbreak::rules() } else { Rules::standard() }
}

/// Every position of consecutive INSANE games, as the rule of thumb plays them.
#[divan::bench(args = ["standard", "outbreak"], sample_count = 3000, sample_size = 1)]
fn search_decision(bencher: Bencher<'_, '_>, name: &str) {
    let mut game = Game::new(&rules(name), Level::Insane, 1);
    let next_position = || {
        Greedy.play_out(&mut game, 1);
        if game.outcome().is_some() || game.cycle() > 200 {
            game = Game::new(game.rules(), Level::Insane, game.seed() + 1);
        }
        game.clone()
    };
    bencher.with_inputs(next_position).bench_local_refs(|game| Search::default().choose(game));
}

/// Seeds 1 to 1,000 of INSANE.
#[divan::bench(args = ["standard", "outbreak"], sample_count = 1000, sample_size = 1)]
fn solve_seed(bencher: Bencher<'_, '_>, name: &str) {
    let (rules, mut seed) = (rules(name), 0);
    let next_game = || {
        seed += 1;
        Game::new(&rules, Level::Insane, seed)
    };
    bencher.with_inputs(next_game).bench_local_refs(|game| solve(game));
}

/// The opening of each built-in scenario, where a hint has the most to plan.
#[divan::bench(sample_count = 48, sample_size = 1)]
fn scenario_hint(bencher: Bencher<'_, '_>) {
    bencher.with_inputs(openings()).bench_local_refs(|game| Search::default().choose(game));
}

#[divan::bench(sample_count = 48, sample_size = 1)]
fn solve_scenario(bencher: Bencher<'_, '_>) {
    bencher.with_inputs(openings()).bench_local_refs(|game| solve(game));
}

/// The positions of INSANE expeditions, as `greedy` plays them: each choice, or each battle's opening.
#[divan::bench(args = ["choice", "battle"], sample_count = 60, sample_size = 1)]
fn expedition_hint(bencher: Bencher<'_, '_>, at: &str) {
    let (rule_set, mut positions) = (pvz_adventure::expedition(), Vec::new());
    for number in 1.. {
        let mut game =
            Game::new(rule_set.rules(), Level::Insane, JavaRandom::scattered_seed(number));
        let mut was_choice = false;
        for chosen in Greedy.play_out(&mut game.clone(), usize::MAX) {
            let is_choice = game.outlook().decision.is_some();
            let is_wanted = if at == "choice" { is_choice } else { was_choice && !is_choice };
            if is_wanted {
                positions.push(game.clone());
            }
            (was_choice, _) = (is_choice, game.play(chosen, &mut ()));
        }
        if positions.len() >= 60 {
            break;
        }
    }
    let mut positions = positions.into_iter().cycle();
    let next = || positions.next().expect("a cycle has no end");
    bencher.with_inputs(next).bench_local_refs(|game| Search::default().choose(game));
}

/// Each built-in scenario, lost by a player who wastes each purse, so that the coach must go far back.
#[divan::bench(sample_count = 48, sample_size = 1)]
fn review(bencher: Bencher<'_, '_>) {
    let mut opening = openings();
    let lost = || {
        let rule_set = RuleSet::new(opening().rules().clone());
        let mut controller = Controller::new(rule_set, Level::Easy, 0);
        for chosen in Random::new(1).play_out(&mut controller.game().clone(), 1000) {
            controller.play(chosen);
        }
        controller
    };
    bencher.with_inputs(lost).bench_local_refs(|it| Coach::review(it.session(), || false));
}

/// The first hint in each puzzle of the ladder.
#[divan::bench(sample_count = 100, sample_size = 1)]
fn puzzle_hint(bencher: Bencher<'_, '_>) {
    let (host, mut count) = (pvz_adventure::rule_set(), 0);
    let next = || {
        count += 1;
        let puzzle = host.built_in(&format!("ladder-{}", count % 100 + 1));
        Controller::new(puzzle.expect("it is built in"), Level::Easy, 0)
    };
    bencher.with_inputs(next).bench_local_refs(|it| Hint::suggest(it.session()));
}

/// Each turn of 50 drawn HARD battles as `greedy` plays them, with no perk or with six.
#[divan::bench(args = [0, 6], sample_count = 20_000, sample_size = 1)]
fn drawn_turn(bencher: Bencher<'_, '_>, perks: usize) {
    const SIX: [&str; 6] = ["pierce", "thorns", "brittle", "bounty", "regrowth", "glare"];
    let mut turns = Vec::new();
    for seed in 0..50 {
        let mut file = pvz_adventure::ScenarioFile::drawn(Level::Hard, seed);
        let wanted = file.roster().perks().filter(|it| SIX[..perks].contains(&it.word()));
        file.perks().into_iter().chain(wanted).for_each(|perk| file.toggle_perk(perk));
        let battle = pvz_adventure::rule_set().playing(file.to_string().as_bytes());
        let mut game = Game::new(battle.expect("it is valid").rules(), Level::Easy, 0);
        for chosen in Greedy.play_out(&mut game.clone(), usize::MAX) {
            turns.extend((chosen == Move::Wait).then(|| game.clone()));
            _ = game.play(chosen, &mut ());
        }
    }
    let mut turns = turns.into_iter().cycle();
    let next = || turns.next().expect("a cycle has no end");
    bencher.with_inputs(next).bench_local_refs(|game| game.play(Move::Wait, &mut ()));
}

fn openings() -> impl FnMut() -> Game {
    let (host, mut count) = (pvz_adventure::rule_set(), 0);
    move || {
        count += 1;
        let battles = host.listings().iter().filter(|it| it.grade.is_none());
        let scenario = host.built_in(battles.cycle().nth(count).expect("a cycle has no end").id);
        Game::new(scenario.expect("it is built in").rules(), Level::Easy, 0)
    }
}
