//! `engine`: a strategy on standard input and output.
//!
//! One thread reads, and answers all that needs no search. The main thread searches.

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use sakusen::base::json::unknown_name;
use sakusen::base::{Millis, Seed};
use sakusen::files::GameId;
use sakusen::play::players::{Interim, Watch};
use sakusen::text;
use sakusen::tools::engine::{LONGEST_LINE, Search, Session, Ticket};

use crate::console::Console;
use crate::failure::Failure;
use crate::inputs;
use crate::match_args::{SettingsArgs, seed};

/// Once the input has ended nobody can send `stop`, so each search gets only this much longer.
const LAST_WORD: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Args {
    /// The game, as strategy files name it
    game: String,
    /// The strategy: a file, or a built-in name [default: a strong one of the game's]
    strategy: Option<String>,
    /// The seed of the strategy's dice; each new game takes the next [default: from the time of day]
    #[arg(long, value_name = "N", value_parser = seed)]
    seed: Option<Seed>,
    #[command(flatten)]
    settings: SettingsArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let session = args.open(console)?;
    if io::stdin().is_terminal() {
        let hint = text!("help と打つとコマンドの一覧が出ます", "Type help to list the commands");
        console.remark(&console.words(&hint));
    }
    let (tasks, inbox) = mpsc::channel();
    let console = console.in_words();
    let (session, input_ended) = (Mutex::new(session), OnceLock::new());
    let changed = Condvar::new();
    let exchange = Arc::new(Exchange { session, changed, console, tasks, input_ended });
    let reader = Arc::clone(&exchange);
    // It is not joined: after `quit` it may wait for input for ever.
    thread::spawn(move || reader.listen());
    for task in inbox {
        let (Search { ticket, thinking }, started) = match task {
            Task::Search(search, started) => (search, started),
            Task::End(result) => return result,
        };
        let watch = Stopwatch { started, ticket: ticket.clone(), exchange: Arc::clone(&exchange) };
        let answer = thinking(Box::new(watch));
        exchange.tell(|session| session.finish(&ticket, &answer));
    }
    Ok(())
}

impl Args {
    fn open(&self, console: &Console) -> Result<Session, Failure> {
        let game = GameId::named(&self.game.to_lowercase()).ok_or_else(|| {
            let playable = GameId::all().filter(|game| game.seating().is_ok());
            let names: Vec<_> = playable.map(GameId::name).collect();
            unknown_name(&self.game, &names, &text!("ゲーム", "game"))
        })?;
        let name = self.strategy.as_deref().unwrap_or(game.seating()?.usual_strategy);
        let strategy = inputs::strategy(name, console)?;
        if strategy.game() != game {
            let (found, wanted) = (&strategy.game().catalogue().name, &game.catalogue().name);
            let message = text!(
                "これは{found}の作戦です。{wanted}の作戦を指定してください",
                "this is a strategy for {found}; give one for {wanted}",
                found,
                wanted
            );
            return Err(Failure::of(name, message));
        }
        let seed = self.seed.unwrap_or_else(|| {
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
            Seed::from(now.subsec_nanos() ^ now.as_secs() as u32)
        });
        Ok(Session::new(&strategy, self.settings.load(game, console)?.rules, seed, console.lang)?)
    }
}

/// The session, as both threads reach it.
struct Exchange {
    session: Mutex<Session>,
    changed: Condvar,
    console: Console,
    tasks: Sender<Task>,
    input_ended: OnceLock<Instant>,
}

/// What the main thread does next.
enum Task {
    /// A search, and the moment from which its time runs.
    Search(Search, Instant),
    End(Result<(), Failure>),
}

impl Exchange {
    fn listen(&self) {
        let (mut input, mut line) = (io::stdin().lock(), Vec::new());
        // Input that cannot be read has ended.
        while read_line(&mut input, &mut line).is_ok_and(|length| length > 0) {
            self.tell(|session| session.hear(&String::from_utf8_lossy(&line)));
            self.await_stopped_search();
            // Only after the complaint, since the line may never end.
            if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
                _ = input.skip_until(b'\n');
            }
        }
        self.input_ended.get_or_init(Instant::now);
        self.tell(Session::hear_end);
    }

    /// Waits out the moment between `stop` and its `bestmove`, which thus precedes all that follows.
    fn await_stopped_search(&self) {
        let session = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        drop(self.changed.wait_while(session, |session| session.is_stopping()));
    }

    /// Gives the session some news, and does what follows. Lines are printed under its lock, so
    /// that no `bestmove` can slip out after the session has abandoned its search.
    fn tell(&self, news: impl FnOnce(&mut Session)) {
        let now = Instant::now();
        let mut session = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        news(&mut session);
        let printed = self.console.print(session.take_lines());
        let task = if printed.is_err() || session.is_over() {
            session.abandon();
            Some(Task::End(printed))
        } else {
            session.take_search().map(|search| Task::Search(search, now))
        };
        if let Some(task) = task {
            // Nobody receives it only if the program is ending.
            let _ = self.tasks.send(task);
        }
        self.changed.notify_one();
    }
}

/// Reads a line, or just enough of an overlong one to show that it is.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<usize> {
    line.clear();
    input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', line)
}

struct Stopwatch {
    started: Instant,
    ticket: Ticket,
    exchange: Arc<Exchange>,
}

impl Watch for Stopwatch {
    fn elapsed(&self) -> Millis {
        Millis(self.started.elapsed().as_millis().try_into().unwrap_or(u32::MAX))
    }

    fn is_stopped(&self) -> bool {
        let is_overdue = |ended: &Instant| self.started.max(*ended).elapsed() > LAST_WORD;
        self.ticket.is_stopped() || self.exchange.input_ended.get().is_some_and(is_overdue)
    }

    fn report(&mut self, progress: Interim) {
        self.exchange.tell(|session| session.progress(&self.ticket, &progress));
    }
}
