//! The order in which commands and searches take effect.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::command::Command;
use super::dialogue::Dialogue;
use super::info;
use super::options::Options;
use crate::base::{Lang, Problems, Seed};
use crate::files::{Format, RulesFile, Strategy};
use crate::play::players::{Interim, Move};
use crate::play::seat::{Answer, Go, Thinking};
use crate::text;

/// A longer line is refused. The longest game's moves take an eighth of this.
pub const LONGEST_LINE: usize = 256 * 1024;
/// No more lines, and no more bytes of them, wait for a search, so that a flood cannot fill memory.
const MOST_WAITING: (usize, usize) = (100_000, 16 * LONGEST_LINE);

/// One conversation with a runner or a person.
///
/// A command that comes during a search waits for its `bestmove`, so that a script reads in order.
/// The exceptions are those that concern the search, and nothing waits for an infinite one.
/// A `go ponder` itself waits until its move is wanted, so the opponent's time is never used.
pub struct Session {
    dialogue: Dialogue,
    running: Option<Running>,
    /// The search that the caller has yet to start.
    fresh: Option<Search>,
    /// Commands, each with the length of its line.
    waiting: VecDeque<(Command, usize)>,
    waiting_bytes: usize,
    /// So many of the waiting commands came before a `stop`.
    hurried: usize,
    /// So many of them came before a `ponderhit`, a `stop` or another `go`.
    wanted: usize,
    closed: bool,
}

struct Running {
    ticket: Ticket,
    infinite: bool,
    /// The move of an infinite search that has ended by itself, which is told only after `stop`.
    held: Option<Move>,
    /// The nodes and the move of its last `info`, which its answer need not repeat.
    told: Option<(u64, Move)>,
}

/// A search for the caller to run, and to tell the session of.
pub struct Search {
    /// Which search it is.
    pub ticket: Ticket,
    /// The work.
    pub thinking: Thinking,
}

/// Names one search, and tells it when to stop.
#[derive(Clone, Debug, Default)]
pub struct Ticket(Arc<AtomicBool>);

impl Ticket {
    /// Whether its move is wanted at once, or no longer at all.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Session {
    /// `strategy` at the start of a game. Each new game has the seed after the last one's.
    pub fn new(
        strategy: &Strategy,
        rules: Option<RulesFile>,
        seed: Seed,
        lang: Lang,
    ) -> Result<Self, Problems> {
        let game = strategy.game();
        let settings = crate::files::Settings { rules, ..Default::default() };
        settings.setup([strategy; 2])?;
        let rules = settings.rules.unwrap_or_else(|| RulesFile::standard(Format::Rules, game));
        let seat = (game.seating()?.seat)(strategy.blocks());
        Ok(Self {
            dialogue: Dialogue::new(seat, Options::new(rules, seed), &strategy.title(), lang),
            running: None,
            fresh: None,
            waiting: VecDeque::new(),
            waiting_bytes: 0,
            hurried: 0,
            wanted: 0,
            closed: false,
        })
    }

    /// Takes one line of input.
    pub fn hear(&mut self, line: &str) {
        let mut command = Command::parse(line);
        if line.len() > LONGEST_LINE {
            let reason = text!("行が長すぎます", "the line is too long");
            match &mut command {
                Some(Command::Position(position)) => *position = Err(reason),
                _ => return self.dialogue.complain(&reason),
            }
        }
        match command.filter(|_| !self.closed) {
            None => {}
            Some(Command::PonderHit) => self.wanted = self.waiting.len(),
            Some(Command::IsReady) => self.dialogue.lines.push("readyok".to_owned()),
            Some(Command::Stop) => self.hurry(),
            Some(Command::Quit) => {
                self.closed = true;
                self.hurry();
            }
            Some(Command::GameOver) => self.abandon(),
            Some(Command::NewGame) => {
                self.abandon();
                self.dialogue.new_game();
            }
            Some(_) if self.is_flooded() => self.dialogue.complain(&text!(
                "探索を待っているコマンドが多すぎます",
                "too many commands are waiting for the search"
            )),
            Some(command) => {
                if matches!(command, Command::Go(_)) {
                    self.wanted = self.waiting.len();
                }
                self.waiting_bytes += line.len();
                self.waiting.push_back((command, line.len()));
            }
        }
        self.go_on();
    }

