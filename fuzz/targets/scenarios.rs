//! Scenario files. One that opens is played for a few turns, and any TOML is edited.

#![no_main]

use pvz_adventure::ScenarioFile;
use pvz_core::{Move, Position};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for host in pvz_games::rule_sets().iter().filter(|it| it.has_scenarios()) {
        let Ok(scenario) = host.read_scenario("it", bytes) else { continue };
        let mut controller = pvz_fuzz::start(scenario, b"");
        for _ in 0..4 {
            let legal = controller.game().legal_moves();
            controller.play(legal.get(legal.len() / 2).copied().unwrap_or(Move::Wait));
            controller.play(Move::Wait);
        }
        pvz_fuzz::assert_reopens(&controller);
    }
    if let Ok(file) = pvz_commands::decode(bytes).0.parse() {
        edit(file);
    }
});

fn edit(mut file: ScenarioFile) {
    let (Some(plant), Some(zombie)) = (file.plants().last(), file.zombies().last()) else { return };
    file.set(None, "par", "");
    file.set(None, "coins", "7");
    file.set(Some(plant), "cost", "5");
    file.toggle_packet(plant);
    file.set_tile(Position::new(1, 1), Some(zombie));
    file.add_arrival(2, 1, zombie);
    for group in file.arrivals() {
        file.remove_arrival(group.turn, group.row);
    }
    let text = file.to_string();
    assert!(text.parse::<ScenarioFile>().is_ok(), "an edit has left no TOML:\n{text}");
}
