//! The `pvz` program.

fn main() -> std::process::ExitCode {
    pvz_cli::run(std::env::args_os())
}
