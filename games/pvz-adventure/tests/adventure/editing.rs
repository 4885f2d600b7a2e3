use pvz_adventure::{ScenarioFile, Tile};
use pvz_core::{JavaRandom, Kind, Position};

use crate::read;

const COMMENTED: &str = r#"# 1 heading
version = 1
name = 'Mine' # 2
# 3 purse
coins = 100 # 4
packets = [
  # 5
  "Gatling Pea", # 6
  'S' # 7
] # 8
# 9 lawn
lawn = """
. . . . . . . .
. . . . . . . z:2
. . . . . . . .
. . . . . . . .
""" # 10
arrivals = [ # 11
  { turn = 1, row = 0, zombie = "Z" }, # 12
  # 13
  { turn = 2, row = 0, zombie = "zombie", count = 2 }, # 14
]

# 15
[plants.Gatling] # 16
like = "repeater"
name = "Gatling Pea"
cost = 150 # 17
# 18
"#;

const IN_TABLES: &str = r#"version = 1 # 1
name = "Mine"
packets = []
plants = { gatling = { like = "repeater" } }
zombies.z.step = 3 # 2

# 3
[[arrivals]] # 4
turn = 1 # 5
row = 0
zombie = "z"
# 6
count = 2
"#;

#[track_caller]
fn edited(text: &str, change: impl FnOnce(&mut ScenarioFile)) -> String {
    let mut file: ScenarioFile = text.parse().unwrap();
    change(&mut file);
    file.to_string()
}

