//! Input just past each stated limit, and far past it, is refused within a cap on memory and CPU time.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::thread;

use tempfile::TempDir;

use crate::cli::strategy;

const MB: usize = 1 << 20;
const MOST_MEMORY: u64 = 512 << 20;
/// Generous, so that an unoptimised build passes. A reader that does not stop never would.
const MOST_CPU_SECONDS: u64 = 20;
/// Far more than the memory, in a sparse file that takes no room.
const HUGE: usize = 4096 * MB;

const LOG_HEADER: &str = "player1,player2,winner\n";

/// A folder in which commands run under the caps.
struct Capped(TempDir);

impl Capped {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// A file of `length` bytes: `head`, and then zeros.
    fn sparse(&self, name: &str, head: &str, length: usize) -> &Self {
        let file = File::options().write(true).open(self.write(name, head).0.path().join(name));
        file.unwrap().set_len(length as u64).unwrap();
        self
    }

    /// Starts the words of `line`. Its input is `head`, and then `endless` again and again.
    fn start(&self, line: &str, head: &[u8], endless: &[u8]) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sakusen"));
        command.current_dir(&self.0).args(["--lang", "en"]).args(line.split(' '));
        // Each thread's arena would reserve 64 MB of addresses.
        command.env("MALLOC_ARENA_MAX", "1");
        let cap = || {
            let caps = [(libc::RLIMIT_AS, MOST_MEMORY), (libc::RLIMIT_CPU, MOST_CPU_SECONDS)];
            caps.into_iter().try_for_each(|(resource, most)| {
                let limit = libc::rlimit { rlim_cur: most, rlim_max: most };
                // SAFETY: `limit` outlives the call.
                let failed = unsafe { libc::setrlimit(resource, &limit) } != 0;
                if failed { Err(io::Error::last_os_error()) } else { Ok(()) }
            })
        };
        // SAFETY: `cap` only makes system calls, so it may run between fork and exec.
        unsafe { command.pre_exec(cap) };
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut input, head) = (child.stdin.take().unwrap(), head.to_vec());
        let chunk = endless.repeat(65_536 / endless.len().max(1));
        thread::spawn(move || {
            _ = input.write_all(&head);
            while !chunk.is_empty() && input.write_all(&chunk).is_ok() {}
        });
        child
    }

    #[track_caller]
    fn refuses(&self, line: &str, message: &str) -> &Self {
        self.refuses_pipe(line, b"", b"", message)
    }

    #[track_caller]
    fn refuses_pipe(&self, line: &str, head: &[u8], endless: &[u8], message: &str) -> &Self {
        let output = self.start(line, head, endless).wait_with_output().unwrap();
        let (status, said) = (output.status, String::from_utf8_lossy(&output.stderr));
        // 2 is for a bad argument. A cap ends the process by a signal, and a panic with 101.
        assert!(matches!(status.code(), Some(1 | 2)), "{line:.80}: {status}: {said:.500}");
        assert!(said.contains(message), "{line:.80}: {said:.500}");
        self
    }
}

fn repeated(item: &str, count: usize, separator: &str) -> String {
    vec![item; count].join(separator)
}

