use pvz_commands::{Controller, MAX_SCENARIO_BYTES, MemoryStorage};
use pvz_core::{Game, GameStatus, JavaRandom, Level, Move};

use crate::{Battle, battle, picture, read};

const PLAIN: &str =
    "version = 1\nname = 'It'\npackets = ['p']\narrivals = [{ turn = 1, row = 0, zombie = 'z' }]\n";

/// An example in the manual, counted from 1.
fn example(number: usize) -> &'static str {
    let page = include_str!("../../../../docs/scenarios.md");
    page.split("```toml").nth(number).unwrap().split_once("```").unwrap().0
}

#[test]
fn the_example_in_the_manual_plays_with_its_own_kinds() {
    let mut battle = Battle::of(read(example(1)).unwrap());
    battle
        .shows("S//. . . . . . . Z:2")
        .play("cp gatling 0 2;az conehead 7 1;go")
        .shows("S/. . . . . . Cz/G");
    let list = battle.0.run("list").reply.unwrap().lines();
    assert_eq!(
        list[3],
        "Gatling Pea (g): cost 150, recharge 1, endurance 3; shoots two peas of 1 in each cycle (but here its damage is 2)."
    );
}

#[test]
fn the_second_example_in_the_manual_has_its_ground_goals_boss_and_perk() {
    let battle = Battle::of(read(example(2)).unwrap());
    let (outlook, notes) = (battle.outlook(), battle.0.game().commentary().notes);
    assert_eq!((notes.len(), outlook.perks.len(), outlook.arrivals[0].col), (3, 1, Some(5)));
}

#[test]
fn every_built_in_scenario_reads_and_is_listed_by_its_own_heading() {
    let host = pvz_adventure::rule_set();
    for listing in host.listings() {
        let scenario = host.built_in(listing.id).unwrap();
        assert_eq!(scenario.listing(), Some(listing));
        assert_eq!(scenario.rules().scenario().unwrap().title, listing.name);
        assert_ne!(listing.par.is_some(), listing.grade.is_some(), "{}", listing.id);
        assert!((1..=80).contains(&listing.about.len()), "{}", listing.id);
    }
}

