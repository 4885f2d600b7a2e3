use std::collections::HashSet;

use pvz_adventure::ScenarioFile;
use pvz_core::{
    Cause, Decision, Game, GameStatus, JavaRandom, Level, Manner, Move, Offer, Outcome,
};

use crate::{Battle, read};

fn start(number: u64) -> Game {
    Game::new(pvz_adventure::expedition().rules(), Level::Hard, JavaRandom::scattered_seed(number))
}

/// Kills each zombie as a turn starts, and lets no plant die. It also spoils so many of the engine's draws.
pub fn win_battle(game: &mut Game, mut spoilt: u32) {
    while game.outcome().is_none() && game.outlook().decision.is_none() {
        let zombies = game.objects().filter(|it| it.kind().prevents_victory());
        for id in zombies.map(|it| it.id()).collect::<Vec<_>>() {
            game.arrange(|world| world.remove(id, Cause::Killed(Manner::Blow)));
        }
        let plants: Vec<_> = game.objects().map(|it| it.id()).collect();
        plants.iter().for_each(|id| game.arrange(|world| world.set_endurance(*id, 999, 999)));
        if spoilt > 0 {
            game.arrange(|world| _ = world.random_below(2));
            spoilt -= 1;
        }
        game.play(Move::Wait, &mut ()).unwrap();
    }
}

/// Plays a run in which each decision gets its answer at `index`, and returns the decisions.
pub fn walk(game: &mut Game, index: usize, spoilt: u32) -> Vec<Decision> {
    let mut decisions = Vec::new();
    while let Some(decision) = game.outlook().decision {
        game.play(decision.moves[index], &mut ()).unwrap();
        decisions.push(decision);
        win_battle(game, spoilt);
    }
    decisions
}

pub fn sites(decision: &Decision) -> Option<[&Offer; 2]> {
    match &decision.offers[..] {
        [easier, harder] if !easier.zombies.is_empty() => Some([easier, harder]),
        _ => None,
    }
}

#[test]
fn each_choice_must_be_made_before_anything_else() {
    let mut run = Battle::of(pvz_adventure::expedition());
    assert_eq!(run.refusal("go"), "first choose a \"kit\"");
    assert_eq!(run.refusal("visit 1"), "there is nothing to visit now");
    let kit = run.outlook().decision.unwrap().offers[0].clone();
    assert_eq!((kit.plants.len(), kit.perks.len()), (3, 1));
    run.play(&format!("kit {}", kit.title));
    assert_eq!(run.outlook().perks, kit.perks);
    assert_eq!(run.refusal("go"), "first choose a site: \"visit 1\" or \"visit 2\"");
    assert_eq!(run.play("visit 2; go").outlook().turn, Some(2));
}

#[test]
fn a_run_is_eight_battles_and_the_harder_path_scores_more() {
    for number in 0..20 {
        let [easier, harder] = [(0, "111B111B"), (1, "222B222B")].map(|(index, path)| {
            let mut game = start(number);
            assert_eq!(walk(&mut game, index, 0).iter().filter_map(sites).count(), 6);
            assert_eq!(game.outcome(), Some(Outcome::PlayerWins), "{number}");
            let outlook = game.outlook();
            assert!(
                game.commentary()
                    .boast
                    .unwrap()
                    .contains(&format!("path {path}, 8 of 8 battles won"))
            );
            assert!(outlook.packets.len() <= 6);
            game.score()
        });
        assert!(harder > easier + 300, "{number}");
    }
}

#[test]
fn zombies_that_flee_score_nothing() {
    for number in 0..20 {
        let mut game = start(number);
        walk_until_boss(&mut game);
        let (before, boss) = (game.score(), game.commentary().bosses[0]);
        let last_arrival = 1 + game.outlook().arrivals.last().unwrap().after;
        game.arrange(|world| world.remove(boss, Cause::Killed(Manner::Blow)));
        game.play(Move::Wait, &mut ()).unwrap();
        assert_eq!(game.score() - before, 300 + 15 * (last_arrival + 4 - 1), "{number}");
    }
}

fn walk_until_boss(game: &mut Game) {
    while let Some(decision) = game.outlook().decision {
        game.play(decision.moves[0], &mut ()).unwrap();
        if game.outlook().reading("battle") < Some(4) {
            win_battle(game, 0);
        }
    }
}

#[test]
fn the_seed_and_the_path_alone_decide_what_is_offered() {
    assert_eq!(walk(&mut start(3), 1, 0), walk(&mut start(3), 1, 2));
    assert_ne!(walk(&mut start(3), 1, 0), walk(&mut start(4), 1, 0));
}

