//! `naive-pvz RULES FAULTS LEVEL SEED`: the game written again from the rules, as plainly as can be
//! and sharing no code with the engine or the checker. It knows only the lines that generated games
//! use, and like most students' programs it crashes at the end of its input.
//!
//! FAULTS is `none`, or names joined by commas. Most are the causes that `pvz check` should find.
//! `FROM=>TO` rewrites what it prints, and `@FILE` reads the list from a file.
//! `naive-pvz build FILE...` stands in for a compiler: it joins such files into `bin/faults`.

mod commands;
mod game;
mod screen;

use std::{
    env, fs,
    io::{self, BufRead, Write},
    sync::LazyLock,
};

use game::Game;

static ARGS: LazyLock<Vec<String>> = LazyLock::new(|| env::args().collect());

static FAULTS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let read = |file| fs::read_to_string(file).expect("a file of faults");
    ARGS[2].strip_prefix('@').map_or(ARGS[2].clone(), read).split(',').map(str::to_owned).collect()
});

fn has(fault: &str) -> bool {
    FAULTS.iter().any(|it| it == fault)
}

fn show(text: &str) {
    let rewrites = FAULTS.iter().filter_map(|fault| fault.split_once("=>"));
    let mut text = rewrites.fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    if has("trim") {
        text = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    }
    if has("crlf") {
        text = text.replace('\n', "\r\n");
    }
    io::stdout().write_all(text.as_bytes()).expect("a reader");
}

fn main() -> io::Result<()> {
    if ARGS[1] == "build" {
        return build(&ARGS[2..]);
    }
    let [_, rules, _, level, seed] = &ARGS[..] else { panic!("usage: RULES FAULTS LEVEL SEED") };
    let records =
        if rules == "course-3" { fs::read_to_string("record.txt")? } else { String::new() };
    let (own, others): (Vec<_>, Vec<_>) = records.lines().partition(|it| it.starts_with(level));
    let record = own.first().and_then(|line| line.split_once(':')?.1.parse().ok()).unwrap_or(0);
    let mut game = Game::new(rules, level, seed.parse().expect("a seed"));

    show(&format!(
        "PlantsVsZombies 1.0\n\nLevel: {level}\nRandom generator initialized with seed: {seed}\n"
    ));
    show(&game.board());
    let mut lines = io::stdin().lock().lines();
    while game.ending.is_none() {
        show("Command > \n");
        let line = lines.next().unwrap_or_else(|| crash("java.util.NoSuchElementException"))?;
        show(&format!("[DEBUG] Executing: {line}\n\n"));
        if line.starts_with("az") && misbehaves() {
            return Ok(());
        }
        match line.as_str() {
            "exit" => game.ending = Some("Player leaves the game"),
            "o" => show(&format!("{level} record is {record}\n")),
            _ => show(&game.answer(&line.split_whitespace().collect::<Vec<_>>())),
        }
    }
    show(&format!("Game over\n{}\n", game.ending.unwrap_or_default()));
    if rules == "course-3" && game.ending == Some("Player wins!") {
        if game.score <= record - i32::from(has("tie-is-record")) {
            show(&format!("Record: {record}\n"));
            return Ok(());
        }
        show(&format!("New record!: {}\n", game.score));
        let kept = if has("record-file") { String::new() } else { others.join("\n") };
        fs::write("record.txt", format!("{level}:{}\n{kept}", game.score))?;
    }
    Ok(())
}

fn build(sources: &[String]) -> io::Result<()> {
    let texts = sources.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
    if let Some(index) = texts.iter().position(|text| text == "syntax error") {
        crash(&format!("{}:1: error: ';' expected", sources[index]));
    }
    while texts.iter().any(|text| text == "endless") {
        std::thread::park();
    }
    fs::create_dir("bin")?;
    fs::write("bin/faults", texts.join(","))
}

fn crash(exception: &str) -> ! {
    eprintln!("Exception in thread \"main\" {exception}");
    std::process::exit(1)
}

/// Says whether to stop, if it returns at all.
fn misbehaves() -> bool {
    if has("crash") {
        crash("java.lang.NullPointerException: no such zombie");
    }
    if let Some(file) = FAULTS.iter().find_map(|fault| fault.strip_prefix("pid:")) {
        fs::write(file, std::process::id().to_string()).expect("a file for the id");
    }
    while has("hang") {
        std::thread::park();
    }
    while has("flood") {
        show(&"braaains\n".repeat(100_000));
    }
    has("stops-early")
}
