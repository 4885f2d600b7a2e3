use pvz_commands::{Assistance, Controller, ErrorKind, MAX_SAVE_BYTES, MemoryStorage, RuleSet};
use pvz_core::{GameObject, GameStatus, Kind, Level, Move, Plant, Position, Rules};

use crate::{refusal, run, start};

fn saved() -> (Controller, MemoryStorage, String) {
    let (mut controller, storage) = start(RuleSet::standard());
    run(&mut controller, "catch auto;add s 0 0;;;;SAVE  \"My Game.json\" ");
    let text = String::from_utf8(storage.get("My Game.json").unwrap()).unwrap();
    (controller, storage, text)
}

#[test]
fn a_save_lists_the_moves_and_loading_does_not_catch_twice() {
    let (mut controller, _, text) = saved();
    let moves =
        r#""setting: catch=auto","add sunflower 0 0","none","none","none","auto: catch 0 0"]"#;
    assert!(text.replace("\n    ", "").replace("\n  ", "").contains(moves), "{text}");
    run(&mut controller, "reset hard 1;load My Game.json");
    assert_eq!(
        (controller.game().coins(), controller.session().setting("catch")),
        (40, Some("auto"))
    );
}

#[test]
fn a_save_reads_the_same_after_a_windows_editor() {
    let (mut controller, storage, text) = saved();
    let digest = controller.game().digest();
    let edited = format!(
        "\u{feff}\r\n{}",
        text.replace('\n', " \r\n\r\n").replace("EASY", " Easy").replace("add s", "Add  S")
    );
    let utf16: Vec<u8> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [edited.into_bytes(), utf16] {
        storage.set("edited", bytes);
        run(&mut controller, "reset;load edited");
        assert_eq!(controller.game().digest(), digest);
    }
}