fn words(kinds: impl IntoIterator<Item = &'static Kind>) -> Vec<&'static str> {
    kinds.into_iter().map(Kind::word).collect()
}

#[test]
fn a_file_shows_what_the_reader_reads_however_a_kind_is_named() {
    let file: ScenarioFile = COMMENTED.parse().unwrap();
    assert_eq!(file.to_string(), COMMENTED);
    assert_eq!(words(file.packets()), ["gatling", "sunflower"]);
    assert_eq!(file.tile(Position::new(7, 1)), Tile::Filled(file.kind("zombie").unwrap(), 2));
    assert_eq!(words(file.arrivals().iter().map(|it| it.kind)), ["zombie", "zombie"]);
    assert_eq!(file.get(file.kind("gatling"), "cost").as_deref(), Some("150"));
}

#[test]
fn a_change_touches_only_its_own_line() {
    let zombie = pvz_adventure::zombies().next().unwrap();
    let sent = edited(COMMENTED, |file| file.add_arrival(1, 3, zombie));
    let line = "# 12\n  { turn = 1, row = 3, zombie = \"zombie\" },\n";
    assert_eq!(sent, COMMENTED.replace("# 12\n", line));
    assert_eq!(edited(&sent, |file| file.remove_arrival(1, 3)), COMMENTED);
    let more = edited(COMMENTED, |file| file.add_arrival(1, 0, zombie));
    assert_eq!(more, COMMENTED.replace("\"Z\" }", "\"Z\", count = 2 }"));
    assert_eq!(edited(&more, |file| file.remove_arrival(1, 0)), COMMENTED);
    let richer = edited(COMMENTED, |file| file.set(None, "coins", " 0200"));
    assert_eq!(richer, COMMENTED.replace("= 100", "= 200"));
    let rated = edited(COMMENTED, |file| file.set(None, "par", "3"));
    assert_eq!(rated, COMMENTED.replace("packets", "par = 3\npackets"));
}

#[test]
fn a_mistake_costs_only_the_part_that_has_it() {
    let faults = "[plants.nut]\nlike = 'wn'\ncost = -1\n[plants.odd]\nlike = 'zzz'\n[zombies.half]";
    let text = format!("novelty = 1\n{}{faults}", COMMENTED.replace("z:2", "?"));
    let mut file: ScenarioFile = text.parse().unwrap();
    assert!(words(file.plants()).ends_with(&["gatling", "nut"]));
    assert_eq!(file.tile(Position::new(7, 1)), Tile::Unreadable);
    file.set_tile(Position::new(7, 0), file.kind("nut"));
    assert_eq!(file.to_string().trim_end(), text.replacen(".\n", "nut\n", 1));
}

#[test]
fn what_does_not_suit_a_field_is_named_by_the_reader() {
    let text = edited(COMMENTED, |file| file.set(None, "coins", "1.5"));
    assert!(read(&text).unwrap_err().ends_with("whole number from 0 to 1000000, not \"1.5\""));
}

#[test]
fn random_changes_keep_every_comment_and_read_back_as_they_were_made() {
    let mut random = JavaRandom::new(18);
    let mut draw = |bound: usize| random.next_int(bound as u32) as usize;
    for start in [COMMENTED, IN_TABLES].repeat(30) {
        let mut file: ScenarioFile = start.parse().unwrap();
        for _ in 0..30 {
            let (plant, zombie) = (file.plants().last().unwrap(), file.zombies().nth(draw(2)));
            let (turn, row) = (1 + draw(2) as u32, draw(2) as i8);
            let sent = |file: &ScenarioFile| file.arrivals().iter().map(|it| it.count).sum::<u32>();
            let before = sent(&file);
            match draw(8) {
                0 => file.set_tile(Position::new(7, row), zombie.filter(|_| draw(2) == 0)),
                1 => file.toggle_packet([plant, file.kind("s").unwrap()][draw(2)]),
                2 => file.set(None, ["coins", "par"][draw(2)], ["", "7"][draw(2)]),
                3 => file.set([Some(plant), zombie][draw(2)], "damage", ["", "7"][draw(2)]),
                4 | 5 => file.remove_arrival(turn, row),
                _ => {
                    file.add_arrival(turn, row, zombie.unwrap());
                    assert_eq!(sent(&file), before + 1);
                }
            }
            let text = file.to_string();
            let again: ScenarioFile = text.parse().unwrap_or_else(|it| panic!("{it}\n{text}"));
            assert_eq!((again.packets(), again.arrivals()), (file.packets(), file.arrivals()));
            assert_eq!(text.matches("# ").count(), start.matches("# ").count(), "{text}");
            assert!(read(&text).err().is_none_or(|it| it.contains("no zombie")), "{text}");
        }
    }
}

#[test]
fn a_new_kind_gets_a_free_key_from_any_name_or_is_refused_with_the_cause() {
    for start in [COMMENTED, IN_TABLES] {
        let mut file: ScenarioFile = start.parse().unwrap();
        let like = file.kind("gatling").unwrap();
        for (name, key) in
            [(" Tom's  Pea ", "tom-s-pea"), ("ひまわり", "new"), ("花", "new-2"), ("P!", "p-2")]
        {
            let kind = file.add_kind(like, name).unwrap();
            assert_eq!((kind.word(), kind.original().name()), (key, "Repeater"));
        }
        let text = file.to_string();
        assert!(read(&text).is_ok(), "{text}");
        for (name, cause) in [("garlic", "already"), ("", "1 to 40"), (&"x".repeat(41), "1 to 40")]
        {
            assert!(file.add_kind(like, name).unwrap_err().detail().contains(cause), "{name}");
        }
        assert_eq!(file.to_string(), text);
    }
}

#[test]
fn an_upgraded_file_takes_ground_goals_perks_and_risers() {
    let mut file: ScenarioFile =
        "version = 1 # old\nname = 'It'\npackets = []\narrivals = []\n".parse().unwrap();
    assert!(
        file.is_outdated() && file.kind("hurler").is_none() && file.roster().perks().count() == 0
    );
    file.upgrade();
    let (grave, tile) = (file.roster().ground().next().unwrap(), Position::new(5, 1));
    let (perk, guarded) = (file.roster().perks().next().unwrap(), Position::new(0, 0));
    file.set_ground(tile, Some(grave));
    file.add_rising(2, tile, file.kind("z").unwrap());
    file.add_arrival(2, 1, file.kind("z").unwrap());
    file.toggle_perk(perk);
    file.set_tile(guarded, file.kind("s"));
    file.set_guard(Some(guarded));
    file.set(None, "hold", "4");

    let file: ScenarioFile = file.to_string().parse().unwrap();
    assert!(matches!(file.ground(tile), Tile::Filled(kind, _) if kind == grave));
    assert_eq!((file.guard(), file.perks()), (Some(guarded), vec![perk]));
    assert_eq!(file.arrivals().iter().map(|it| it.col).collect::<Vec<_>>(), [Some(5), None]);
    assert!(file.to_string().starts_with("version = 2 # old\n"));
    assert_eq!(crate::read(&file.to_string()).err(), None);
}
