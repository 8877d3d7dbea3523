//! The engine protocol: the session on a clock of nodes, and the program through real pipes.

mod dialects;
mod janken;
mod nonsense;
mod order;
mod pipes;
mod times;

use std::sync::atomic::{AtomicU32, Ordering};

use sakusen::base::{Lang, Millis, Seed};
use sakusen::files::library;
use sakusen::play::players::Watch;
use sakusen::tools::engine::{Search, Session, Ticket};

/// A session whose searches are run when the test says.
struct Engine {
    session: Session,
}

/// A watch that goes on 1 ms each time that it is read, and stops a search after `most`.
struct Ticking {
    readings: AtomicU32,
    most: u32,
    ticket: Ticket,
}

impl Watch for Ticking {
    fn elapsed(&self) -> Millis {
        Millis(self.readings.fetch_add(1, Ordering::Relaxed))
    }

    fn is_stopped(&self) -> bool {
        self.ticket.is_stopped() || self.readings.load(Ordering::Relaxed) > self.most
    }
}

impl Engine {
    fn new(strategy: &str) -> Self {
        let strategy = library::strategy(strategy).unwrap();
        Self { session: Session::new(&strategy, None, Seed::from(0), Lang::En).unwrap() }
    }

    fn connect_four() -> Self {
        Self::new("connect-four/alpha-beta")
    }

    /// Sends commands that are parted by `;`, and gives what is said before any search runs.
    fn send(&mut self, commands: &str) -> Vec<String> {
        commands.split(';').for_each(|line| self.session.hear(line));
        self.session.take_lines()
    }

    fn run(&mut self, Search { ticket, thinking }: Search, most: u32) {
        let answer =
            thinking(Box::new(Ticking { readings: 0.into(), most, ticket: ticket.clone() }));
        self.session.finish(&ticket, &answer);
    }

    /// Runs every search that is due, each for at most `most` ms, and gives what is said.
    fn think(&mut self, most: u32) -> Vec<String> {
        while let Some(search) = self.session.take_search() {
            self.run(search, most);
        }
        self.session.take_lines()
    }

    /// Sends commands, runs their searches, and gives all but the `info` lines of those.
    fn ask(&mut self, commands: &str) -> Vec<String> {
        without_progress([self.send(commands), self.think(200)].concat())
    }
}

fn without_progress(mut lines: Vec<String>) -> Vec<String> {
    lines.retain(|line| !line.starts_with("info") || line.starts_with("info string"));
    lines
}