#[test]
fn a_bad_save_is_refused_by_name_and_cause() {
    let (mut controller, storage, text) = saved();
    for (contents, cause) in [
        (text[..text.len() / 2].to_owned(), "it is cut short"),
        (String::new(), "it is not a pvz save"),
        ("Dear diary".to_owned(), "it is not a pvz save"),
        (r#"{"name": "left-pad"}"#.to_owned(), "it is not a pvz save"),
        ("[".repeat(100_000), "it is not a pvz save"),
        (text.clone() + &" ".repeat(MAX_SAVE_BYTES), "it is over the limit of 16 MiB"),
        (
            text.replace("\"version\": 3", "\"version\": 4"),
            "it has format version 4, from a newer release",
        ),
        (
            text.replace("\"version\": 3", "\"version\": 2"),
            "it is damaged: it lacks its \"scenario\"",
        ),
        (
            text.replace("\"revision\": 1", "\"revision\": 2"),
            "it needs revision 2 of the rule set \"standard\"",
        ),
        (text.replace("standard", "\\u001b"), r#"it needs revision 1 of the rule set "\u{1b}""#),
        (
            text.replace("=auto", "=\\u001b[2J"),
            r#"it is damaged: move 1, "setting: catch=\u{1b}[2J", is not"#,
        ),
        (text.replace("EASY", "CALM"), "it is damaged: its level is \"CALM\""),
        (
            text.replace("\"seed\": 25", "\"seed\": 26"),
            "its moves do not lead to the game that was saved",
        ),
        (
            text.replace("sunflower", "tulip"),
            "it is damaged: move 2, \"add tulip 0 0\", is not a move",
        ),
        (
            text.replace("catch 0 0", "catch 1 0"),
            "it is damaged: move 6, \"auto: catch 1 0\", is refused",
        ),
    ] {
        storage.set("bad", contents);
        let error = refusal(&mut controller, "load bad");
        assert!(error.starts_with(&format!("Cannot load bad: {cause}")), "{error}");
    }
    assert_eq!(refusal(&mut controller, "load gone"), "Cannot load gone: there is no such file");
}

#[test]
fn save_replaces_a_save_and_nothing_else() {
    let (mut controller, storage, text) = saved();
    run(&mut controller, ";save My Game.json");
    assert_ne!(storage.get("My Game.json").unwrap(), text.as_bytes());
    for precious in [
        "notes on the pvz-save format",
        r#"{"format": "pvz-records", "version": 1}"#,
        &text.replace("\"version\": 3", "\"version\": 4"),
        &text.replace("standard", "moonlit"),
        &text.replace("sunflower", "tulip"),
        &text.replace("\"seed\": 25", "\"seed\": 26"),
        &text.replace("\"moves\"", "\"mvoes\""),
        &text[..text.len() / 2],
    ] {
        storage.set("notes", precious);
        assert!(refusal(&mut controller, "save notes").ends_with("so it is left as it is"));
        assert_eq!(storage.get("notes").unwrap(), precious.as_bytes());
    }
}

#[test]
fn a_save_remembers_help_and_cannot_hide_a_cheat() {
    let (mut controller, storage, _) = saved();
    run(&mut controller, "undo;save it;reset;load it");
    assert_eq!(controller.session().assistance(), Some(Assistance::Undo));

    run(&mut controller, "reset;cp s 0 0;save it");
    storage.set(
        "it",
        String::from_utf8(storage.get("it").unwrap()).unwrap().replace("\"cheat\"", "null"),
    );
    run(&mut controller, "load it");
    assert_eq!(controller.session().assistance(), Some(Assistance::Cheat));
}

#[test]
fn without_storage_file_commands_have_a_code_of_their_own() {
    let mut controller = Controller::new(RuleSet::standard(), Level::Easy, 1);
    for line in ["save it", "load it", "record"] {
        assert_eq!(controller.run(line).reply.unwrap_err().kind(), ErrorKind::NoFiles);
    }
}

#[test]
fn a_game_that_would_not_load_again_is_not_saved() {
    struct Inert;
    impl GameObject for Inert {
        type State = ();
    }
    static TWO_WORDS: Kind = Kind::new("Tall Nut", "TN", &Plant(Inert));
    let (mut controller, storage) = start(RuleSet::new(Rules::standard().with_plant(&TWO_WORDS)));
    controller.play(Move::Plant(&TWO_WORDS, Position::new(0, 0))).reply.unwrap();
    assert!(refusal(&mut controller, "save it").ends_with("\"add Tall Nut 0 0\", is not a move"));
    assert_eq!(storage.get("it"), None);
}

#[test]
fn a_save_loads_under_its_own_revision() {
    let (_, storage, _) = saved();
    let second = RuleSet::new(Rules::standard().named("standard", 2).with_sky_sun_period(1));
    let mut controller = Controller::new(second, Level::Easy, 1)
        .with_rule_sets([RuleSet::standard()])
        .with_storage(storage);
    for (lines, revision) in [(";save new;load My Game.json", 1), ("load new", 2)] {
        run(&mut controller, lines);
        assert_eq!(controller.game().rules().revision(), revision);
    }
}

#[test]
fn loading_an_earlier_point_of_the_game_in_play_is_an_undo() {
    use pvz_commands::Assistance;
    for (lines, assistance) in [
        ("none; save it; none; load it", Some(Assistance::Undo)),
        ("none; save it; none; load it; load it", Some(Assistance::Undo)),
        ("save it; cp p 0 0; load it", Some(Assistance::Cheat)),
        ("none; save it; catch auto; load it", None),
        ("none; save it; new 7; none; none; load it", None),
        ("none; none; save it; reset; none; load it", None),
        ("add s 0 0; save it; reset; none; none; load it", None),
    ] {
        let mut controller = crate::standard();
        run(&mut controller, lines);
        assert_eq!(controller.session().assistance(), assistance, "{lines}");
    }
}

#[test]
fn a_person_is_asked_before_a_load_costs_the_record() {
    let mut controller = crate::standard();
    controller.ask_before_help();
    let asked = run(&mut controller, "save it; none; load it").reply.unwrap().lines().concat();
    assert!(asked.starts_with("That game has gone further since. With an undo"), "{asked}");
    assert_eq!((controller.game().cycle(), controller.session().assistance()), (1, None));
    run(&mut controller, "load it");
    assert_eq!(controller.game().cycle(), 0);
}
