use serde_json::Value;

use crate::{Sandbox, assert_has, feed};

#[test]
fn a_solution_wins_when_it_is_piped_in() {
    let sandbox = Sandbox::new();
    sandbox.write("record.txt", "");
    for rule_set in pvz_cli::rule_sets() {
        // Many of INSANE's expeditions are meant to be lost.
        let level = if rule_set.name() == "expedition" { "easy" } else { "insane" };
        let game = format!("{level} -360 --rules {}", rule_set.name());
        let out =
            sandbox.out(&format!("{game} --no-cheats"), sandbox.out(&format!("solve {game}"), ""));
        assert!(out.contains("Player wins!") && !out.contains("ERROR"), "{game}");
    }
}

#[test]
fn solve_does_not_claim_that_no_win_exists() {
    // Sporty Zombies enter rows 0 and 3 in the second and third cycles.
    let ran = Sandbox::new().run("solve insane 5028", "");
    assert_eq!((ran.code, ran.out.as_str()), (1, ""));
    assert_has(
        &ran.err,
        "found no win for INSANE 5028 within the search budget; there may still be one",
    );
}

#[test]
fn a_simulation_is_the_same_on_any_number_of_threads_and_adds_up() {
    let sandbox = Sandbox::new();
    for bot in ["random", "greedy"] {
        let args =
            format!("simulate --level insane --bot {bot} --games 150 --first-seed -20 --json");
        let [one, five] = ["1", "5"]
            .map(|threads| feed(sandbox.command(&args).env("RAYON_NUM_THREADS", threads), ""));
        assert_eq!(one, five);
        let report: Value = serde_json::from_str(&one.out).unwrap();
        let number = |value: &Value| value.as_u64().unwrap();
        assert_eq!(number(&report["wins"]) + number(&report["losses"]), number(&report["games"]));
        assert_eq!(
            report["histogram"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| number(&it["games"]))
                .sum::<u64>(),
            150
        );
    }
    let text = sandbox.out("simulate --level insane --games 50", "");
    ["95% confidence interval", "Score: mean", "####", "Lost seeds to try: "]
        .into_iter()
        .for_each(|part| assert_has(&text, part));
}

#[test]
fn scattered_seeds_are_reported_as_they_can_be_played() {
    let sandbox = Sandbox::new();
    let report = |args: &str| -> Value {
        serde_json::from_str(&sandbox.out(&format!("simulate --level insane --json {args}"), ""))
            .unwrap()
    };
    let scattered = report("--games 60 --scatter");
    let seed = scattered["lost_seeds"][0].as_i64().unwrap();
    assert!(seed > 1 << 32 && scattered == report("--games 60 --scatter"));
    assert_eq!(report(&format!("--games 1 --first-seed {seed}"))["losses"], 1);
    assert_eq!(report("--games 1 --first-seed 360 --bot solver")["wins"], 1);
}
