use serde_json::{Value, json};

use crate::{Sandbox, assert_has, engine::ask};

const BAD: &str = "version = 1\nname = 'It'\npackets = ['peashoter']\narrivals = []";
const WHY: &str = "line 3: unknown plant: \"peashoter\"; did you mean \"peashooter\"?";

#[test]
fn a_shown_scenario_is_a_file_that_checks_solves_and_plays() {
    let sandbox = Sandbox::new();
    let listed: Value = serde_json::from_str(&sandbox.out("scenarios --json", "")).unwrap();
    let puzzle = listed.as_array().unwrap().iter().find(|it| it["group"] == "puzzle").unwrap();
    assert_eq!((&puzzle["name"], &puzzle["par"]), (&json!("Where they will be"), &json!(1)));
    sandbox.write(
        "mine.toml",
        sandbox.out(&format!("scenarios show {}", puzzle["id"].as_str().unwrap()), ""),
    );
    assert_has(
        &sandbox.out("scenarios check mine.toml", ""),
        "is valid.\nThe solver wins it in 1 turn, for 3 stars.\nA fair par: par = 1\n",
    );
    let hold = "version = 2\nname = 'Hold'\nhold = 2\npackets = ['wn']\n";
    let arrivals = "arrivals = [{ turn = 2, row = 0, zombie = 'z' }]";
    sandbox.write("hold.toml", format!("{hold}{arrivals}"));
    assert_has(
        &sandbox.out("scenarios check hold.toml", ""),
        "2 turns, for 3 stars.\nA fair par: par = 3\n",
    );
    assert_has(
        &sandbox.out("--scenario mine.toml", sandbox.out("solve --scenario mine.toml", "")),
        "Stars: 3 of 3.",
    );
    assert_has(&sandbox.out("simulate --scenario mine.toml", ""), "Won 1 of 1");
    assert_eq!(sandbox.names_in("home"), [""; 0]);
}

#[test]
fn a_bad_scenario_is_refused_alike_as_a_file_and_through_the_protocol() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.toml", BAD);
    for args in ["--scenario", "solve --scenario", "simulate --scenario", "scenarios check"] {
        let ran = sandbox.run(&format!("{args} bad.toml"), "");
        assert_eq!((ran.code, ran.err), (1, format!("pvz: Invalid scenario: bad.toml, {WHY}\n")));
    }
    assert_has(&sandbox.run("--scenario frist-day", "").err, "did you mean \"first-day\"?");
    assert_has(
        &sandbox.run("--scenario gone.toml", "").err,
        "Cannot read gone.toml: there is no such file",
    );
    assert_eq!(sandbox.run("--rules outbreak --scenario first-day", "").code, 2);
    let replies = ask(&[json!({ "op": "new", "scenario_text": BAD })]);
    assert_eq!(
        replies[0]["error"],
        json!({ "code": "invalid_scenario", "message": format!("Invalid scenario: scenario_text, {WHY}") })
    );
}

#[test]
fn the_protocol_tells_of_turns_packets_mowers_arrivals_and_the_offer() {
    let replies = ask(&[
        json!({ "op": "new", "scenario": "hold-the-line" }),
        json!({ "op": "play", "command": "add wall-nut 3 1" }),
        json!({ "op": "new", "rules": "siege", "seed": 7 }),
    ]);
    let (battle, siege) = (&replies[1]["state"], &replies[2]);
    assert_eq!(
        (&battle["turn"], &battle["stars"], &battle["mowers"]),
        (&json!(1), &json!(0), &json!([true, true, true, true]))
    );
    assert_eq!(
        battle["packets"][2],
        json!({ "plant": "wall-nut", "kind": "Wall-Nut", "cost": 20, "recharge": 1 })
    );
    assert_eq!(
        battle["arrivals"][2],
        json!({ "zombie": "sporty", "kind": "Sporty Zombie", "row": 0, "turn": 2, "after": 1 })
    );
    assert_eq!(replies[1]["legal"], json!(["none", "shovel 0 1", "shovel 3 1", "shovel 0 2"]));
    assert_eq!(siege["state"]["offer"], json!(["jalapeno", "wall-nut", "spikeweed"]));
    assert_eq!(
        siege["legal"],
        json!(["pick jalapeno", "pick wall-nut", "pick spikeweed", "pick none"])
    );
}

#[test]
fn the_daily_run_is_a_siege_on_the_date_and_ends_with_a_line_to_share() {
    let out =
        Sandbox::new().out("insane --daily --rules siege", format!("pick none{}", "\n".repeat(40)));
    assert_has(&out, "To share: pvz siege INSANE seed 20");
}

#[cfg(unix)]
#[test]
fn the_campaign_opens_where_it_was_left_and_keeps_its_stars() {
    use crate::pty::Pty;

    let sandbox = Sandbox::new();
    let start = |args: &str, ready: &str| Pty::start(sandbox.command(args), ready);
    start("adventure", "First day").send("\x1b[B\r ").see("Turn 2").send("q").assert_ends_well();
    let mut pty = start("adventure --view compact", "where you left off");
    let rest = "add p 0 2\r\radd p 0 3\r\radd p 0 0\r\radd p 1 2\r\radd p 1 1\rwait\r";
    pty.at_prompt().send(rest).see("Stars: 3 of 3.").at_prompt().send("\x04").assert_ends_well();
    assert_has(&sandbox.out("scenarios", ""), "campaign: 3 of 72 stars\n  ***  first-day");
    start("adventure", "Sunshine").send("q").assert_ends_well();
}

#[test]
fn a_scenario_that_opens_can_be_saved_whatever_its_encoding() {
    let sandbox = Sandbox::new();
    let battle = sandbox.out("scenarios show first-day", "");
    let text = format!("\u{feff}# {}\n{battle}", "植".repeat(90_000));
    sandbox.write("wide.toml", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    sandbox.write("narrow.toml", &text);
    for file in ["wide.toml", "narrow.toml"] {
        assert_has(&sandbox.out(&format!("--scenario {file}"), "go\nsave it"), "Saved to it.");
        assert_has(&sandbox.out("--load it", ""), "Number of cycles: 4\n");
    }
}

#[test]
fn a_save_that_is_given_as_a_scenario_is_named_for_what_it_is() {
    let sandbox = Sandbox::new();
    sandbox.out("easy 1", "save it.json");
    let refused = crate::feed(&mut sandbox.command("--scenario it.json"), "");
    assert_has(&refused.err, "this is a pvz save, and not a scenario");
}

#[test]
fn u_undoes_and_new_starts_another_scenario() {
    let out = Sandbox::new().out("--scenario first-day --view compact", "add p 0 1\nu\nnew\n");
    assert_has(&out, "Undid \"add peashooter 0 1\".");
    assert_has(&out, "> new\n\nSunshine");
}
