use std::{
    fs::{self, File},
    io::{Read, Write},
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use expectrl::session::OsSession;
use pvz_bot::{Bot, Greedy};
use pvz_commands::command_line;
use pvz_core::{Game, GameStatus, Level, Move};

const ROUNDS: usize = 51;
const HISTORY: usize = 1000;
/// Each round ends with it, since a new prompt has to judge the history afresh.
const CANCEL: &str = "\x03";
/// How the line editor ends each drawing of the line.
const DRAWN: &[u8] = b"\x1b[?2026l";
/// How it starts to read a line.
const READING: &[u8] = b"\x1b[?2004h";

/// A battle, and the moves that bring it to a position.
struct Crowd {
    id: &'static str,
    moves: Vec<Move>,
    game: Game,
}

pub fn measure() {
    let (crowd, home) = (most_crowded(), tempfile::tempdir().expect("a folder"));
    println!("{}, with {} objects and {HISTORY} lines", crowd.id, crowd.game.objects().count());
    let mut prompt = start(&crowd, home.path());
    let planting = command_line(planting(&crowd.game).expect("it has one"));
    for line in [&format!("{planting}; go"), "add tulip 9 9", "xyzzy", "help sunflower"] {
        let keys = line.chars().map(String::from).chain([CANCEL.to_owned()]);
        report(line, &mut prompt, &Vec::from_iter(keys));
    }
    let keys = |keys: &[&str]| Vec::from_iter(keys.iter().map(|key| (*key).to_owned()));
    report("Up and Down", &mut prompt, &keys(&["\x1b[A", "\x1b[A", "\x1b[B", CANCEL]));
    report("Tab", &mut prompt, &keys(&["l", "o", "o", "\t", CANCEL]));
    report("Enter, until the next prompt", &mut prompt, &keys(&["#", "\r"]));
}

/// Prints the median time of the slowest of `keys`.
fn report(title: &str, prompt: &mut OsSession, keys: &[String]) {
    let mut times = vec![Vec::new(); keys.len()];
    for _ in 0..ROUNDS {
        keys.iter().zip(&mut times).for_each(|(key, times)| times.push(press(prompt, key)));
    }
    times.iter_mut().for_each(|times| times.sort());
    let slowest = times.iter().map(|times| times[ROUNDS / 2]).max().unwrap_or_default();
    println!("{:>6.2} ms  {title}", slowest.as_secs_f64() * 1000.0);
}

fn press(prompt: &mut OsSession, keys: &str) -> Duration {
    let start = Instant::now();
    prompt.write_all(keys.as_bytes()).expect("the prompt reads");
    await_line(prompt, keys == "\r" || keys == CANCEL);
    start.elapsed()
}

fn await_line(prompt: &mut OsSession, is_new: bool) {
    let (mut seen, mut buffer) = (Vec::new(), [0; 1 << 14]);
    let has_begun = |seen: &[u8]| seen.windows(READING.len()).any(|it| it == READING);
    while !seen.ends_with(DRAWN) || (is_new && !has_begun(&seen)) {
        let count = prompt.read(&mut buffer).expect("the prompt answers");
        assert!(count > 0, "the game has ended: {}", String::from_utf8_lossy(&seen));
        seen.extend(&buffer[..count]);
    }
}

/// Every line of the history would be refused, so a search for a legal one reads them all.
fn start(crowd: &Crowd, home: &Path) -> OsSession {
    let plants = Vec::from_iter(pvz_adventure::plants());
    let line = |n: usize| {
        let (plant, col, row) = (plants[n % 16].word(), n / 16 % 8, n / 128 % 4);
        format!("add {plant} {col} {row}; {}\n", if n < 512 { "og" } else { "wiat" })
    };
    let history = String::from_iter((0..HISTORY).map(line));
    fs::write(home.join("history"), format!("#V2\n{history}")).expect("a history");
    let pvz = |args: [&str; 2]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pvz"));
        command.args(args).current_dir(home).env("PVZ_HOME", home).env("TERM", "xterm-256color");
        command
    };
    let moves = String::from_iter(crowd.moves.iter().map(|it| command_line(*it) + "\n"));
    fs::write(home.join("moves"), moves + "save crowd\n").expect("a script");
    let script = File::open(home.join("moves")).expect("it is there");
    pvz(["--scenario", crowd.id]).stdin(script).output().expect("pvz plays it");
    let mut prompt = OsSession::spawn(pvz(["--load", "crowd"])).expect("pvz starts");
    await_line(&mut prompt, true);
    prompt
}

/// The position with the most objects in which a plant can be bought, as the bot plays each battle.
fn most_crowded() -> Crowd {
    let host = pvz_adventure::rule_set();
    let battles = host.listings().iter().filter(|listing| listing.grade.is_none());
    let positions = battles.flat_map(|listing| {
        let rule_set = host.built_in(listing.id).expect("it is listed");
        let mut game = Game::new(rule_set.rules(), Level::default(), 0);
        let moves = Greedy.play_out(&mut game.clone(), 1000);
        (0..moves.len()).map(move |made| {
            let crowd = Crowd { id: listing.id, moves: moves[..made].to_vec(), game: game.clone() };
            game.play(moves[made], &mut ()).expect("the bot has played it");
            crowd
        })
    });
    let open = positions.filter(|crowd| planting(&crowd.game).is_some());
    open.max_by_key(|crowd| crowd.game.objects().count()).expect("there are battles")
}

fn planting(game: &Game) -> Option<Move> {
    game.legal_moves().into_iter().rfind(|chosen| matches!(chosen, Move::Plant(..)))
}
