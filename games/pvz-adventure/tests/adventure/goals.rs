use pvz_core::{GameStatus, Outcome};

use crate::battle_2;

#[test]
fn a_battle_that_is_held_to_the_end_of_its_turn_is_won() {
    let mut battle = battle_2(". . . . . . . Gz", "hold = 2");
    assert_eq!(battle.0.game().commentary().notes[0].text, "Hold out to the end of turn 2.");
    assert_eq!(battle.play("go").outcome(), None);
    assert_eq!(battle.play("go").outcome(), Some(Outcome::PlayerWins));
}

#[test]
fn a_breach_in_the_last_cycle_still_loses() {
    let mut battle = battle_2(". . Sz", "hold = 1\nmowers = false");
    assert_eq!(battle.play("go").outcome(), Some(Outcome::ZombiesWin));
}

#[test]
fn the_guarded_plant_cannot_be_dug_up_and_the_battle_is_lost_with_it() {
    let mut battle = battle_2("S . S . . Z", "guard = { col = 2, row = 0 }");
    assert_eq!(battle.0.game().commentary().notes[0].text, "Guard the Sunflower at (2, 0).");
    assert_eq!(battle.refusal("shovel 2 0"), "the Sunflower is the plant that you must guard");
    assert_eq!(battle.play("shovel 0 0; go").outcome(), None);
    assert_eq!(battle.play("go").outcome(), Some(Outcome::ZombiesWin));
}
