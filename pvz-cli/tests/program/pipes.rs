use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use crate::{Sandbox, assert_has, feed};

#[test]
fn a_pipe_gets_the_same_bytes_whatever_the_environment_and_no_files_are_written() {
    let sandbox = Sandbox::new();
    let win = sandbox.out("solve easy 25", "");
    let plain = sandbox.out("easy 25", &win);
    assert!(plain.ends_with("Game over\nPlayer wins!\n") && !plain.contains('\x1b'));
    for (name, value) in
        [("TERM", "dumb"), ("TERM", ""), ("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]
    {
        assert_eq!(feed(sandbox.command("easy 25").env(name, value), &win).out, plain);
    }
    assert!(sandbox.names_in("").is_empty());
}

#[test]
fn windows_input_reads_like_clean_input() {
    let sandbox = Sandbox::new();
    let clean = sandbox.out("easy 1", "add s 0 0\n\nlist\n");
    assert_eq!(sandbox.out("easy 1", "\u{feff}add\ts\t0 0\r\n\r\nlist"), clean);
}

#[test]
fn the_end_of_input_prints_what_exit_would_with_an_empty_echo() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.out("easy 1", ""),
        sandbox.out("easy 1", "exit\nlist\n").replace(": exit", ": ")
    );
}

#[test]
fn bad_lines_are_refused_shown_safely_and_change_nothing() {
    let long = format!("{}add s 0 0\n", " ".repeat(5_000_000));
    let input = [b"add s 0 0\xff\n\x1b[2J\x07\r\x00\n", long.as_bytes(), b"none\n"].concat();
    let out = Sandbox::new().out("easy 1", input);
    assert_has(&out, "Error: Invalid text: the line is not valid UTF-8\n");
    assert_has(&out, r"Executing: \u{1b}[2J\u{7}\u{d}\u{0}");
    assert_has(&out, "Error: Line too long: the limit is 4096 bytes\n");
    assert_has(&out, "Number of cycles: 1\nSun coins: 50\n");
    assert!(!out.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    for args in ["easy 1", "engine"] {
        let mut command = Sandbox::new().command(args);
        let command = command
            .current_dir("/")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        while stdin.write_all(b"list\n").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn a_program_that_waits_for_each_answer_gets_it() {
    let sandbox = Sandbox::new();
    for (args, request, answer) in [
        ("easy 1", "none\n", "Number of cycles: 1"),
        ("engine", "{\"op\":\"new\"}\n", "\"ok\":true"),
    ] {
        let mut child =
            sandbox.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(request.as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains(answer)));
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_powershell_script_reads_like_clean_input_except_under_the_course_rules() {
    let utf16 = |text: &str| -> Vec<u8> {
        format!("\u{feff}{}", text.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let sandbox = Sandbox::new();
    for (args, script) in
        [("easy 1", "add s 0 0\n\nlist\n"), ("engine", "{\"op\":\"new\",\"seed\":1}\n")]
    {
        assert_eq!(sandbox.out(args, utf16(script)), sandbox.out(args, script));
    }
    assert_has(&sandbox.out("easy 1 --rules course-2", utf16("none\n")), "Error: Invalid text");
}