#[test]
fn a_site_is_what_it_showed() {
    let revisions = Vec::from_iter(pvz_adventure::expedition().revisions());
    for (rules, number) in revisions.iter().flat_map(|it| (0..30).map(|nth| (it.rules(), nth))) {
        let mut game = Game::new(rules, Level::Hard, JavaRandom::scattered_seed(number));
        // Revision 2 sends fewer at first against a hand that is slow to arm.
        let fewest = if rules.revision() == 1 { 2 } else { 1 };
        while let Some(decision) = game.outlook().decision {
            game.play(decision.moves[1], &mut ()).unwrap();
            if let Some([_, site]) = sites(&decision) {
                let lawn: Vec<_> = game.objects().map(|it| (it.position(), it.kind())).collect();
                assert_eq!(lawn, site.lawn);
                let standing = lawn.iter().filter(|(_, kind)| kind.prevents_victory()).count();
                assert!(standing >= fewest, "{}", site.title);
                let listed: u32 = site.zombies.iter().map(|(_, count)| count).sum();
                assert_eq!(listed as usize, standing + game.outlook().arrivals.len());
            }
            win_battle(&mut game, 0);
        }
    }
}

#[test]
fn only_the_harder_site_sends_what_the_hand_cannot_harm_and_it_says_so() {
    let mut warnings = 0;
    for number in 0..60 {
        let mut game = start(number);
        while let Some(decision) = game.outlook().decision {
            let hand = game.outlook().packets;
            for (index, site) in sites(&decision).into_iter().flatten().enumerate() {
                let balloon = site.zombies.iter().find(|(kind, _)| kind.word() == "balloon");
                if balloon
                    .is_some_and(|(it, _)| hand.iter().all(|own| !it.answers().contains(&own.kind)))
                {
                    assert_eq!(index, 1);
                    assert!(
                        site.lines
                            .contains(&"No packet of yours harms the Balloon Zombie.".to_owned())
                    );
                    warnings += 1;
                }
            }
            game.play(decision.moves[0], &mut ()).unwrap();
            win_battle(&mut game, 0);
        }
    }
    assert!(warnings > 5);
}

#[test]
fn a_boss_is_shown_from_the_start_of_its_four_battles_and_the_second_is_another() {
    for number in 0..20 {
        let (mut game, mut shown) = (start(number), [HashSet::new(), HashSet::new()]);
        while let Some(decision) = game.outlook().decision {
            game.play(decision.moves[0], &mut ()).unwrap();
            let outlook = game.outlook();
            let half = (outlook.reading("battle").unwrap() as usize - 1) / 4;
            shown[half].insert(game.commentary().notes.last().unwrap().kind.unwrap().word());
            win_battle(&mut game, 0);
        }
        assert!(shown[0].len() == 1 && shown[1].len() == 1 && shown[0] != shown[1], "{shown:?}");
    }
}

#[test]
fn an_imagined_run_keeps_what_is_shown_and_draws_the_rest_afresh() {
    let mut game = start(5);
    game.play(game.outlook().decision.unwrap().moves[0], &mut ()).unwrap();
    let (real, imagined) = (walk(&mut game.clone(), 0, 0), walk(&mut game.imagine(1), 0, 0));
    assert_eq!(real[..2], imagined[..2]);
    assert_ne!(real[2..], imagined[2..]);
}

#[test]
fn every_drawn_battle_is_a_valid_file_and_they_differ() {
    let texts: HashSet<String> =
        (0..200).map(|seed| ScenarioFile::drawn(Level::Insane, seed).to_string()).collect();
    assert_eq!(texts.len(), 200);
    for text in texts {
        assert_eq!(read(&text).err(), None, "{text}");
    }
}

#[test]
fn a_drawn_battle_plays_as_its_file_does() {
    for (seed, level) in (0..150).zip(Level::ALL.iter().copied().cycle()) {
        let written = read(&ScenarioFile::drawn(level, seed).to_string()).unwrap();
        let [mut direct, mut written] =
            [&pvz_adventure::drawn_battle(level, seed).unwrap(), written.rules()]
                .map(|rules| Game::new(rules, Level::Easy, 0));
        assert_eq!(direct.rules().zombies().kinds(), written.rules().zombies().kinds());
        while direct.outcome().is_none() {
            assert_eq!(direct.outlook(), written.outlook(), "seed {seed}");
            let legal = direct.legal_moves();
            let chosen = legal[direct.digest() as usize % legal.len()];
            direct.play(chosen, &mut ()).unwrap();
            written.play(chosen, &mut ()).unwrap();
            assert_eq!(direct.digest(), written.digest(), "seed {seed}");
        }
    }
}
