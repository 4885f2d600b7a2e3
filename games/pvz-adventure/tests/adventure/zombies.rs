use crate::battle;

#[test]
fn a_vaulter_jumps_once_and_then_walks_at_half_speed() {
    let mut battle = battle(". . . . . . WN Vz", "");
    battle.play("go").shows(". . . . vz . WN");
    battle.play("add wn 2 0;go").shows(". . WN:8 vz . . WN");
}

#[test]
fn a_vaulter_with_nowhere_to_land_loses_its_pole_all_the_same() {
    battle(". S WN Vz/WN Vz", "").play("go").shows(". S WN:9 vz/WN:9 vz");
}

#[test]
fn a_door_stops_plain_and_chilled_peas_for_those_behind_it_too() {
    battle("P SP . . . . Dz Z", "").play("go").shows("P SP . . . Dz Z");
}

#[test]
fn a_balloon_floats_over_everything_but_another_balloon() {
    battle("P . WN Az", "").play("go").shows("P . WN+Az");
    let slow = "[zombies.blimp]\nlike = 'balloon'\nsymbol = 'B'\nstep = 9";
    battle(". B Az", slow).play("go").shows(". B Az");
}

#[test]
fn a_football_zombie_runs_and_bites_for_two() {
    battle("WN . . Fz", "").play("go").shows("WN:8 Fz");
}

#[test]
fn a_giant_crushes_what_it_steps_on_and_sets_off_a_mine() {
    battle(". WN Gz/. SW Gz/. PM Gz", "")
        .play("go")
        .shows(". WN Gz/. SW Gz/. PM Gz")
        .play("go")
        .shows(". Gz/. Gz/. Gz:13");
}

#[test]
fn a_dancer_calls_the_scenarios_own_zombie_once_to_the_free_tiles() {
    battle("/. . . . . . . Nz/. . . . . . WN", "[zombies.zombie]\nsymbol = 'Y'")
        .play("go;go")
        .shows(". . . . Y/. . . . Nz/. . . . . . WN");
}
