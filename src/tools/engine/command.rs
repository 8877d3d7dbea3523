//! One line of the protocol, read.

use crate::base::Text;
use crate::base::encoding::half_width;
use crate::play::seat::{Dialect, Go};
use crate::text;

/// No word of the protocol is longer, so the rest of a word need not be kept or quoted.
const LONGEST_WORD: usize = 64;

/// What a line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Handshake(Dialect),
    IsReady,
    SetOption {
        name: String,
        value: String,
    },
    NewGame,
    /// Or why it cannot be read.
    Position(Result<Position, Text>),
    Go(Go),
    PonderHit,
    Stop,
    GameOver,
    Quit,
    Query(Option<Query>),
    Do(Vec<String>),
    Undo,
    Pos,
    Xfen,
    Help,
    /// No word of it is a command; this is the first.
    Unknown(String),
}

/// The arguments of `position`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub xfen: Option<String>,
    pub moves: Vec<String>,
}

/// What `query` asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    P1Turn,
    GameOver,
    Result,
}

impl Command {
    /// The command that the first known word of `line` begins; none if the line is blank.
    pub fn parse(line: &str) -> Option<Self> {
        let is_gap = |mark: char| mark.is_whitespace() || mark.is_control() || mark == '\u{feff}';
        let plain = |word: &str| -> String {
            word.chars()
                .take(LONGEST_WORD)
                .map(|mark| half_width(mark).to_ascii_lowercase())
                .collect()
        };
        let words: Vec<_> = line.split(is_gap).filter(|word| !word.is_empty()).map(plain).collect();
        let known = (0..words.len()).find_map(|at| Self::named(&words[at], &words[at + 1..]));
        known.or_else(|| words.into_iter().next().map(Self::Unknown))
    }

    fn named(name: &str, args: &[String]) -> Option<Self> {
        Some(match name {
            "usi" => Self::Handshake(Dialect::Usi),
            "ugi" => Self::Handshake(Dialect::Ugi),
            "isready" => Self::IsReady,
            "setoption" => {
                let part =
                    |key| section(args, &[key], &["name", "value"]).unwrap_or_default().join(" ");
                Self::SetOption { name: part("name"), value: part("value") }
            }
            "usinewgame" | "uginewgame" | "newgame" => Self::NewGame,
            "position" => Self::Position(position(args)),
            "go" => Self::Go(Go::parse(args)),
            "ponderhit" => Self::PonderHit,
            "stop" => Self::Stop,
            "gameover" => Self::GameOver,
            "quit" => Self::Quit,
            "query" => Self::Query(args.iter().find_map(|word| match word.as_str() {
                "p1turn" => Some(Query::P1Turn),
                "gameover" => Some(Query::GameOver),
                "result" => Some(Query::Result),
                _ => None,
            })),
            "do" => Self::Do(args.to_vec()),
            "undo" => Self::Undo,
            "pos" => Self::Pos,
            "xfen" => Self::Xfen,
            "help" => Self::Help,
            _ => return None,
        })
    }
}

fn position(args: &[String]) -> Result<Position, Text> {
    const KEYS: [&str; 5] = ["startpos", "moves", "fen", "xfen", "sfen"];
    let part = |keys| section(args, keys, &KEYS);
    // Some runners send `fen startpos`.
    let xfen = part(&KEYS[2..]).filter(|words| !words.is_empty() || part(&KEYS[..1]).is_none());
    part(&KEYS).ok_or_else(|| {
        text!(
            "position startpos か position xfen … と書いてください",
            "write position startpos or position xfen …"
        )
    })?;
    Ok(Position {
        xfen: xfen.map(|words| words.join(" ")),
        moves: part(&KEYS[1..2]).unwrap_or_default().to_vec(),
    })
}

/// The words after the first of `keys`, up to the next of `ends`.
fn section<'a>(args: &'a [String], keys: &[&str], ends: &[&str]) -> Option<&'a [String]> {
    let rest = &args[args.iter().position(|word| keys.contains(&word.as_str()))? + 1..];
    rest.split(|word| ends.contains(&word.as_str())).next()
}
