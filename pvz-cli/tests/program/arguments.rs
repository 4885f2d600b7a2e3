use crate::{Sandbox, assert_has};

#[test]
fn a_bad_argument_exits_2_and_names_what_is_allowed() {
    for (args, allowed) in [
        ("medium", "EASY, HARD and INSANE"),
        ("easy 9223372036854775808", "from -9223372036854775808 to 9223372036854775807"),
        ("--rules chess", "standard, outbreak, course-2, course-3"),
        ("--view 3d", "auto, transcript, compact, prose"),
        ("--color pink", "auto, always, never"),
        ("--no-cheats tui", "to run `pvz tui`, put its options after it"),
        ("easy --resume", "cannot be used with"),
        ("simulate --bot oracle", "random, greedy, search"),
        ("simulate --games 0", "1..=100000000"),
        ("simulate --first-seed 9223372036854775807 --games 2", "past the last seed"),
        ("completions dos", "bash"),
        ("expediton", "did you mean \"pvz expedition\"?"),
        ("hrad 7", "did you mean \"pvz hard\"?"),
        ("first-day", "\"pvz --scenario first-day\""),
        ("course-3", "\"pvz --rules course-3\""),
        ("25", "\"pvz --seed 25\""),
        ("hard --level easy", "cannot be used with"),
        ("--daily --seed 1", "cannot be used with"),
        ("--scenario today --seed 1", "takes no seed"),
        ("--daily --rules adventure", "adventure has no daily run; \"pvz puzzle --daily\""),
        ("--daily --rules course-2", "course-2 has no daily run"),
        ("siege --rules outbreak", "takes no --rules"),
        ("puzzle 101", "1 to 100"),
        ("adventure 0", "must be 1 to "),
        ("solve easy", "name a level and a seed"),
    ] {
        let ran = Sandbox::new().run(args, "");
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{args}");
        assert_has(&ran.err, allowed);
    }
}

#[test]
fn the_level_takes_any_case_and_the_seed_any_64_bit_number() {
    for seed in [i64::MIN, -1, i64::MAX] {
        let out = Sandbox::new().out(&format!("iNsAnE {seed}"), "");
        assert_has(
            &out,
            &format!("Level: INSANE\nRandom generator initialized with seed: {seed}\n"),
        );
    }
}

#[test]
fn each_way_to_name_a_game_starts_the_same_one() {
    for ways in [
        &["hard -7", "--level hard --seed -7", "hard --seed -7"][..],
        &["solve easy 25", "solve --seed 25 --level easy"],
        &["hard 7 --rules expedition", "expedition hard 7", "expedition --seed 7 --level hard"],
        &["easy 7 --rules siege", "siege --seed 7"],
        &["easy 7 --rules outbreak", "outbreak easy 7"],
        &["--scenario early-birds", "adventure early-birds", "adventure 3"],
        &["hard 7 --scenario early-birds", "adventure 3 --level hard --seed 7"],
        &["--scenario ladder-42", "puzzle ladder-42", "puzzle 42"],
        &["puzzle --daily", "puzzle today", "--scenario today"],
        &["--daily --rules expedition", "--daily", "expedition --daily"],
        &["--daily --rules siege", "siege --daily"],
    ] {
        // The first is run again after each, in case midnight has come between two.
        let out = |args| Sandbox::new().out(args, "");
        for way in &ways[1..] {
            let (before, found) = (out(ways[0]), out(way));
            assert!(found == before || found == out(ways[0]), "{way}:\n{found}");
        }
    }
}

#[test]
fn an_unknown_id_gives_a_few_near_ones() {
    for (id, advice) in [
        ("frist-day", "did you mean \"first-day\""),
        ("bomb", "\"swallow-the-bomb\""),
        ("qqqq", "nothing like it"),
    ] {
        let error = Sandbox::new().run(&format!("adventure {id}"), "").err;
        assert!(error.contains(advice) && error.len() < 120, "{error}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_rule_set_and_a_name_with_spaces() {
    let sandbox = Sandbox::new();
    sandbox.write("pvz.bash", sandbox.out("completions bash", ""));
    sandbox.write("my class.zip", "");
    let script = r#". ./pvz.bash; COMP_WORDS=(pvz "$@"); COMP_CWORD=$#
        _pvz pvz "$3" "$2" 2>/dev/null; printf '%s|' "${COMPREPLY[@]}""#;
    let completed = |words: &[&str]| {
        crate::feed(sandbox.program("bash").args(["-c", script, "bash"]).args(words), "").out
    };
    assert_eq!(completed(&["check", "--each", "my"]), "my class.zip|");
    assert_eq!(completed(&["check", "--rules", "course-2026"]), "course-2026-2|course-2026-3|");
}

#[test]
fn a_drawn_seed_is_shown_and_gives_the_same_game_again() {
    let (sandbox, waits) = (Sandbox::new(), "\n".repeat(30));
    let first = sandbox.out("", &waits);
    let seed = first.lines().nth(3).unwrap().rsplit(' ').next().unwrap();
    assert_eq!(sandbox.out(&format!("easy {seed}"), &waits), first);
}

#[test]
fn no_cheats_takes_them_out_of_help_too_and_outlasts_a_load() {
    let out = Sandbox::new().out("easy 1 --no-cheats", "help\nsave it\nload it\ncp s 0 0\n");
    assert!(!out.contains("[C]heat") && !out.contains("[a]dd[Z]"));
    assert_has(&out, "Error: Unknown command");
}

#[test]
fn completions_cover_subcommands_and_rule_sets() {
    let script = Sandbox::new().out("completions bash", "");
    ["simulate", "outbreak", "--no-cheats"].into_iter().for_each(|word| assert_has(&script, word));
}

#[test]
fn a_typed_escape_sequence_is_spelled_out() {
    for args in ["\x1b[2J", "--\x1b[2J", "--rules \x1b[2J", "tui easy \x1b[2J", "--load \x1b[2J"] {
        let error = Sandbox::new().run(&format!("{args} --color always"), "").err;
        assert!(error.contains(r"\u{1b}[2J") && !error.contains("\x1b[2J"), "{error}");
    }
}

#[test]
fn zsh_looks_for_a_subcommand_in_the_first_word() {
    let script = Sandbox::new().out("completions zsh", "");
    let (before, _) = script.split_once("case $line[3] in").unwrap();
    assert_has(before, "[[ $words[2] == (adventure|");
    assert_has(before, "words[2,1]=(level seed)");
}
