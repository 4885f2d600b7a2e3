use pvz_adventure::Roster;

use crate::{Battle, battle_2};

fn with(perk: &str, lawn: &str) -> Battle {
    battle_2(lawn, &format!("perks = ['{perk}']"))
}

/// A perk, a lawn, the moves, and the lawn that they leave.
const ON_THE_LAWN: &[(&str, &str, &str, &str)] = &[
    ("reload", "PM . . Bz", "go; go; go", "PM"),
    ("thorns", "WN Bz", "go", "WN:8 Bz:4"),
    ("pierce", "P TW . . . Gz . Gz", "go", "P TW . . . Gz:17 . Gz:17"),
    ("brittle", "SP . . . . . Gz", "add j 1 0; go", "SP . . . . . Gz:1"),
    ("compost", "S Bz", "go", "SW Bz"),
    ("chain", ". . . . Z/. . . . Bz", "add j 0 0; go", "/. . . . Bz:3"),
    ("cold-shoulder", "WN Bz", "go", "WN:10 Bz"),
    ("winter-melon", "MP . . . . . . Z:30", "go; go", "MP . . . . Z:21"),
    ("short-fuse", ". . . . . . . Bz", "add j 0 0; go", ". . . . . . . Bz:2"),
    ("spit", "CH Z . . . Bz", "go", "CH . . . . Bz:2"),
    ("point-blank", "P . Gz/P . . . . Gz", "go", "P . Gz:17/P . . . . Gz:21"),
    ("long-shot", "P . . . . . . Gz/P . . . . Gz", "go", "P . . . . . . Gz:17/P . . . . Gz:21"),
    ("runners", "", "add sw 3 0", ". . SW SW"),
    ("sunburst", "S Bz/. Gz", "go", ". Bz:2/. Gz:19"),
    ("regrowth", "WN:3 Bz", "go", "WN:5 Bz"),
    (
        "gale",
        ". . Bz/. . Bz/. . Bz/. . Bz",
        "add gu 0 1; go",
        ". . . . . Bz:7/. . . . . Bz:7/. . . . . Bz:7/. . Bz",
    ),
    ("glare", "S . . . . . . Az", "go", "S . . . . . Az:2"),
    ("tar", "", "add sw 3 0", ". . . SW+~~"),
];

/// A perk, a lawn, the moves, and what the purse gains.
const IN_THE_PURSE: &[(&str, &str, &str, i64)] = &[
    ("transplant", "P", "go; shovel 0 0", 20 + 50),
    ("transplant", "", "add p 0 0; shovel 0 0", -50),
    ("interest", "", "go", 40 + 10),
    ("bounty", "P . . . . . . Sz", "go", 10 + 10),
    ("front-line", ". . . . WN WN SW WN", "go", 20 + 10),
];

#[test]
fn each_perk_does_what_its_line_says() {
    for (perk, lawn, moves, after) in ON_THE_LAWN {
        println!("{perk}");
        with(perk, lawn).play(moves).shows(after);
        let without = pvz_testkit::picture(battle_2(lawn, "").play(moves).0.game());
        assert_ne!(pvz_testkit::picture(with(perk, lawn).play(moves).0.game()), without);
    }
    for (perk, lawn, moves, gain) in IN_THE_PURSE {
        assert_eq!(i64::from(with(perk, lawn).play(moves).coins()) - 1000, *gain, "{perk}");
    }
}

#[test]
fn every_perk_is_tried_above_and_has_a_short_line() {
    for perk in Roster::ALL.perks() {
        let mut tried = ON_THE_LAWN.iter().map(|it| it.0).chain(IN_THE_PURSE.iter().map(|it| it.0));
        assert!(tried.any(|word| word == perk.word()), "{}", perk.word());
        assert!(perk.about().len() <= 84, "{}", perk.word());
    }
}

#[test]
fn a_packet_that_a_perk_has_changed_shows_its_usual_figures_too() {
    let packets = with("reload", "").outlook().packets;
    let changed = packets.iter().filter(|it| it.kind.cost() != it.usual.cost());
    let shown: Vec<_> =
        changed.map(|it| (it.kind.word(), it.usual.cost(), it.kind.cost())).collect();
    assert_eq!(shown, [("potato-mine", 10, 30)]);
}

#[test]
fn the_manual_gives_each_perk_its_own_line() {
    let manual = include_str!("../../../../docs/expedition.md");
    let latest = Vec::from_iter(Roster::THIRD.perks());
    let added = Roster::ALL.perks().filter(|it| latest.iter().all(|own| own.word() != it.word()));
    for perk in added.chain(latest.clone()) {
        assert!(manual.contains(&format!("| `{}` | {} |", perk.word(), perk.about())), "{perk}");
        assert!(perk.about().len() <= 84, "{perk}");
    }
    for (rank, it) in (1..).zip(&pvz_adventure::expedition().rules().ranks().unwrap().handicaps) {
        assert!(manual.contains(&format!("| {rank} | {it} | {} |", it.about())), "{it}");
    }
}
