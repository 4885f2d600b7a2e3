//! Every frontend gives the terminal back, however it ends or stops.

use std::{
    env,
    fs::File,
    io::{Read, Write},
    os::unix::fs::OpenOptionsExt,
    process::Command as Process,
    thread,
    time::Duration,
};

use pvz_commands::{Args, Command, CommandError, Controller, Reply, RuleSet, Session, Spec};
use pvz_core::Level;
use rustix::{
    fs::OFlags,
    pty::{grantpt, ptsname, unlockpt},
};

use crate::{PVZ, Sandbox, assert_has, pty::Pty};

/// Each frontend's arguments, a key that moves it on, what it then shows, and how it is left.
const FRONTENDS: [(&str, &str, &str, &str); 3] = [
    ("easy 25", "\r", "Cycle 1", "\x04"),
    ("tui easy 25", " ", "Cycle 1", "q"),
    ("replay saved", "N", "Move 1 of 1", "й"),
];

fn with_save() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.out("easy 25", "none\nsave saved\n");
    sandbox
}

/// Starts a program from a shell with job control, which does `then` once it has stopped or ended.
/// `check` there says whether the terminal's modes are as before.
fn in_shell(sandbox: &Sandbox, program: &str, args: &str, then: &str) -> Process {
    let script = format!(
        r#"set -m; ulimit -c 0; before=$(stty -g)
        check() {{ [ "$(stty -g)" = "$before" ] && echo "modes $1"; }}
        sh -c 'echo $$ >pid; exec "$@"' sh "$@"; {then}"#
    );
    let mut command = sandbox.program("sh");
    command.args(["-c", &script, "sh", program]).args(args.split(' '));
    command
}

fn start(sandbox: &Sandbox, args: &str, then: &str) -> Pty {
    let mut pty = Pty::start(in_shell(sandbox, PVZ, args, then), "Cycle 0");
    pty.until("raw mode", |pty| pty.screen().bracketed_paste().then_some(()));
    pty
}

fn kill(sandbox: &Sandbox, signal: &str) {
    let script = format!("kill -{signal} $(cat pid)");
    assert!(sandbox.program("sh").args(["-c", &script]).status().unwrap().success());
}

#[track_caller]
fn assert_given_back(pty: &mut Pty, word: &str) {
    let screen = pty.see(&format!("modes {word}")).screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn after_quitting_and_after_each_signal_that_ends_it() {
    let sandbox = with_save();
    for (args, .., quit) in FRONTENDS {
        assert_given_back(start(&sandbox, args, "check restored").send(quit), "restored");
        for signal in ["TERM", "HUP", "QUIT"] {
            let mut pty = start(&sandbox, args, "check restored");
            kill(&sandbox, signal);
            assert_given_back(&mut pty, "restored");
        }
    }
}

#[test]
fn while_it_is_stopped_and_it_comes_back_whole() {
    let sandbox = with_save();
    for (args, key, shown, quit) in FRONTENDS {
        for by_key in [true, false] {
            let mut pty = start(&sandbox, args, "check lent; read go; fg; check restored");
            let screen = pty.screen().alternate_screen();
            if by_key {
                _ = pty.send("\x1a")
            } else {
                kill(&sandbox, "TSTP")
            }
            assert_given_back(&mut pty, "lent");
            pty.send("\n").until("raw mode", |pty| pty.screen().bracketed_paste().then_some(()));
            assert_eq!(pty.see("Sunflower").screen().alternate_screen(), screen);
            pty.send(key)
                .see(shown)
                .until("raw mode", |pty| pty.screen().bracketed_paste().then_some(()));
            assert_given_back(pty.send(quit), "restored");
        }
    }
}

#[test]
fn a_terminal_that_goes_without_a_sighup_ends_the_program_and_frees_its_journal() {
    for (args, key, ..) in FRONTENDS {
        let sandbox = with_save();
        // Unlike `openpt` on macOS, this keeps the master from the child.
        let mut master = File::options()
            .read(true)
            .write(true)
            .custom_flags(OFlags::NOCTTY.bits().cast_signed())
            .open("/dev/ptmx")
            .unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let name = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
        let slave = || File::options().read(true).write(true).open(&name).unwrap();
        // macOS gives a pty no size until its other end is open.
        let input = slave();
        let size = rustix::termios::Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
        rustix::termios::tcsetwinsize(&input, size).unwrap();
        let mut child =
            sandbox.command(args).stdin(input).stdout(slave()).stderr(slave()).spawn().unwrap();

        let mut seen = String::new();
        let mut await_text = |master: &mut File, text: &str| {
            while !seen.contains(text) {
                let mut bytes = [0; 4096];
                let count = master.read(&mut bytes).unwrap();
                seen += &String::from_utf8_lossy(&bytes[..count]);
            }
        };
        await_text(&mut master, "\x1b[?2004h");
        master.write_all(key.as_bytes()).unwrap();
        let is_replay = args.starts_with("replay");
        while !is_replay && !sandbox.names_in("home/games").iter().any(|it| it.ends_with("journal"))
        {
            thread::sleep(Duration::from_millis(5));
        }
        drop(master);

        let has_ended = (0..6000).any(|_| {
            thread::sleep(Duration::from_millis(10));
            child.try_wait().unwrap().is_some()
        });
        _ = (child.kill(), child.wait());
        assert!(has_ended, "{args} is still running");
        assert_has(&sandbox.out("games", ""), if is_replay { "no unfinished" } else { "cycle 1" });
    }
}

struct Boom;

impl Command for Boom {
    fn spec(&self) -> Spec {
        Spec::new("boom", "panic").with_key('x')
    }

    fn execute(&self, _: &Args<'_>, _: &mut Session) -> Result<Reply, CommandError> {
        panic!("a bug in an extension");
    }
}

/// The test runs itself again on a terminal, as a frontend whose new command panics.
#[test]
fn after_a_panic() {
    if env::var_os("PVZ_TEST_AS_FRONTEND").is_some() {
        let controller = Controller::new(RuleSet::standard().with_command(Boom), Level::Easy, 1);
        pvz_tui::run(controller, pvz_tui::Options::new(|| 1)).unwrap();
        return;
    }
    let (sandbox, this) = (Sandbox::new(), env::current_exe().unwrap());
    let args = "after_a_panic --nocapture";
    let mut command = in_shell(&sandbox, this.to_str().unwrap(), args, "check restored");
    command.env("PVZ_TEST_AS_FRONTEND", "1").env("RUST_BACKTRACE", "0");
    let mut pty = Pty::start(command, "Cycle 0");
    assert_given_back(pty.send("x").see("a bug in an extension"), "restored");
}
