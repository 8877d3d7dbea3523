//! An engine that misbehaves as its first argument says. `processes.rs` compiles it.
//!
//! It and the child that it starts each hold a lock on a file in the working folder while they live.

use std::fs::{self, File};
use std::io::{Write, stdin, stdout};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

fn main() {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let (vice, id) = (arguments[0].as_str(), process::id());
    let life = File::create(format!("{id}.life")).unwrap();
    life.lock().unwrap();
    if vice == "child" {
        println!("alive");
        hang();
    }
    for line in stdin().lines().map_while(Result::ok) {
        match (line.split(' ').next().unwrap(), vice) {
            ("ugi", "mute") => hang(),
            ("ugi", "stillborn") => process::exit(1),
            ("ugi", _) => {
                let mut child = Command::new(env::current_exe().unwrap());
                let child = child.arg("child").stdin(Stdio::null()).stdout(Stdio::piped());
                let mut output = child.spawn().unwrap().stdout.unwrap();
                std::io::Read::read_exact(&mut output, &mut [0; 6]).unwrap();
                println!("ugiok");
            }
            ("isready", _) => println!("readyok"),
            ("go", "crash") => {
                eprintln!("last words");
                process::exit(1)
            }
            ("go", "hang") => {
                fs::write("hanging", "").unwrap();
                hang();
            }
            ("go", "lines") => flood(b"info string still thinking\n"),
            ("go", "line") => flood(b"no end to this "),
            ("go", "bytes") => stdout().write_all(b"\xff\xfe\0\nbestmove \x1b[2J\xff\n").unwrap(),
            ("go", _) => println!("bestmove {}", arguments[1..].join("|")),
            ("quit", _) => hang(),
            _ => {}
        }
    }
}

/// Outlasts any test, but not by long if one fails.
fn hang() -> ! {
    thread::sleep(Duration::from_secs(600));
    process::exit(1)
}

fn flood(bytes: &[u8]) {
    let many = bytes.repeat(1000);
    while stdout().write_all(&many).is_ok() {}
}
