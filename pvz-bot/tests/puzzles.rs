//! Hints in steps, and the tries at a daily puzzle.

use std::cell::Cell;

use pvz_bot::{Coach, Hint};
use pvz_commands::{Assistance, Controller, Date, MemoryStorage, Reply, RuleSet, Time};
use pvz_core::{GameStatus, Level, Outcome};

thread_local! {
    static TODAY: Cell<i64> = const { Cell::new(0) };
}

fn day(number: i64) -> Date {
    Date::at((20_815 + number) * 86_400)
}

fn host() -> RuleSet {
    pvz_adventure::rule_set().with_command(Hint).with_command(Coach)
}

fn daily(number: i64, storage: &MemoryStorage) -> Controller {
    TODAY.set(number);
    puzzle_of(number, storage)
}

fn puzzle_of(number: i64, storage: &MemoryStorage) -> Controller {
    let (date, puzzle) = (day(number), host().daily_puzzle(day(number)).unwrap());
    Controller::new(puzzle, Level::Easy, date.seed())
        .with_storage(storage.clone())
        .with_clock(|| Time((20_815 + TODAY.get()) as u64 * 86_400_000))
}

fn win(controller: &mut Controller) {
    for chosen in Hint::suggest_after(controller.session(), &[]).plan {
        controller.play(chosen).reply.unwrap();
    }
    assert_eq!(controller.game().outcome(), Some(Outcome::PlayerWins));
}

fn lose(controller: &mut Controller) {
    while controller.run("none").reply.is_ok() {}
}

fn result(controller: &Controller) -> String {
    controller.session().puzzle_result().map_or(String::new(), |it| it.to_string())
}

fn said(controller: &mut Controller, line: &str) -> String {
    controller.run(line).reply.unwrap().lines().join(" ")
}

#[test]
fn a_hint_gives_a_plant_then_its_row_then_the_move_and_so_wins() {
    for id in ["ladder-1", "ladder-50", "ladder-100"] {
        let mut controller = Controller::new(host().built_in(id).unwrap(), Level::Easy, 0);
        let (answer, mut told) =
            (controller.session().puzzle().unwrap().answer.clone(), Vec::new());
        while let Ok(reply) = controller.run("hint").reply {
            match reply {
                Reply::Hint(chosen, _) => _ = controller.play(chosen).reply.unwrap(),
                words => told.extend(words.lines()),
            }
        }
        assert_eq!(controller.game().outcome(), Some(Outcome::PlayerWins), "{id}");
        assert_eq!(
            (told.len(), controller.session().assistance()),
            (2 * answer.len(), Some(Assistance::Hint))
        );
        for (kind, row) in answer {
            let steps = [
                format!("You need {}. Ask again for its row.", kind.indefinite()),
                format!("You need {} in row {row}. Ask again for the move.", kind.indefinite()),
            ];
            assert!(told.chunks(2).any(|it| it == steps), "{told:?}");
        }
    }
}

#[test]
fn a_hint_says_when_a_puzzle_is_spoilt() {
    let mut controller = Controller::new(host().built_in("ladder-1").unwrap(), Level::Easy, 0);
    let answer = controller.session().puzzle().unwrap().answer.clone();
    let row = (0..4).find(|row| answer.iter().all(|(_, own)| own != row)).unwrap();
    controller.run(&format!("add {} 0 {row}", answer[0].0.word())).reply.unwrap();
    assert_eq!(said(&mut controller, "hint"), "No line wins from here. Try again, or undo.");
}

#[test]
fn a_try_begins_when_a_turn_ends_and_they_are_counted_up_to_the_first_win() {
    let storage = MemoryStorage::default();
    let mut controller = daily(0, &storage);
    let planting = controller.game().legal_moves()[1];
    controller.play(planting).reply.unwrap();
    controller.run("reset").reply.unwrap();
    assert_eq!((result(&controller), storage.get(MemoryStorage::JOURNAL)), (String::new(), None));
    lose(&mut controller);
    assert_eq!(result(&controller), "unsolved after 1 try");
    controller.run("reset").reply.unwrap();
    controller.run("none").reply.unwrap();

    let mut later = daily(0, &storage);
    win(&mut later);
    assert_eq!(result(&later), "solved in 3 tries");
    later.run("reset").reply.unwrap();
    later.run("hint").reply.unwrap();
    lose(&mut later);
    assert_eq!(result(&later), "solved in 3 tries");
}

#[test]
fn help_in_one_try_marks_the_day() {
    for help in ["hint", "review"] {
        let mut controller = daily(0, &MemoryStorage::default());
        if help == "review" {
            lose(&mut controller);
        }
        controller.ask_before_help();
        assert!(
            said(&mut controller, help).contains("today's result is marked as assisted. Ask again")
        );
        assert_eq!(controller.session().assistance(), None);
        controller.run(help).reply.unwrap();
        controller.run("reset").reply.unwrap();
        win(&mut controller);
        assert_eq!(result(&controller), "solved in 2 tries, with a hint");
    }
}

#[test]
fn the_streak_counts_the_days_that_were_solved_in_time() {
    let storage = MemoryStorage::default();
    let streak = |today: i64| {
        let results = daily(today, &storage).session().profile().daily;
        assert_eq!(results.streak(day(today)), 0, "that is the streak of runs");
        results.puzzle_streak(day(today))
    };
    win(&mut daily(0, &storage));
    let mut over_midnight = daily(1, &storage);
    lose(&mut over_midnight);
    TODAY.set(2);
    assert_eq!(streak(2), 0);
    over_midnight.run("reset").reply.unwrap();
    win(&mut over_midnight);
    assert_eq!(streak(2), 2);

    // It belongs to the day on which it was opened, even if nothing was tried then.
    let mut left_open = daily(2, &storage);
    TODAY.set(3);
    win(&mut left_open);
    assert_eq!(streak(3), 3);

    // One that was tried can be begun again on the next day, and no later.
    lose(&mut daily(3, &storage));
    for (today, open) in [(5, vec![day(5)]), (4, vec![day(4), day(3)])] {
        TODAY.set(today);
        let mut late = puzzle_of(3, &storage);
        assert_eq!(late.session().profile().daily.open_puzzles(day(today)), open);
        win(&mut late);
        assert_eq!(result(&late), if today == 4 { "solved in 2 tries" } else { "" });
    }
    TODAY.set(5);
    win(&mut puzzle_of(4, &storage));
    assert_eq!(streak(5), 0);
}

#[test]
fn a_friends_position_is_no_solve() {
    let (storage, mut friends) = (MemoryStorage::default(), daily(0, &MemoryStorage::default()));
    storage.set("link", friends.session().save_text().unwrap());
    win(&mut friends);
    let mut mine = daily(0, &storage);
    mine.load_from_link("link").reply.unwrap();
    win(&mut mine);
    assert_eq!((result(&friends), storage.get("daily.json")), ("solved in 1 try".to_owned(), None));
}
