use crate::{notices, refusal, run, standard};

#[track_caller]
fn assert_waits(before: &str, wait: &str, said: &str) {
    let mut controller = standard();
    run(&mut controller, before);
    assert_eq!(notices(&run(&mut controller, wait)), [said]);
}

#[test]
fn it_passes_the_cycles_asked_for() {
    assert_waits("list", "wait 3", "Waited 3 cycles.");
}

#[test]
fn it_stops_when_a_zombie_enters() {
    assert_waits(
        "cp wn 0 3;catch auto",
        "wait",
        "Waited 17 cycles: an Explosive Zombie has entered row 0.",
    );
}

#[test]
fn it_stops_when_a_zombie_starts_eating_but_not_while_it_goes_on() {
    let said = "Waited 2 cycles: a Zombie has started eating the Wall-Nut at (3, 3).";
    assert_waits("cp wn 3 3;az z 5 3", "wait", said);
    assert_waits("cp wn 3 3;az z 5 3;wait", "wait 4", "Waited 4 cycles.");
}

#[test]
fn it_stops_when_a_plant_becomes_affordable() {
    assert_waits(
        "catch auto;add s 0 0",
        "wait",
        "Waited 4 cycles: you can now afford a Peashooter.",
    );
}

#[test]
fn it_stops_while_a_fading_sun_can_still_be_caught() {
    assert_waits("add s 0 0", "wait", "Waited 12 cycles: the sun at (0, 0) is about to vanish.");
}

#[test]
fn it_stops_with_the_game() {
    assert_waits("az sz 1 0", "wait", "Waited 2 cycles: the game is over.");
}

#[test]
fn it_states_its_limit() {
    for cycles in ["0", "-1", "1001", "many"] {
        let error = format!("Invalid command: the cycles must be 1 to 1000, not \"{cycles}\"");
        assert_eq!(refusal(&mut standard(), &format!("wait {cycles}")), error);
    }
}

#[test]
fn it_stops_when_a_row_comes_into_danger_but_not_while_it_stays_so() {
    let mut controller = standard();
    let response = run(&mut controller, "reset easy 630839208;c auto;w;w;w;w");
    assert!(notices(&response)[0].ends_with(" falls in 8 cycles."), "{response:?}");
    assert_eq!(notices(&run(&mut controller, "w 2")), ["Waited 2 cycles."]);
}
