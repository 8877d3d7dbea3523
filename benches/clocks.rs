//! Plays Connect Four between two `sakusen engine` processes under each time control, with a real
//! clock, and counts the losses on time. The argument is the number of games a control.
//!
//! The referee keeps the clocks by its own arithmetic, from before it writes `go` until it has read
//! `bestmove`.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitCode, Stdio};
use std::time::Instant;

const GAMES: usize = 200;
/// Game by game, each control goes through its settings, and then through these.
const STRATEGIES: [&str; 3] =
    ["connect-four/alpha-beta", "connect-four/mcts", "connect-four/perfect"];

#[derive(Clone, Copy, Debug)]
enum Control {
    SuddenDeath,
    Byoyomi,
    Fischer,
    FischerCsa,
}

/// Each control with two settings of the main time and the byoyomi or increment, in ms.
const CONTROLS: [(Control, [[f64; 2]; 2]); 4] = [
    (Control::SuddenDeath, [[300.0, 0.0], [600.0, 0.0]]),
    (Control::Byoyomi, [[0.0, 50.0], [100.0, 50.0]]),
    (Control::Fischer, [[50.0, 50.0], [300.0, 10.0]]),
    (Control::FischerCsa, [[0.0, 50.0], [300.0, 10.0]]),
];

struct Engine {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start(strategy: &str, dialect: &str, seed: usize) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sakusen"));
        command.args(["engine", "connect-four", strategy, "--seed", &seed.to_string()]);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = (process.stdin.take().unwrap(), process.stdout.take().unwrap());
        let mut engine = Self { process, input, output: BufReader::new(output).lines() };
        engine.ask(dialect, &format!("{dialect}ok"));
        engine
    }

    /// Sends `commands`, and gives the rest of the first line that begins with `answer`.
    fn ask(&mut self, commands: &str, answer: &str) -> String {
        self.input.write_all(format!("{commands}\n").as_bytes()).unwrap();
        let mut lines = self.output.by_ref().map(Result::unwrap);
        let found = lines.find_map(|line| {
            assert!(!line.starts_with("info string"), "{line}");
            line.strip_prefix(answer).map(str::to_owned)
        });
        found.expect("the engine has ended")
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        writeln!(self.input, "quit").unwrap();
        self.process.wait().unwrap();
    }
}

/// Plays one game, and gives the ms that each move had to spare. Less than none ends it.
fn play(
    engines: &mut [Engine; 2],
    dialect: &str,
    control: Control,
    [main, extra]: [f64; 2],
) -> Vec<f64> {
    for engine in engines.iter_mut() {
        engine.ask(&format!("{dialect}newgame\nisready"), "readyok");
    }
    let (mut left, mut moves, mut spare) = ([main; 2], String::new(), Vec::new());
    loop {
        let (mover, position) = (spare.len() % 2, format!("position startpos moves{moves}"));
        if engines[mover].ask(&format!("{position}\nquery gameover"), "response ") == "true" {
            return spare;
        }
        let [black, white] = left.map(f64::floor);
        let times = format!("go btime {black} wtime {white}");
        let (go, usable) = match control {
            Control::SuddenDeath => (times, 0.0),
            Control::Byoyomi => (format!("{times} byoyomi {extra}"), extra),
            Control::FischerCsa => (format!("{times} binc {extra} winc {extra}"), extra),
            Control::Fischer => {
                (format!("go p1time {black} p2time {white} p1inc {extra} p2inc {extra}"), 0.0)
            }
        };
        let started = Instant::now();
        moves += &engines[mover].ask(&go, "bestmove");
        let spent = started.elapsed().as_secs_f64() * 1000.0;
        spare.push(left[mover] + usable - spent);
        if spent > left[mover] + usable {
            return spare;
        }
        left[mover] = match control {
            Control::SuddenDeath | Control::Byoyomi => (left[mover] - spent).max(0.0),
            Control::Fischer | Control::FischerCsa => left[mover] + extra - spent,
        };
    }
}

fn main() -> ExitCode {
    let games = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(GAMES);
    let mut all_in_time = true;
    println!("control       games  moves  lost on time  least ms to spare");
    for (control, settings) in CONTROLS {
        let dialect = if matches!(control, Control::Fischer) { "ugi" } else { "usi" };
        let mut pairs = [0, 1, 2].map(|red| {
            [0, 1].map(|side| {
                Engine::start(STRATEGIES[(red + side) % 3], dialect, (2 * red + side) * games)
            })
        });
        let game =
            |index: usize| play(&mut pairs[index / 2 % 3], dialect, control, settings[index % 2]);
        let spare: Vec<_> = (0..games).flat_map(game).collect();
        let lost = spare.iter().filter(|&&ms| ms < 0.0).count();
        let (name, least) =
            (format!("{control:?}"), spare.iter().copied().fold(f64::MAX, f64::min));
        println!("{name:12} {games:6} {:6} {lost:13} {least:18.1}", spare.len());
        all_in_time &= lost == 0;
    }
    if all_in_time { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
