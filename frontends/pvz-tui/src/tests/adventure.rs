use pvz_core::GameStatus;

use super::{Player, SMALL};

fn playing(id: &str, lines: &str) -> Player {
    Player::new(pvz_adventure::rule_set().built_in(id).unwrap(), lines, SMALL, |_| {})
}

#[test]
fn the_start_screen_leads_to_the_first_battle_and_the_map_to_any() {
    let start = || Player::new(pvz_adventure::rule_set(), "", SMALL, |it| it.starts_at_menu = true);
    start().sees("▶ Play").press("\n").sees("A zombie waits beside its row").sees("Turn 2: Z>2");
    start()
        .press("↓\n")
        .sees("Chapter 1")
        .press("→↑\n")
        .sees(&pvz_adventure::rule_set().listings()[11].name);
    start().press("↓↓\n").sees("0 of 336 stars").press("↓\n").sees("Stand still");
}

#[test]
fn a_lost_battle_is_tried_again_and_a_won_one_leads_on_with_its_stars() {
    let mut player = playing("where-they-will-be", "");
    player
        .press(" ")
        .sees("This turn loses the game")
        .press(" ")
        .sees("The turns run out.")
        .sees("Enter try again")
        .press("\n↓→→→→\n")
        .sees("If you end the turn: you win");
    player
        .press(" ")
        .sees("★★★")
        .press("\n")
        .sees("Stand still")
        .press("n↓↓\n")
        .sees("★★★ Where they will be");
}

#[test]
fn a_mower_about_to_run_a_hint_and_the_timeline_all_show_at_80_by_24() {
    let mut player = playing("early-birds", "go;go;go");
    player
        .sees("RUNS")
        .sees("Turn 5: 2Sz>1")
        .press("hh")
        .sees("Enter follows the hint: plant")
        .sees("Turn 5: 2Sz>1");
}

#[test]
fn the_shovel_asks_for_a_tile_and_a_pick_for_a_packet() {
    let mut player = playing("open-the-gate", "");
    assert_eq!(player.press("d↓↓↓→→→\n").app.seat.game().objects().count(), 10);
    let mut player = Player::new(pvz_adventure::siege(), "", SMALL, |_| {});
    player.sees("Battle 1 of 6").sees("Zombie: it ").sees("Answer: ").press("1");
    assert_eq!(player.app.scene().packets.len(), 3);
}

#[test]
fn a_name_that_does_not_fit_is_shown_as_abbreviated() {
    let rule_set = pvz_adventure::rule_set().built_in("last-stand").unwrap();
    Player::new(rule_set, "", super::LARGE, |_| {}).sees("Melon-Pu. Potato-M.");
}

#[test]
fn the_cursor_shows_what_a_plant_would_reach_and_how_the_turn_would_end() {
    let mut player = playing("where-they-will-be", "");
    player.press("↓→→→→").sees("here, this turn you win").sees("~~~~");
    playing("first-day", "go")
        .sees("If you end the turn: nobody dies.")
        .press("→←")
        .sees("With a Peashooter here, this turn")
        .sees("·········");
}

fn own_battle(keys: &str) -> Player {
    let arrivals = "arrivals = [{ turn = 1, row = 0, zombie = 'z' }]";
    let text = format!("version = 1\nname = 'Test'\n{arrivals}\n{keys}");
    let rule_set = pvz_adventure::rule_set().read_scenario("it", text.as_bytes()).unwrap();
    Player::new(rule_set, "", SMALL, |_| {})
}

#[test]
fn no_price_is_cut_however_long_or_wide_the_name() {
    let mut player = own_battle(
        "packets = ['wide', 'long', 'dear', 's', 'p']
         plants.wide = { like = 's', name = 'ひまわりの花ひまわりの花', cost = 75 }
         plants.long = { like = 's', name = 'The longest sunflower in the garden', cost = 125 }
         plants.dear = { like = 's', symbol = 'DE', cost = 60000 }",
    );
    player.sees(". ✓75").sees("DE ✗60000").press("2").sees("▶2 The longes. ✗125");
}

#[test]
fn a_long_about_says_where_the_rest_is_and_leaves_the_coach_in_view() {
    let mut player =
        own_battle(&format!("packets = ['p']\nabout = '{}The end.'", "Words. ".repeat(55)));
    player
        .sees("... (i shows all)")
        .sees("Enter plants a Peashooter: it shoots")
        .press("?")
        .sees("The end.");
}

#[test]
fn every_offer_of_a_siege_tells_of_each_zombie_in_whole_sentences() {
    use pvz_commands::Controller;
    use pvz_core::Level;
    let mut seen = 0;
    for seed in 0..4 {
        let mut player = Player::new(pvz_adventure::siege(), "", SMALL, |_| {});
        player
            .app
            .submit(|it: &mut Controller| it.start(pvz_adventure::siege(), Level::Easy, seed));
        let mut game = player.app.seat.game().clone();
        for chosen in pvz_bot::Bot::play_out(&pvz_bot::Greedy, &mut game, usize::MAX) {
            if let Some(decision) = player.app.scene().decision.clone() {
                let (screen, words) = (player.screen(), player.words());
                for kind in &decision.concerning {
                    let answers = pvz_commands::explain::answers(kind).unwrap();
                    let told = format!("{kind}: it {}. {answers}", kind.about());
                    assert!(words.contains(&told), "no {told:?} in:\n{screen}");
                }
                seen = seen.max(decision.concerning.len());
            }
            player.app.submit(|it| it.play(chosen));
        }
        if seen == 5 {
            return;
        }
    }
    panic!("no run came to the last battle");
}
