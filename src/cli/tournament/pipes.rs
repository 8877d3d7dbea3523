//! An engine's standard input and output, neither of which can hold up a game.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use sakusen::base::Millis;
use sakusen::play::Fault;
use sakusen::tools::tournament::outside::Wire;

use super::engine_log::EngineLog;
use super::family::Family;

/// A longer line is a flood.
const LONGEST_LINE: usize = 64 * 1024;

/// With so many lines unread, the engine has to wait.
const MOST_UNREAD: usize = 256;

/// A line, and when it came.
type Heard = Result<(String, Instant), Fault>;

/// A running engine. Dropping it ends the engine.
pub struct Pipes {
    _family: Family,
    to_say: Sender<String>,
    heard: Receiver<Heard>,
    last_said: Instant,
    log: EngineLog,
}

impl Pipes {
    pub fn start(program: &str, arguments: &[String], log: EngineLog) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(log.standard_error()?);
        let mut family = Family::start(&mut command)?;
        let pipes = family.head.stdin.take().zip(family.head.stdout.take());
        let (input, output) = pipes.expect("both were asked for");
        let ((to_say, unsaid), (hear, heard)) = (mpsc::channel(), mpsc::sync_channel(MOST_UNREAD));
        thread::Builder::new().spawn(move || write(input, &unsaid))?;
        let readers_log = log.clone();
        thread::Builder::new().spawn(move || read(output, &hear, &readers_log))?;
        Ok(Self { _family: family, to_say, heard, last_said: Instant::now(), log })
    }
}

impl Wire for Pipes {
    fn send(&mut self, line: &str) {
        self.log.note('>', line);
        self.last_said = Instant::now();
        // An engine that no longer reads is found out by its missing answer.
        let _ = self.to_say.send(format!("{line}\n"));
    }

    fn receive(&mut self, limit: Millis) -> Result<(String, Millis), Fault> {
        let left = Duration::from_millis(limit.0.into()).saturating_sub(self.last_said.elapsed());
        let (line, came) = self.heard.recv_timeout(left).map_err(|error| match error {
            RecvTimeoutError::Timeout => Fault::Silence,
            RecvTimeoutError::Disconnected => Fault::Crash,
        })??;
        Ok((line, Millis::from_seconds(came.duration_since(self.last_said).as_secs_f64())))
    }
}

fn write(mut input: ChildStdin, lines: &Receiver<String>) -> io::Result<()> {
    lines.iter().try_for_each(|line| input.write_all(line.as_bytes()))
}

fn read(output: ChildStdout, hear: &SyncSender<Heard>, log: &EngineLog) {
    let (mut output, mut line) = (BufReader::new(output), Vec::new());
    while let Ok(length @ 1..) =
        output.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line)
    {
        let heard = match length {
            LONGEST_LINE => Err(Fault::Flood),
            _ => Ok((String::from_utf8_lossy(&line).into_owned(), Instant::now())),
        };
        heard.iter().for_each(|(line, _)| log.note('<', line));
        if hear.send(heard).is_err() {
            return;
        }
        line.clear();
    }
}
