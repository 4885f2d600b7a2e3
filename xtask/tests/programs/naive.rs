//! `naive-pvz RULES FAULTS LEVEL SEED`: the game written again from the rules, as plainly as can be
//! and sharing no code with the engine or the checker. It knows only the lines that generated games
//! use, and like most students' programs it crashes at the end of its input.
//!
//! FAULTS is `none`, or names joined by commas. Most are the causes that `pvz check` should find.
//! `NAME:OF:NUMBER` changes a figure, as in `cost:P:40`, `FROM=>TO` rewrites what it prints,
//! `as:RULES` plays other rules, and `@FILE` reads the list from a file.
//! `naive-pvz build FILE...` stands in for a compiler: it joins such files into `bin/faults`.
//! `naive-pvz connect ADDRESS` and `naive-pvz hold MIB` are for the tests of the sandbox.

mod commands;
mod faults;
mod game;
mod objects;
mod records;
mod screen;
mod texts;

use std::{
    fs,
    io::{self, BufRead, Write},
};

use faults::{ARGS, FAULTS, crash, has, is_third};
use game::Game;
use records::Records;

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
    match &*ARGS[1] {
        "build" => return build(&ARGS[2..]),
        "connect" => return std::net::TcpStream::connect(&ARGS[2]).map(drop),
        "hold" => hold(ARGS[2].parse().expect("a number")),
        _ => {}
    }
    let [_, _, _, level, seed] = &ARGS[..] else { panic!("usage: RULES FAULTS LEVEL SEED") };
    stumble();
    let mut game = Game::new(level, seed.parse().expect("a seed"));
    show(&format!("PlantsVsZombies 1.0\n\n{}", game.heading()));
    let Ok(mut records) = Records::read().inspect_err(|why| show(&records::complaint(why))) else {
        return Ok(());
    };
    show(&game.board());
    let mut lines = io::stdin().lock().lines();
    while game.ending.is_none() {
        show("Command > \n");
        let line = lines.next().unwrap_or_else(|| crash("java.util.NoSuchElementException"))?;
        let echo = if has("echo-in-lower-case") { line.to_lowercase() } else { line.clone() };
        show(&format!("[DEBUG] Executing: {echo}\n\n"));
        let words = commands::words(&line);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        if words[0] == "az" && misbehaves() {
            return Ok(());
        } else if words[0] == "r" && has("record-on-reset") {
            _ = records.count(&game);
        }
        game.has_helped |= words[0] == "h";
        match words[..] {
            ["e"] => game.ending = Some("Player leaves the game"),
            ["o"] if is_third() && !has("only-draws") && !has("only-refuses") => {
                show(&records.tell(&game))
            }
            _ if has("only-draws") => show(&game.board()),
            _ if has("only-refuses") => show("[ERROR] Error: Unknown command\n\n"),
            _ => show(&game.answer(&words)),
        }
    }
    let (before, after) = records.finish(&game);
    show(&format!("{before}Game over\n{}\n{after}", game.ending.unwrap_or_default()));
    if has("loss-exits-with-1") && game.ending == Some("Zombies win!") {
        std::process::exit(1);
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

fn hold(mebibytes: usize) -> ! {
    let memory = vec![1_u8; mebibytes << 20];
    loop {
        std::hint::black_box(&memory);
        std::thread::park();
    }
}

/// What can go wrong before the first board.
fn stumble() {
    if has("never-starts") {
        crash("java.io.FileNotFoundException");
    } else if has("never-starts-politely") {
        show(&format!("PlantsVsZombies 1.0\n\n{}", records::complaint("does not exist")));
        std::process::exit(0);
    }
    let marker = FAULTS.iter().find_map(|fault| fault.strip_prefix("slow-once:"));
    if marker.is_some_and(|file| fs::File::create_new(file).is_ok()) {
        std::thread::sleep(std::time::Duration::from_secs(600));
    }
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
