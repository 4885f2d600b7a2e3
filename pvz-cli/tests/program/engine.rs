use serde_json::{Value, json};

use crate::Sandbox;

fn converse(sandbox: &Sandbox, input: impl AsRef<[u8]>) -> Vec<Value> {
    sandbox.out("engine", input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn ask(requests: &[Value]) -> Vec<Value> {
    converse(&Sandbox::new(), String::from_iter(requests.iter().map(|it| format!("{it}\n"))))
}

#[test]
fn the_conversation_in_the_docs_is_true() {
    let page = include_str!("../../../docs/protocol.md");
    let side = |mark| page.lines().filter_map(move |line: &str| line.strip_prefix(mark));
    let documented: Vec<Value> =
        side("< ").map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(documented.len() >= 4);
    let mut replies = converse(&Sandbox::new(), side("> ").collect::<Vec<_>>().join("\n"));
    // The page cuts long lists of legal moves short, with "...".
    for legal in replies.iter_mut().filter_map(|reply| reply.get_mut("legal")?.as_array_mut()) {
        if legal.len() > 3 {
            legal.splice(2.., [json!("...")]);
        }
    }
    assert_eq!(replies, documented);
}

#[test]
fn each_bad_line_gets_one_error_and_the_game_carries_on_untouched_by_files() {
    let play = |command: &str| json!({ "op": "play", "command": command }).to_string().into_bytes();
    let requests: Vec<(Vec<u8>, &str)> = vec![
        (br#"{"op":"state"}"#.into(), "no_game"),
        (br#"{"op":"new","seed":"-9223372036854775808"}"#.into(), ""),
        (b"".into(), "bad_request"),
        (b"[\"state\"]".into(), "bad_request"),
        (b"[".repeat(10_000), "bad_request"),
        (br#"{"op":"dance"}"#.into(), "bad_request"),
        (br#"{"op":"new","sed":1}"#.into(), "bad_request"),
        (br#"{"op":"new","seed":1e30}"#.into(), "bad_request"),
        (br#"{"op":"new","rules":"chess"}"#.into(), "bad_request"),
        (b"\xff".into(), "invalid_text"),
        (b"x".repeat(1 << 20), "line_too_long"),
        (play("none\nnone"), "unknown_command"),
        (play("save it"), "no_files"),
        (play("load it"), "no_files"),
        (play("record"), "no_files"),
        (br#"{"op":"undo"}"#.into(), "impossible"),
        (br#"{"op":"state","id":7}"#.into(), ""),
    ];
    let sandbox = Sandbox::new();
    let replies = converse(
        &sandbox,
        requests.iter().map(|(line, _)| &line[..]).collect::<Vec<_>>().join(&b'\n'),
    );
    let codes: Vec<&str> =
        replies.iter().map(|reply| reply["error"]["code"].as_str().unwrap_or("")).collect();
    assert_eq!(codes, requests.iter().map(|(_, code)| *code).collect::<Vec<_>>());
    assert!(
        replies
            .iter()
            .all(|reply| reply["protocol"] == 1 && reply["ok"] == reply["error"].is_null())
    );
    let last = replies.last().unwrap();
    assert_eq!(last["state"]["seed_text"], "-9223372036854775808");
    assert_eq!((&last["id"], &last["state"]), (&json!(7), &replies[1]["state"]));
    assert!(sandbox.names_in("").is_empty());
}

#[test]
fn every_rule_set_can_be_won_by_legal_moves_and_undone() {
    let sandbox = Sandbox::new();
    for rules in pvz_cli::rule_sets().iter().map(|rule_set| rule_set.name()) {
        // The solver does not win every expedition.
        let solved = |seed| {
            let ran = sandbox.run(&format!("solve hard {seed} --rules {rules}"), "");
            (ran.code == 0).then_some((seed, ran.out))
        };
        let (seed, solution) = (17..27).find_map(solved).expect(rules);
        let mut requests =
            vec![json!({ "op": "new", "rules": rules, "level": "hard", "seed": seed })];
        requests
            .extend(solution.lines().map(|command| json!({ "op": "play", "command": command })));
        requests.push(json!({ "op": "undo" }));
        let replies =
            converse(&sandbox, requests.iter().map(|it| format!("{it}\n")).collect::<String>());
        for (command, before) in solution.lines().zip(&replies) {
            assert!(before["legal"].as_array().unwrap().contains(&json!(command)), "{command}");
        }
        let [.., before, won, undone] = &replies[..] else { panic!() };
        assert_eq!((&won["state"]["outcome"], &won["legal"]), (&json!("player"), &json!([])));
        assert_eq!(undone["state"], before["state"]);
    }
    assert!(sandbox.names_in("").is_empty());
}

#[test]
fn a_preview_changes_nothing_and_its_last_cycle_is_how_the_turn_ends() {
    let play = |command: &str| json!({ "op": "play", "command": command });
    let start = json!({ "op": "new", "scenario": "first-day" });
    let replies =
        ask(&[start, play("preview"), play("preview 2"), play("go"), play("preview last")]);
    let [start, all, second, played, last] = &replies[..] else { panic!() };
    assert_eq!((&all["state"], &all["events"]), (&start["state"], &json!([])));
    assert_eq!(second["preview"], json!([all["preview"][1]]));
    assert_eq!(all["preview"][3]["objects"], played["state"]["objects"]);
    assert_eq!(all["preview"], last["preview"]);
}
