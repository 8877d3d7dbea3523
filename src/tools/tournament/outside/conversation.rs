//! What a runner says to one engine in one game.

use super::limit::Limit;
use super::{Conditions, EngineOption, Wire};
use crate::base::{Millis, Side, excerpt};
use crate::play::Fault;
use crate::play::seat::Dialect;

/// More lines, or more bytes, before one answer are a flood.
const MOST_OUTPUT: (usize, usize) = (100_000, 16 << 20);

/// An engine that says nothing to `ugi` for this long is sent `usi` as well.
const UGI_WAIT: Millis = Millis(1000);

/// How long an engine has to leave by itself after `quit`.
const FAREWELL: Millis = Millis(1000);

/// No more of an engine's options are looked at.
const MOST_OPTIONS: usize = 1000;

/// An engine, and what it has told of itself.
pub struct Conversation<'a> {
    wire: &'a mut dyn Wire,
    conditions: Conditions,
    /// The dialect of the last handshake that it answered.
    dialect: Option<Dialect>,
    options: Vec<String>,
}

impl<'a> Conversation<'a> {
    pub fn new(wire: &'a mut dyn Wire, conditions: Conditions) -> Self {
        Self { wire, conditions, dialect: None, options: Vec::new() }
    }

    /// Shakes hands, sets those of the `usual` options that the engine has and then all that were
    /// `chosen`, and starts a game.
    pub fn begin(
        &mut self,
        usual: &[(&str, String)],
        chosen: &[EngineOption],
    ) -> Result<(), Fault> {
        self.shake_hands()?;
        for (name, value) in usual {
            if let Some(own) = self.spelling(name) {
                self.wire.send(&format!("setoption name {own} value {value}"));
            }
        }
        // USI's engines take some options, such as USI_Hash, that they do not list.
        for EngineOption { name, value } in chosen {
            let name = self.spelling(name).unwrap_or(name);
            let value = value.as_ref().map(|it| format!(" value {it}")).unwrap_or_default();
            self.wire.send(&format!("setoption name {name}{value}"));
        }
        self.await_readiness()?;
        self.wire.send(if self.is_usi() { "usinewgame" } else { "uginewgame" });
        // A new game may take it a while, which its opponent should not have to share a core with.
        self.await_readiness()
    }

    /// How the engine spells the option `name`, if it has listed it.
    pub fn spelling(&self, name: &str) -> Option<&str> {
        self.options.iter().map(String::as_str).find(|own| own.eq_ignore_ascii_case(name))
    }

    /// Says something that has no answer.
    pub fn tell(&mut self, line: &str) {
        self.wire.send(line);
    }

    /// The engine's move as `side`, and the time that it took.
    pub fn ask(&mut self, limit: Limit, side: Side) -> Result<(String, Millis), Fault> {
        // Whatever it said unasked is thereby passed over, and its clock does not run for setting up.
        self.await_readiness()?;
        self.wire.send(&limit.go(side, self.dialect.unwrap_or(Dialect::Ugi)));
        let most = Millis(limit.available(side).0.saturating_add(self.conditions.margin.0));
        match self.await_line(&["bestmove"], most) {
            Ok((word, _)) if word == "resign" => Err(Fault::Resignation),
            Err(Fault::Silence) => Err(Fault::Time),
            answer => answer,
        }
    }

    /// Tells the engine how the game went, and gives it a moment to leave.
    pub fn end(&mut self, has_won: Option<bool>) {
        if self.is_usi() {
            let result = has_won.map_or("draw", |has_won| if has_won { "win" } else { "lose" });
            self.wire.send(&format!("gameover {result}"));
        }
        self.wire.send("quit");
        // The end of its output is what is waited for.
        let _ = self.await_line(&[], FAREWELL);
    }

    fn is_usi(&self) -> bool {
        self.dialect == Some(Dialect::Usi)
    }

    /// Finds its dialect, and hears its options.
    pub(crate) fn shake_hands(&mut self) -> Result<(), Fault> {
        const ANSWERS: [&str; 2] = ["ugiok", "usiok"];
        let Conditions { dialect, patience, .. } = self.conditions;
        self.wire.send(if dialect == Some(Dialect::Usi) { "usi" } else { "ugi" });
        if dialect.is_none() {
            match self.await_line(&ANSWERS, UGI_WAIT) {
                Err(Fault::Silence) => self.wire.send("usi"),
                answer => return answer.map(drop),
            }
        }
        self.await_line(&ANSWERS, patience).map(drop)
    }

    fn await_readiness(&mut self) -> Result<(), Fault> {
        self.wire.send("isready");
        self.await_line(&["readyok"], self.conditions.patience).map(drop)
    }

    /// Reads up to a line that begins with one of `wanted`, and gives its second word and its time.
    fn await_line(&mut self, wanted: &[&str], limit: Millis) -> Result<(String, Millis), Fault> {
        let (mut lines, mut bytes) = (0, 0);
        while lines < MOST_OUTPUT.0 && bytes < MOST_OUTPUT.1 {
            let (line, time) = self.wire.receive(limit)?;
            (lines, bytes) = (lines + 1, bytes + line.len());
            let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
            let [first, second] = [(); 2].map(|()| words.next().unwrap_or_default());
            match (first, second) {
                ("ugiok", _) => self.dialect = Some(Dialect::Ugi),
                ("usiok", _) => self.dialect = Some(Dialect::Usi),
                ("option", "name") if self.options.len() < MOST_OPTIONS => {
                    let name: Vec<_> = words.take_while(|&word| word != "type").collect();
                    self.options.push(excerpt(&name.join(" ")));
                }
                _ => {}
            }
            if time > limit {
                return Err(Fault::Silence);
            } else if wanted.contains(&first) {
                return Ok((excerpt(second), time));
            }
        }
        Err(Fault::Flood)
    }
}
