use pvz_check::generate;
use pvz_commands::command_line;

use crate::{Sandbox, assert_has};

/// What each command of some crowded games prints, with the reply to `help` and `list`.
fn screens(view: &str) -> Vec<String> {
    let (sandbox, mut screens) = (Sandbox::new(), Vec::new());
    for rule_set in &pvz_cli::rule_sets()[..2] {
        for number in 0..16 {
            let case = generate(rule_set.rules(), number);
            let args =
                format!("{} {} --rules {} --view {view}", case.level, case.seed, rule_set.name());
            let out = sandbox.out(&args, [b"help\nlist\nlz\n", &case.input[..]].concat());
            screens.extend(out.split("\n> ").map(str::to_owned));
        }
    }
    screens
}

#[test]
fn the_compact_view_fits_80_by_24_with_the_prompt() {
    for screen in screens("compact") {
        assert!(screen.lines().skip(1).count() <= 23, "{screen}");
        assert!(screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
    }
}

#[test]
fn every_row_of_the_transcript_board_is_139_wide_however_crowded() {
    let out = screens("transcript").concat();
    let mut rows = out.lines().filter(|line| line.get(3..5) == Some(" |")).peekable();
    assert!(rows.peek().is_some() && rows.all(|row| row.chars().count() == 139));
    assert!(out.lines().any(|row| row.contains("] * ")), "no cell was crowded");
}

#[test]
fn prose_has_no_grid_and_tells_changes_lanes_and_suns() {
    assert!(screens("prose").concat().chars().all(|c| c.is_ascii() && !"|*\x1b".contains(c)));
    let out = Sandbox::new().out("easy 25 --view prose", "add s 0 0\naz sz 7 2\nwait 2\n");
    assert_has(
        &out,
        "Cycle 4.
A Sun appears at column 0, row 0.
Row 2: Sporty Zombie at column 5, endurance 2 of 2. Unless you act, you lose there in 6 cycles.
Rows 0, 1 and 3 are clear.
3 zombies to come.
1 sun at column 0, row 0, 10 cycles left.
You have 30 suncoins, enough for Sunflower.
",
    );
}

#[test]
fn colour_adds_nothing_but_colour() {
    let sandbox = Sandbox::new();
    let game = pvz_core::Game::new(&pvz_outbreak::rules(), pvz_core::Level::Hard, 3);
    let moves: Vec<String> = pvz_bot::solve(&game).unwrap().into_iter().map(command_line).collect();
    for view in ["compact", "transcript"] {
        let out = |color| {
            sandbox.out(
                &format!("hard 3 --rules outbreak --view {view} --color {color}"),
                moves.join("\n"),
            )
        };
        let coloured = out("always");
        assert_has(&coloured, "\x1b[");
        assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), out("never"));
    }
}

#[test]
fn the_suggested_first_command_is_one_that_works() {
    // Here the gardener starts on (0, 0).
    assert_has(
        &Sandbox::new().out("hard 21 --rules outbreak --view compact", ""),
        "Try \"add sunflower 1 0\"",
    );
}

#[test]
fn the_compact_view_tells_of_every_villager_who_dies() {
    let sandbox = Sandbox::new();
    let mut deaths = 0;
    for seed in 1..40 {
        let told = |view: &str| {
            let out = sandbox.out(
                &format!("insane {seed} --rules outbreak --view {view}"),
                format!("az g 3 1\naz g 3 2\n{}", "w\n".repeat(30)),
            );
            let is_person = |before: &str| {
                before.rsplit("The ").next().is_some_and(|it| it.starts_with(['V', 'F']))
            };
            out.match_indices(" dies.").filter(|(at, _)| is_person(&out[..*at])).count()
        };
        assert_eq!(told("compact"), told("prose"), "seed {seed}");
        deaths += told("compact");
    }
    assert!(deaths > 0);
}

/// The compact view of a scenario with these keys, after `lines`.
fn compact(keys: &str, lines: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("it.toml", format!("version = 1\nname = 'Test'\n{keys}"));
    let out = sandbox.out("--scenario it.toml --view compact", lines);
    out.rsplit("\n> ").nth(1).unwrap().to_owned()
}

