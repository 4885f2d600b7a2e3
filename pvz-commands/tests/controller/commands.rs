use std::collections::HashSet;

use pvz_commands::{Args, Command, CommandError, ErrorKind, Reply, RuleSet, Session, Spec};
use pvz_core::{GameStatus, Level, Move};

use crate::{refusal, run, standard, start};

#[test]
fn names_and_parameters_ignore_case_and_spacing_and_numbers_may_be_padded() {
    let (mut plain, mut odd) = (standard(), standard());
    run(&mut plain, "add sunflower 1 0;cheatPlant wall-nut 2 1;addZombie buckethead 8 3;none");
    run(&mut odd, "  A\tS  +1 00 ;CP Wall-Nut 02 1;Az +01 8 3;   ");
    assert_eq!(plain.game().digest(), odd.game().digest());
}

#[test]
fn refusals_are_checked_in_order_and_say_what_went_wrong() {
    let mut controller = standard();
    run(&mut controller, "add s 0 0");
    for (line, error) in [
        ("hlep", r#"Unknown command: "hlep"; did you mean "help"?"#),
        ("Bye", r#"Unknown command: "Bye"; did you mean "exit"?"#),
        ("xyzzy", r#"Unknown command: "xyzzy"; "help" lists the commands"#),
        ("add x 9", r#"Missing parameters: type it as "add <plant> <col> <row>""#),
        (
            "catch",
            r#"Missing parameters: type it as "catch <col> <row>"; "catch best" picks the tile, and "catch auto" does so in each cycle"#,
        ),
        ("catch best", "No sun: there is nothing to catch"),
        ("undo 0", r#"Invalid command: the moves must be 1 to 1000000, not "0""#),
        ("new calm", r#"Invalid command: the levels are EASY, HARD and INSANE, not "calm""#),
        ("new 1x", r#"Invalid command: a seed is a signed 64-bit number, not "1x""#),
        (
            "reset easy",
            r#"Missing parameters: type it as "reset [<level> <seed>]"; "new [<level>]" draws a seed"#,
        ),
        ("none now", r#"Incorrect parameter number: type it as "none""#),
        ("reset 25 easy", r#"Invalid command: the levels are EASY, HARD and INSANE, not "25""#),
        (
            "r easy 9223372036854775808",
            r#"Invalid command: a seed is a signed 64-bit number, not "9223372036854775808""#,
        ),
        ("add x 8 0", r#"Invalid position: the column must be 0 to 7, not "8""#),
        ("add s 0 -1", r#"Invalid position: the row must be 0 to 3, not "-1""#),
        ("az z 4294967296 0", r#"Invalid position: the column must be 0 to 8, not "4294967296""#),
        ("add sunflwer 0 0", r#"Invalid object: "sunflwer"; did you mean "sunflower"?"#),
        ("az 4 1 1", r#"Invalid object: "4" is not zombie, buckethead, sporty or explosive"#),
        ("add p 0 0", "Invalid position: (0, 0) is taken by a Sunflower"),
        ("add p 1 0", "Not enough suncoins: a Peashooter costs 50 and you have 30"),
        ("c 03 0", "No sun in (3, 0): there is nothing to catch there"),
        ("\x1b[2J", r#"Unknown command: "\u{1b}[2J"; "help" lists the commands"#),
        (&" ".repeat(4097), "Line too long: the limit is 4096 bytes"),
    ] {
        assert_eq!(refusal(&mut controller, line), error);
    }
}

#[test]
fn course_3_quotes_a_bad_position_as_it_was_typed() {
    let (mut controller, _) = start(RuleSet::course_3());
    run(&mut controller, "a s 1 1");
    for (line, headline) in
        [("c A 0", "Invalid position (A, 0)"), ("a s +1 01", "Invalid position (+1, 01)")]
    {
        assert_eq!(controller.run(line).reply.unwrap_err().headline(), headline);
    }
}

#[test]
fn the_course_has_no_extras_and_cheats_can_be_removed() {
    let kind = |rule_set: RuleSet, line| start(rule_set).0.run(line).reply.unwrap_err().kind();
    assert_eq!(kind(RuleSet::course_2(), "record"), ErrorKind::UnknownCommand);
    assert_eq!(kind(RuleSet::course_3(), "undo"), ErrorKind::UnknownCommand);
    assert_eq!(kind(RuleSet::course_2(), "catch auto"), ErrorKind::MissingParameters);
    assert_eq!(kind(RuleSet::course_2(), "help all"), ErrorKind::TooManyParameters);
    assert_eq!(kind(RuleSet::standard().without_cheats(), "cp s 0 0"), ErrorKind::UnknownCommand);
    assert_eq!(kind(RuleSet::standard().without_cheats(), "az z 0 0"), ErrorKind::UnknownCommand);
}

#[test]
fn no_word_names_two_commands() {
    for rule_set in [RuleSet::standard(), RuleSet::course_2(), RuleSet::course_3()] {
        let mut seen = HashSet::new();
        for spec in rule_set.registry().specs() {
            for word in spec.aliases.iter().chain([&spec.name]) {
                assert!(seen.insert(word.to_lowercase()), "{word} is used twice");
            }
        }
    }
}

#[test]
fn help_explains_each_command_with_an_example_that_parses() {
    for spec in RuleSet::standard().registry().specs() {
        let mut controller = standard();
        let lines = run(&mut controller, &format!("help {}", spec.name)).reply.unwrap().lines();
        let example = lines.last().unwrap().strip_prefix("Example: ").unwrap();
        let kind = controller.run(example).reply.err().map(|error| error.kind());
        assert!(
            matches!(kind, None | Some(ErrorKind::NoSun | ErrorKind::Impossible | ErrorKind::File)),
            "{example}"
        );
    }
}

#[test]
fn reset_clears_everything_and_keeps_the_latest_level_and_seed() {
    let mut controller = standard();
    run(&mut controller, "reset HARD -7");
    let fresh = controller.game().digest();
    run(&mut controller, "catch auto;cp s 0 0;;;;reset");
    let (game, session) = (controller.game(), controller.session());
    assert_eq!((game.digest(), game.level(), game.seed()), (fresh, Level::Hard, -7));
    assert_eq!((session.settings().count(), session.assistance()), (0, None));
    assert!(controller.run("undo").reply.is_err());
}

#[test]
fn auto_catch_makes_the_best_catch_of_each_new_cycle_until_it_is_turned_off() {
    let mut controller = standard();
    run(&mut controller, "add s 0 0;;;;;;;catch AUTO");
    assert_eq!(controller.game().coins(), 30);
    run(&mut controller, "");
    assert_eq!(controller.game().coins(), 50, "the stack of two, and not the single sun");
    assert!(refusal(&mut controller, "catch 1 1").starts_with("Sun already caught"));
    run(&mut controller, "catch off;;;");
    assert_eq!(controller.game().coins(), 50);
}

#[test]
fn completion_offers_commands_plants_zombies_and_tiles_with_suns() {
    let mut controller = standard();
    run(&mut controller, "add s 2 1;;;");
    for (line, start, words) in [
        ("ADD", 0, &["add", "addZombie"][..]),
        ("a  p", 3, &["peashooter"]),
        ("az ", 3, &["zombie", "buckethead", "sporty", "explosive"]),
        ("catch ", 6, &["2 1", "best", "auto"]),
        ("catch 2 ", 8, &["1"]),
        ("reset h", 6, &["hard"]),
        ("é\u{a0}", 4, &[]),
    ] {
        assert_eq!(
            controller.complete(line),
            (start, words.iter().map(|it| it.to_string()).collect())
        );
    }
}

/// Counts cycles, and tries to take one of its own.
struct Clock;

impl Command for Clock {
    fn spec(&self) -> Spec {
        Spec::new("clock", "")
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        Ok(Reply::line(session.setting("ticks").unwrap_or("")))
    }

    fn new_cycle_started(&self, session: &mut Session) {
        assert!(session.play(Move::Wait).is_err());
        session.set_setting("ticks", &format!("{}|", session.setting("ticks").unwrap_or("")));
    }
}

#[test]
fn every_command_hears_of_each_cycle_once_and_its_state_is_undone_and_saved() {
    let (mut controller, _) = start(RuleSet::standard().with_command(Clock));
    let mut ticks = |lines: &str| {
        run(&mut controller, &format!("{lines};clock")).reply.unwrap().lines().concat()
    };
    assert_eq!(ticks("add s 0 0;list;wait 3;catch 0 0"), "||||");
    assert_eq!(ticks("undo;undo"), "|||");
    assert_eq!(ticks("redo;save it;reset;load it"), "||||");
}

#[test]
fn a_position_may_be_typed_as_it_is_printed_and_a_comment_takes_no_cycle() {
    let mut plain = standard();
    run(&mut plain, "add s 2 1");
    for line in
        ["add s (2, 1)", "add s 2,1", "add s(2,1)", "add s 2, 1", "add s ( 2 1 )", " # s;add s 2 1"]
    {
        let mut controller = standard();
        run(&mut controller, &format!("{line};look (2, 1)"));
        assert_eq!(controller.game().digest(), plain.game().digest(), "{line}");
        assert!(start(RuleSet::course_3()).0.run(line).reply.is_err(), "{line}");
    }
    assert!(refusal(&mut plain, "add s (3, 1").contains(r#"not "(3""#));
    assert!(refusal(&mut plain, "add s 3,1,2").contains(r#"not "3,1""#));
    assert!(refusal(&mut plain, "wait 1,000").contains(r#"not "1,000""#));
}

#[test]
fn new_takes_a_level_a_seed_both_or_neither_and_keeps_auto_catch() {
    let mut controller = standard().with_seeds(|| 77);
    run(&mut controller, "catch auto");
    for (line, level, seed) in [
        ("new hard", Level::Hard, 77),
        ("new -5", Level::Hard, -5),
        ("new insane 9", Level::Insane, 9),
        ("new", Level::Insane, 77),
    ] {
        assert_eq!(run(&mut controller, line).reply, Ok(Reply::NewGame));
        assert_eq!((controller.game().level(), controller.game().seed()), (level, seed));
        assert!(controller.session().is_catching_automatically());
    }
    let mut unaided = standard();
    let seeds: HashSet<i64> = (0..9)
        .map(|_| run(&mut unaided, "new").reply.map(|_| unaided.game().seed()).unwrap())
        .collect();
    assert_eq!(seeds.len(), 9);
}

#[test]
fn catch_best_takes_the_richest_tile_once() {
    let mut controller = standard();
    run(&mut controller, "add s 0 0;;;;;;;catch BEST");
    assert_eq!(controller.game().coins(), 50);
    assert!(refusal(&mut controller, "catch best").starts_with("Sun already caught"));
}