#[test]
fn a_mistake_names_its_line_its_cause_and_the_nearest_name() {
    let lawn = |row: &str| {
        format!("lawn = \"\"\"\n. . . . . . . .\n\n{row}\n. . . . . . . .\n. . . . . . . .\n\"\"\"")
    };
    for (rest, error) in [
        ("coin = 5", "line 5: unknown key: \"coin\"; did you mean \"coins\"?"),
        ("coins = -1", "line 5: coins must be a whole number from 0 to 1000000, not -1"),
        ("par = 1.5", "line 5: par must be a whole number from 1 to 1000, not 1.5"),
        ("mowers = 'no'", "line 5: mowers must be true or false, not 'no'"),
        ("about = \"\\u001b[2J\"", "line 5: about must not hold control characters"),
        ("\"\\u001b[2J\" = 1", "line 5: unknown key: \"\\u{1b}[2J\" is not version, name"),
        ("name = 'Twice'", "line 5: this is not TOML: duplicate key"),
        (&lawn(". . ."), "line 8: row 1 of the lawn has 3 tiles, and needs 8"),
        (
            &lawn("zombei . . . . . . ."),
            "line 8: unknown kind: \"zombei\"; did you mean \"zombie\"?",
        ),
        (
            &lawn(". z:0 . . . . . ."),
            "line 8: the endurance at (1, 1) must be a whole number from 1 to 60000",
        ),
        ("[plants.gatling]\ncost = 1", "line 5: unknown plant: \"gatling\""),
        ("[plants.pea]\nlike = 'zombie'", "line 6: the Zombie is no plant"),
        (
            "[plants.wall-nut]\ncost = 1\n[plants.pea]\nlike = 'p'\nsymbol = 'wn'",
            "line 9: \"wn\" already stands for the Wall-Nut",
        ),
        (
            "[plants.one]\nlike = 'p'\n[plants.two]\nlike = 'p'\nname = 'ONE'",
            "line 9: \"ONE\" already stands for the One",
        ),
        (
            "[plants.one]\nlike = 'two'\n[plants.two]\nlike = 'one'",
            "line 6: following \"like\" from here goes round in a circle",
        ),
        (
            "[plants.one]\nlike = 'The Two'\n[plants.two]\nname = 'The Two'\nlike = 'repeter'",
            "line 9: unknown plant: \"repeter\"; did you mean \"repeater\"?",
        ),
        ("about = “Hello”", "line 5: use straight quotes"),
        ("about = \"Hello”", "line 5: use straight quotes"),
        ("about = ‘Tom’", "line 5: use straight quotes"),
        ("[plants.pea]\nlike = “p”", "line 6: use straight quotes"),
        ("about = \"“Hello”\" there", "line 5: this is not TOML"),
        ("coins\u{a0}= 5", "line 5: use plain spaces"),
        ("mowers = no", "line 5: mowers must be true or false, not no"),
        ("mowers = False # none", "line 5: mowers must be true or false, not False"),
        ("coins = 1,000", "line 5: coins must be a whole number from 0 to 1000000, not 1,000"),
        ("par =", "line 5: par must be a whole number from 1 to 1000, not nothing"),
        ("about = Two words", "line 5: about must be text in quotes, not Two words"),
        ("[plants.pea]\nlike = repeater", "line 6: text must be in quotes"),
        ("[plants.p]\ncost = 1\ncoins = 5", "line 7: \"coins\" is below a table's heading"),
        (
            &lawn("., ., ., ., ., ., ., ."),
            "line 8: put spaces between the lawn's tiles, not commas",
        ),
        (&lawn("|.|.|.|.|.|.|.|z|"), "line 8: put spaces between the lawn's tiles, not bars"),
        (&lawn(". | . | . | . | . | . | . | ."), "line 8: put spaces between the lawn's tiles"),
        (&lawn(".......z"), "line 8: row 1 of the lawn has 1 tile, and needs 8, with spaces"),
        ("[zombies.z]\nstep = 0", "line 6: step must be a whole number from 1 to 60000, not 0"),
    ] {
        let found = read(&format!("{PLAIN}{rest}")).unwrap_err();
        assert!(found.starts_with(&format!("it.toml, {error}")), "{found}");
    }
    for (old, new, error) in [
        (
            "version = 1",
            "novelty = 1\nversion = 3",
            "line 2: it is for a newer release of pvz; this one reads up to version 2",
        ),
        ("name = 'It'", "", "line 1: a scenario needs \"name\""),
        (
            "packets",
            "[zombies.z]\npackets",
            "line 4: \"packets\" is below a table's heading, so move it above the first one",
        ),
        ("['p']", "[peashooter]", "line 3: text must be in quotes"),
        ("row = 0, ", "", "line 4: an arrival needs \"row\""),
        ("row = 0", "row = 4", "line 4: row must be a whole number from 0 to 3, not 4"),
        (
            "turn = 1",
            "turn = 201",
            "line 4: turn 201 is after the last, which is 200; \"turns\" sets that",
        ),
        (
            "{ turn = 1, row = 0, zombie = 'z' }",
            "",
            "line 4: there is no zombie, among the arrivals or on the lawn",
        ),
    ] {
        assert_eq!(read(&PLAIN.replace(old, new)).unwrap_err(), format!("it.toml, {error}"));
    }
}

#[test]
fn each_limit_is_refused_just_past_it() {
    let arrivals = |count| {
        PLAIN.replace("}]", &format!("}}, {{ turn = 1, row = 1, zombie = 'z', count = {count} }}]"))
    };
    let kinds = |count| {
        (0..count)
            .fold(PLAIN.to_owned(), |text, it| format!("{text}[zombies.kind{it}]\nlike = 'z'\n"))
    };
    let padded = |length: usize| PLAIN.to_owned() + &" ".repeat(length - PLAIN.len());
    for (within, past, error) in [
        (arrivals(4999), arrivals(5000), "at most 5000 arrivals"),
        (kinds(64), kinds(65), "at most 64 new kinds"),
        (padded(MAX_SCENARIO_BYTES), padded(MAX_SCENARIO_BYTES + 1), "over the limit of 256 KiB"),
    ] {
        assert!(read(&within).is_ok() && read(&past).unwrap_err().contains(error), "{error}");
    }
    assert!(read(&format!("a = {}", "[".repeat(100_000))).unwrap_err().contains("not TOML"));
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let digest = |bytes: &[u8]| {
        let scenario = pvz_adventure::rule_set()
            .read_scenario("it", bytes)
            .map_err(|error| error.detail().to_owned())?;
        Ok(Game::new(scenario.rules(), Level::Easy, 0).digest())
    };
    let windows = format!("\u{feff}{}", example(1).replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        [digest(windows.as_bytes()), digest(&utf16)],
        [(); 2].map(|()| Ok(digest(example(1).as_bytes()).unwrap()))
    );
    assert_eq!(
        digest(b"version = 1\nname = 'caf\xe9'"),
        Err("it, line 2: this is not UTF-8 text".to_owned())
    );
}

