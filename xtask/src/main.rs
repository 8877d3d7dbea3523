//! `cargo xtask`.

fn main() -> std::process::ExitCode {
    xtask::run_task(&std::env::args().skip(1).collect::<Vec<_>>())
}