#[test]
fn a_file_over_its_size_is_refused() {
    let (folder, bundle) = (Capped::new(), r#"{"format": "sakusen-bundle""#);
    for (line, head, megabytes) in [
        ("check f", "{", 2),
        ("check presets/01 --rules f", "{", 2),
        ("check presets/01 --red-robot f", "{", 2),
        ("check f", bundle, 32),
        ("check f", "sakusen-model\n", 16),
        ("check presets/01 --model f", "", 16),
        ("train connect-four -o m.model --checkpoint f", "sakusen-training\n", 128),
        ("players --players f", "name,rating\n", 64),
        ("tree-search presets/01 -o t.json --merge f", "{", 128),
    ] {
        for length in [megabytes * MB + 1, HUGE] {
            folder.sparse("f", head, length).refuses(line, &format!(" {megabytes} MB"));
        }
    }
    folder.sparse("u.json.checkpoint", "{", HUGE);
    folder.refuses("tree-search presets/01 -o u.json", "the limit is 128 MB");
    folder.sparse("cup/tournament.jsonl", "{", HUGE);
    folder.refuses("tournament --demo equal -o cup", "the limit is 128 MB");
    folder.refuses("duel-json --tournament cup --game 1", "the limit is 128 MB");
}

#[test]
fn input_that_never_ends_is_refused() {
    Capped::new()
        .refuses("check /dev/zero", "the limit is 2 MB")
        .refuses("check presets/01 --model /dev/zero", "16 MB")
        .refuses("players --players /dev/zero", "64 MB")
        .refuses("rate /dev/zero", "not a text file")
        .refuses("solve /dev/zero", "not a text file")
        .refuses_pipe("solve", b"\xff\xfe", b"4\0", "the line is too long")
        .refuses_pipe("check /dev/stdin", b"", b"[", "the limit is 2 MB")
        .refuses_pipe("run-job", b"", b"x", "the limit is 128 MB")
        .refuses_pipe("rate -", b"", b"a title\n", "there is no header")
        .refuses_pipe("rate -", LOG_HEADER.as_bytes(), b"x", "the line is too long")
        .refuses_pipe("rate -", LOG_HEADER.as_bytes(), b"a,a,1\n", "more rows from here on");
}

#[test]
fn an_engine_complains_of_a_long_line_before_it_ends() {
    let just_over = vec![b'x'; 256 * 1024 + 1];
    for (head, endless) in [(&just_over[..], &b""[..]), (b"", b"x")] {
        let folder = Capped::new();
        let mut engine = folder.start("engine janken", head, endless);
        let first = BufReader::new(engine.stdout.take().unwrap()).lines().next();
        engine.kill().and_then(|()| engine.wait()).unwrap();
        assert_eq!(first.unwrap().unwrap(), "error: the line is too long");
    }
}

#[test]
fn an_outside_engine_whose_answer_never_ends_forfeits() {
    const ENGINE: &str = "while read -r word _; do case $word in
        ugi) echo ugiok;; isready) echo readyok;; go) exec \"$@\";; esac; done";
    let folder = Capped::new();
    folder.write("engine", ENGINE);
    // Tabs part the engine's words, as spaces part ours.
    for flood in ["yes", "cat\t/dev/zero"] {
        let line =
            format!("tournament connect-four/random --threads 1 --engine sh\tengine\t{flood}");
        let output = folder.start(&line, b"", b"").wait_with_output().unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && printed.contains("20  flooded"), "{output:?}");
    }
}