#[test]
fn a_save_holds_its_scenario_and_two_with_one_name_do_not_mix() {
    let storage = MemoryStorage::default();
    for (name, damage) in [("weak", 1), ("strong", 2)] {
        let mut battle =
            battle("P . . . . . . Bz:20", &format!("[plants.peashooter]\ndamage = {damage}"));
        storage.set(name, battle.play("go").0.session().save_text().unwrap());
    }
    let mut other =
        Battle(Controller::new(pvz_adventure::rule_set(), Level::Easy, 0).with_storage(storage));
    other
        .play("load weak")
        .shows("P . . . . . . Bz:16")
        .play("load strong")
        .shows("P . . . . . . Bz:12");
}

#[test]
fn no_mangled_file_panics_in_the_reading_or_the_playing() {
    let scraps = [
        "0", "60000", "-1", "\"", "'", "[", "]", "{", "\n", "é", "\x1b", "like", "giant", "dancer",
        ":", ".",
    ];
    let (mut random, mut played) = (JavaRandom::new(12), 0);
    for _ in 0..3000 {
        let mut text = example(1).to_owned();
        let mut draw = |bound: usize| random.next_int(bound as u32) as usize;
        let start = draw(text.len() - 8);
        text.replace_range(start..start + draw(8), scraps[draw(scraps.len())]);
        match read(&text) {
            Ok(scenario) => {
                let mut game = Game::new(scenario.rules(), Level::Easy, 0);
                while game.play(Move::Wait, &mut ()).is_ok() {}
                played += usize::from(game.outcome().is_some());
            }
            Err(error) => assert!(!error.contains(char::is_control), "{error:?}"),
        }
    }
    assert!(played > 100, "{played}");
}

#[test]
fn a_mistake_in_what_version_2_adds_names_its_line_and_cause() {
    let grave = picture("ground", ". grave");
    let cases = [
        ("perks = ['thorn']", "line 5: unknown perk: \"thorn\"; did you mean \"thorns\"?"),
        ("perks = ['tar', 'Tar']", "line 5: Tar is among the perks twice"),
        ("perks = 'tar'", "line 5: perks must be a list in [ ], not 'tar'"),
        ("hold = 300", "line 5: turn 300 is after the last, which is 200; \"turns\" sets that"),
        ("guard = { col = 1, row = 0 }", "line 5: the lawn has no plant at (1, 0) to guard"),
        ("guard = [1, 0]", "line 5: guard must be a table, not [1, 0]"),
        ("ground = 'mud'", "line 5: the ground has 1 row, and needs 4"),
        (&picture("ground", "/mudd"), "line 7: unknown ground: \"mudd\"; did you mean \"mud\"?"),
        (
            &picture("ground", "mud, mud"),
            "line 6: put spaces between the ground's tiles, not commas",
        ),
        (
            &(grave + &picture("lawn", ". p")),
            "line 12: the Peashooter at (1, 0) cannot grow on the Gravestone",
        ),
    ];
    let head = "name = 'It'\npackets = []\narrivals = [{ turn = 1, row = 0, zombie = 'z' }]\n";
    let cause = |text: String| read(&text).err().unwrap().replace("it.toml, ", "");
    for (rest, expected) in cases {
        assert_eq!(cause(format!("version = 2\n{head}{rest}")), expected);
    }
    assert_eq!(
        cause(format!("version = 2\n{}", head.replace("row", "col = 3, row"))),
        "line 4: the ground has no gravestone at (3, 0) to rise from"
    );
    assert_eq!(
        cause(format!("version = 1\n{head}hold = 3")),
        "line 5: \"hold\" needs \"version = 2\""
    );
    assert_eq!(
        cause(format!("version = 1\n{}", head.replace("'z'", "'hurler'"))),
        "line 4: \"hurler\" needs \"version = 2\""
    );
}

#[test]
fn a_file_of_version_1_may_give_its_own_kinds_the_names_of_later_ones() {
    let text = "version = 1\nname = 'It'\npackets = ['cactus']\n\
        arrivals = [{ turn = 1, row = 0, zombie = 'z' }]\n[plants.cactus]\nlike = 'p'\ncost = 7";
    assert_eq!(read(text).unwrap().rules().plants().kinds()[0].cost(), 7);
}