    /// Takes the end of the input. Searches run to their limits, and an infinite one is stopped.
    pub fn hear_end(&mut self) {
        self.closed = true;
        self.go_on();
    }

    /// Takes a search's answer so far.
    pub fn progress(&mut self, ticket: &Ticket, progress: &Interim) {
        let news = (progress.nodes, progress.best);
        if self.awaiting(ticket).is_some_and(|running| running.told.replace(news) != Some(news)) {
            self.dialogue
                .lines
                .push(info::line(progress, &self.dialogue.seat.move_name(progress.best)));
        }
    }

    /// Takes a search's answer. That of an abandoned search is dropped.
    pub fn finish(&mut self, ticket: &Ticket, answer: &Interim) {
        self.progress(ticket, answer);
        if let Some(running) = self.awaiting(ticket) {
            running.held = Some(answer.best);
            self.go_on();
        }
    }

    /// The lines to print now.
    pub fn take_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.dialogue.lines)
    }

    /// The search to start now, once any earlier one has returned. Its time is already running.
    pub fn take_search(&mut self) -> Option<Search> {
        self.fresh.take()
    }

    /// Whether a search has been stopped, and its `bestmove` is still to come.
    ///
    /// The caller holds back further input meanwhile, or a new game could overtake that answer.
    pub fn is_stopping(&self) -> bool {
        self.running.as_ref().is_some_and(|running| running.ticket.is_stopped())
    }

    /// Whether the input has ended, and everything in it has been answered.
    pub fn is_over(&self) -> bool {
        self.closed && self.running.is_none()
    }

    /// Ends any search, of which nothing more is told, and drops the `go`s that wait.
    pub fn abandon(&mut self) {
        if let Some(running) = self.running.take() {
            running.ticket.stop();
        }
        self.waiting.drain(..).for_each(|(command, _)| self.dialogue.obey(command));
        (self.fresh, self.waiting_bytes, self.hurried, self.wanted) = (None, 0, 0, 0);
    }

    fn awaiting(&mut self, ticket: &Ticket) -> Option<&mut Running> {
        self.running.as_mut().filter(|running| Arc::ptr_eq(&running.ticket.0, &ticket.0))
    }

    fn is_flooded(&self) -> bool {
        self.waiting.len() >= MOST_WAITING.0 || self.waiting_bytes >= MOST_WAITING.1
    }

    fn hurry(&mut self) {
        (self.hurried, self.wanted) = (self.waiting.len(), self.waiting.len());
        self.running.iter().for_each(|running| running.ticket.stop());
    }

    /// Tells a move that is due, and does the waiting commands up to the next that must wait.
    fn go_on(&mut self) {
        loop {
            if let Some(Running { ticket, infinite, held, .. }) = &self.running {
                let next = self.waiting.front().map(|(command, _)| command);
                if *infinite && next.map_or(self.closed, |next| matches!(next, Command::Go(_))) {
                    ticket.stop();
                }
                let is_ending = !infinite || ticket.is_stopped();
                match *held {
                    Some(best) if is_ending => self.announce(best),
                    None if is_ending => return,
                    _ => {}
                }
            }
            let is_ponder = matches!(self.waiting.front(), Some((Command::Go(go), _)) if go.ponder);
            if is_ponder && self.wanted == 0 && !self.closed {
                return;
            }
            let Some((command, bytes)) = self.waiting.pop_front() else { return };
            self.wanted = self.wanted.saturating_sub(1);
            let is_hurried = self.hurried > 0;
            self.hurried -= usize::from(is_hurried);
            self.waiting_bytes -= bytes;
            match command {
                Command::Go(go) => self.start(go, is_hurried),
                command => self.dialogue.obey(command),
            }
        }
    }

    fn start(&mut self, go: Go, is_hurried: bool) {
        let Some(terms) = self.dialogue.terms(go) else { return };
        let ticket = Ticket(Arc::new(is_hurried.into()));
        let held = match self.dialogue.seat.go(&terms) {
            Answer::Now(best) => Some(best),
            Answer::Later(thinking) => {
                self.fresh = Some(Search { ticket: ticket.clone(), thinking });
                None
            }
        };
        self.running = Some(Running { ticket, infinite: go.infinite, held, told: None });
    }

    fn announce(&mut self, best: Move) {
        self.running = None;
        self.dialogue.lines.push(format!("bestmove {}", self.dialogue.seat.move_name(best)));
    }
}