#[test]
fn a_strategy_with_too_much_in_it_is_refused() {
    let blocks = |count| repeated(r#"{"do":"retry"}"#, count, ",");
    let conditions = |count| {
        format!(r#"{{"if":{{"any":[{}]}},"then":[]}}"#, repeated(r#"[1,"<",0]"#, count, ","))
    };
    let ifs = |count| r#"{"if":[1,"<",2],"then":["#.repeat(count) + &"]}".repeat(count);
    let nots = |count| {
        format!(
            r#"{{"then":[],"if":{}[1,"<",2]{}}}"#,
            r#"{"not":"#.repeat(count),
            "}".repeat(count)
        )
    };
    let folder = Capped::new();
    for (texts, message) in [
        ([2001, 130_000].map(blocks), "the limit is 2,000"),
        ([10_000, 200_000].map(conditions), "the limit is 10,000"),
        ([33, 70_000].map(ifs), "the limit is 32 levels"),
        ([33, 200_000].map(nots), "the limit is 32 levels"),
        ([101, 1_000_000].map(|count| repeated("0", count, ",")), "stopped after 100"),
    ] {
        for text in texts {
            folder.write("f", strategy(&text)).refuses("check f", message);
        }
    }
}

/// Its room is for models, and would hold values that take gigabytes once they are parsed.
#[test]
fn a_bundle_is_no_way_round_the_size_of_a_strategy() {
    let folder = Capped::new();
    for large in [format!("\"{}\"", "x".repeat(2 * MB)), format!("[{}]", "0,".repeat(5 * MB))] {
        let bundle = format!(r#"{{"format":"sakusen-bundle","models":[],"strategy":{large}}}"#);
        folder.write("f", bundle).refuses("check f", "the limit is 2 MB");
    }
}

#[test]
fn a_table_with_too_much_in_it_is_refused() {
    let rows = |count, row: fn(usize) -> String| (0..count).map(row).collect::<String>();
    let folder = Capped::new();
    let players = rows(100_001, |number| format!("{number},1\n"));
    folder.write("f", format!("name,rating\n{players}"));
    folder.refuses("players --players f", "100000 players at most");
    let games = rows(50_001, |number| format!("a{number},b{number},1\n"));
    folder.write("f", format!("{LOG_HEADER}{games}")).refuses("rate f", "100000 players at most");
    for columns in [257, 20_000] {
        folder.write("f", format!("name,rating{}\n{players}", ",x".repeat(columns - 2)));
        folder.refuses("players --players f", "256 columns at most");
    }
    for length in [201, 500_000] {
        folder.write("f", format!("{LOG_HEADER}{},b,1\n", "a".repeat(length)));
        folder.refuses("rate f", "200 characters");
    }
    folder.write("f", "a title\n".repeat(101) + LOG_HEADER).refuses("rate f", "there is no header");
}

#[test]
fn too_many_strategies_are_refused() {
    let folder = Capped::new();
    for number in 0..1001 {
        let text =
            strategy(&format!(r#"{{"if": ["lead", "<", {number}], "then": [{{"do": "retry"}}]}}"#));
        folder.write(&format!("{}/{number}.json", if number < 301 { "a" } else { "b" }), text);
    }
    for (line, limit) in [
        ("league-json a", "300"),
        ("tournament a", "300"),
        ("explore presets/01 a b", "1000"),
        ("tree-search a b -o t.json", "1000"),
    ] {
        folder.refuses(line, limit);
    }
}

#[test]
fn a_number_over_its_limit_is_refused() {
    let folder = Capped::new();
    for (line, past, limit) in [
        (
            "duel-json presets/01 presets/01 --seed",
            ["9007199254740992", "1e30"],
            "9007199254740991",
        ),
        ("duel-json presets/01 presets/01 --variation", ["0.91", "1e30"], "0.9"),
        ("duel-json presets/01 presets/01 --match-seconds", ["601", "1e30"], "600"),
        ("duel-json janken/01 janken/01 --throws", ["10001", "1e30"], "10000"),
        ("explore presets/01 --seeds", ["1000000001", "9000000000000000"], "1000000000"),
        ("explore presets/01 --threads", ["1025", "60000"], "1024"),
        ("gif presets/01 presets/01 -o f.gif --size", ["1601", "60000"], "1600"),
        ("gif presets/01 presets/01 -o f.gif --speed", ["100.1", "1e30"], "100"),
        ("tournament --strength a=1 --strength b=1 --rounds", ["500001", "4000000000"], "1000000"),
        ("tournament --demo equal --k", ["401", "4000000000"], "400"),
        ("tree-search presets/01 -o t.json --max-blocks", ["101", "4000000000"], "2 to 100"),
        ("tree-search presets/01 -o t.json --seeds", ["100001", "1000000000"], "100000"),
        ("tree-coevolve -o t --generations", ["100", "4000000000"], "1 to 99"),
        ("train connect-four -o m.model --games", ["1000000000001", "9000000000000000"], "at most"),
    ] {
        for number in past {
            folder.refuses(&format!("{line} {number}"), limit);
        }
    }
}
