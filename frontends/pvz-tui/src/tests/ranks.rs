use pvz_bot::{Bot, Greedy};
use pvz_core::{Game, GameStatus, Level, Outcome};

use super::{Player, SMALL};

fn run(lines: &str) -> Player {
    Player::new(pvz_adventure::expedition(), lines, SMALL, |it| it.featured = Some("expedition"))
}

#[test]
fn each_rank_is_told_whole_at_80_by_24_beside_the_kit_that_is_selected() {
    let mut player = run("");
    player.sees("+ and - change the rank").press("↓-");
    for rank in 1..=10 {
        let words = player.press(if rank % 2 == 0 { "+" } else { "=" }).words();
        let scene = player.app.scene();
        assert_eq!(scene.rank(), rank);
        assert!(scene.handicaps.iter().all(|it| words.contains(it.about())), "{words}");
        let kits = &scene.decision.as_ref().unwrap().offers;
        assert!(words.contains(&format!("▶ 2 {}", kits[1].title)), "{words}");
        assert!(words.contains(&format!("3 {}", kits[2].title)), "{words}");
        assert!(words.contains("change the rank."), "{words}");
    }
    let words = player.press("+-\n").sees("Rank 9").press("+p").words();
    assert!(words.contains(player.app.scene().handicaps[8].about()), "{words}");
    assert!(player.app.bindings.iter().all(|it| !it.label.starts_with("rank")));
    player.press("xn\n").sees("Which kit").sees("Rank 9");
}

#[test]
fn the_daily_run_offers_no_rank() {
    let mut player = run("new 19700101");
    assert!(!player.press("+").sees("Which kit").words().to_lowercase().contains("rank"));
}

#[test]
fn enter_after_a_win_starts_the_next_rank() {
    let rule_set = pvz_adventure::expedition();
    let won = |seed| {
        let mut game = Game::new(rule_set.rules(), Level::Easy, seed);
        let moves = Greedy.play_out(&mut game, usize::MAX);
        (game.outcome() == Some(Outcome::PlayerWins)).then_some((seed, moves))
    };
    let (seed, moves) = (0..40).find_map(won).unwrap();
    let lines = Vec::from_iter(moves.into_iter().map(pvz_commands::command_line)).join(";");
    let mut player = run(&format!("new {seed};{lines}"));
    player.sees("Enter next rank").press("\n").sees("Which kit").sees("Rank 1");
}