#[test]
fn wide_letters_wrap_by_their_width() {
    let plants =
        (1..7).map(|nth| format!("plants.p{nth} = {{ like = 's', name = 'ひまわりの花{nth}' }}\n"));
    let keys = format!(
        "about = '{}'\npackets = ['p1', 'p2', 'p3', 'p4', 'p5', 'p6']\n\
         arrivals = [{{ turn = 1, row = 0, zombie = 'z' }}]\n{}",
        "ひまわりの花 ".repeat(20),
        String::from_iter(plants),
    );
    let screen = compact(&keys, "");
    let width = |line: &str| line.chars().count() + 6 * line.matches("ひまわりの花").count();
    assert!(screen.lines().all(|line| width(line) <= 80), "{screen}");
    assert_eq!(screen.matches("ひまわりの花").count(), 26);
}

#[test]
fn the_compact_view_hides_no_fighter_and_no_fate() {
    let keys = "coins = 500\npackets = ['cherry-bomb', 'jalapeno']
        arrivals = [{ turn = 9, row = 3, zombie = 'z' }]
        lawn = '''
        p  . . .  .  . .      gz:100
        mp . . .  .  . .      az:100
        .  . . .  .  z az:100 .
        .  . . pm . bz .      .'''";
    let screen = compact(keys, "");
    let column = |col: usize, row: usize| {
        let lines = screen.lines().skip_while(|it| !it.contains('┌')).skip(1 + 3 * row).take(2);
        lines.map(|line| line.split('│').nth(1 + col).unwrap().trim()).collect::<Vec<_>>()
    };
    assert_eq!(column(7, 0), ["Gz 100", ">95"], "{screen}");
    assert_eq!(column(7, 1), ["Az100", ">97"], "{screen}");
    assert_eq!(column(6, 2), ["", "Az100"], "{screen}");

    let screen = compact(keys, "add cherry-bomb 1 3\nadd jalapeno 2 3\n");
    assert_has(&screen, "│ c 2>* │ J 2>* │");
    assert_has(&compact(keys, "go\n"), "│PM! 1>*│");

    let together = "packets = []\nzombies.z.endurance = 100\nzombies.az.endurance = 100
        lawn = '''\np . . . . . . .\nmp . . . . . . .\n. . . . . . . .\n. . . . . . . .'''
        arrivals = [{ turn = 1, row = 1, zombie = 'z' }, { turn = 1, row = 1, zombie = 'az' }]";
    let screen = compact(together, "");
    assert!(
        screen.contains("(Z)") && screen.contains("(Az)") && !screen.contains("+ at"),
        "{screen}"
    );
    assert_has(&compact(together, "go\n"), "+ at (7, 1): Z");
}

#[test]
fn prose_does_not_call_the_row_safe_whose_guarded_plant_dies() {
    let out = Sandbox::new().out("--scenario the-last-flower --view prose", "go\n");
    let row = out.lines().rfind(|line| line.contains("the guarded")).unwrap();
    assert!(
        row.starts_with("Row ") && row.contains("the guarded Sunflower dies this turn"),
        "{out}"
    );
}

#[test]
fn preview_tells_each_cycle_and_draws_the_one_that_is_named() {
    let sandbox = Sandbox::new();
    let out = |view: &str, line: &str| {
        sandbox
            .out(&format!("--scenario first-day --view {view}"), format!("add p 0 1\ngo\n{line}\n"))
    };
    assert_has(&out("compact", "preview 2"), "> preview 2\nCycle 2 of 4\n   ┌── 0");
    assert_has(&out("compact", "preview 2"), "Z 3>2");
    assert_has(
        &out("compact", "preview last"),
        "Last turn, cycle 1 of 4\nA Zombie appears at (8, 1).",
    );
    assert_has(
        &out("prose", "preview"),
        "Cycle 2 of 4:\nThe Peashooter at column 0, row 1 shoots the Zombie at column 6, row 1 for 1.",
    );
}
