//! The commands that are done on the spot: everything but searching.

use super::command::{Command, Position, Query};
use super::options::Options;
use crate::base::{Lang, Millis, Side, Text};
use crate::play::seat::{Dialect, Go, Seat, Terms};
use crate::text;

/// The game at hand, and how it is spoken of.
pub struct Dialogue {
    pub seat: Box<dyn Seat>,
    /// What has been said and not yet taken.
    pub lines: Vec<String>,
    options: Options,
    dialect: Dialect,
    lang: Lang,
    name: String,
    /// Each side's main time when this game first told of it.
    starting_times: [Option<Millis>; 2],
    /// Whether a runner's last `position` was refused. It reads no complaint, so it would take any
    /// answer about the seat's position for one about its own.
    lacks_position: bool,
}

impl Dialogue {
    pub fn new(mut seat: Box<dyn Seat>, options: Options, title: &Text, lang: Lang) -> Self {
        seat.set_rules(options.rules.values());
        let title: Vec<_> = title.get(lang).split_whitespace().collect();
        let name = format!("Sakusen {} {}", env!("CARGO_PKG_VERSION"), title.join(" "));
        let (lines, dialect) = (Vec::new(), Dialect::Hand);
        let (starting_times, lacks_position) = ([None; 2], false);
        let mut dialogue =
            Self { seat, lines, options, dialect, lang, name, starting_times, lacks_position };
        dialogue.new_game();
        dialogue
    }

    /// Does a command that neither starts nor ends a search.
    pub(crate) fn obey(&mut self, command: Command) {
        let done = match command {
            Command::Handshake(dialect) => Ok(self.greet(dialect)),
            Command::SetOption { name, value } => {
                self.options.set(&mut *self.seat, &name, &value).map(|()| Vec::new())
            }
            Command::Position(position) => self.set_position(position).map(|()| Vec::new()),
            Command::Do(moves) if moves.is_empty() => {
                Err(text!("do のあとに手を書いてください", "write a move after do"))
            }
            Command::Do(moves) => self.seat.play(&moves).map(|()| Vec::new()),
            Command::Undo if self.seat.undo() => Ok(Vec::new()),
            Command::Undo => Err(text!("戻せる手がありません", "there is no move to take back")),
            Command::Query(Some(query)) => Ok(vec![format!("response {}", self.respond(query))]),
            Command::Query(None) => Err(text!(
                "query で聞けるのは p1turn、gameover、result です",
                "query asks for p1turn, gameover or result"
            )),
            Command::Pos => Ok([self.seat.diagram(), self.ending().into_iter().collect()].concat()),
            Command::Xfen => self.seat.xfen().map(|xfen| vec![xfen]),
            Command::Help => Ok(help().get(self.lang).lines().map(str::to_owned).collect()),
            Command::Unknown(word) if self.dialect == Dialect::Hand => Err(text!(
                "「{word}」というコマンドはありません。help で一覧が出ます",
                "\"{word}\" is no command; help lists them"
            )),
            _ => Ok(Vec::new()),
        };
        match done {
            Ok(lines) => self.lines.extend(lines),
            Err(reason) => self.complain(&reason),
        }
    }

    pub(crate) fn new_game(&mut self) {
        (self.starting_times, self.lacks_position) = ([None; 2], false);
        self.seat.begin(self.options.next_seed());
    }

    /// The terms of `go`; none if there is nothing to search for, which is then the answer.
    pub fn terms(&mut self, go: Go) -> Option<Terms> {
        if go.mate && self.dialect == Dialect::Usi {
            self.lines.push("checkmate notimplemented".to_owned());
            return None;
        } else if self.is_over() {
            self.complain(&match self.lacks_position {
                true => text!(
                    "直前の position を受け付けていないので、考える局面がありません",
                    "there is no position to think about, since the last one was refused"
                ),
                false => text!("対局はもう終わっています", "the game is over"),
            });
            let word = if self.dialect == Dialect::Usi { "resign" } else { "none" };
            self.lines.push(format!("bestmove {word}"));
            return None;
        }
        let clocks = Side::BOTH.map(|side| {
            let mut clock = go.clock(side, self.dialect)?;
            clock.main = *self.starting_times[side].get_or_insert(clock.left);
            Some(clock)
        });
        Some(Terms { clocks, go, overhead: self.options.overhead })
    }

    /// Reports that a command changed nothing, in a line that a runner passes over.
    pub(crate) fn complain(&mut self, reason: &Text) {
        let opening = if self.dialect == Dialect::Hand { "" } else { "info string " };
        let message = text!("エラー: {reason}", "error: {reason}", reason);
        self.lines.push(format!("{opening}{}", message.get(self.lang)));
    }

    fn set_position(&mut self, position: Result<Position, Text>) -> Result<(), Text> {
        let set = position.and_then(|it| self.seat.set_position(it.xfen.as_deref(), &it.moves));
        self.lacks_position = set.is_err() && self.dialect != Dialect::Hand;
        set
    }

    /// Whether no move can be made. A runner asks for moves until it hears so.
    fn is_over(&self) -> bool {
        self.lacks_position || self.seat.outcome().is_some()
    }

    fn greet(&mut self, dialect: Dialect) -> Vec<String> {
        self.dialect = dialect;
        let mut lines = vec![format!("id name {}", self.name), "id author Sakusen".to_owned()];
        lines.extend(self.options.lines(&*self.seat));
        lines.push(if dialect == Dialect::Usi { "usiok" } else { "ugiok" }.to_owned());
        lines
    }

    fn respond(&self, query: Query) -> &'static str {
        let truth = |holds| if holds { "true" } else { "false" };
        match (query, self.seat.outcome().filter(|_| !self.lacks_position)) {
            (Query::P1Turn, _) => truth(self.seat.mover() == Side::Red),
            (Query::GameOver, _) => truth(self.is_over()),
            (Query::Result, None) => "none",
            (Query::Result, Some(outcome)) => {
                outcome.winner.map_or("draw", |side| ["p1win", "p2win"][side])
            }
        }
    }

    fn ending(&self) -> Option<String> {
        let words = match self.seat.outcome()?.winner {
            Some(Side::Red) => text!("終局: プレイヤー 1 の勝ち", "Game over: player 1 wins"),
            Some(Side::Blue) => text!("終局: プレイヤー 2 の勝ち", "Game over: player 2 wins"),
            None => text!("終局: 引き分け", "Game over: a draw"),
        };
        Some(words.get(self.lang).to_owned())
    }
}

fn help() -> Text {
    text!(
        "do 手        手を進める\n\
         undo         1 手戻す\n\
         go           作戦の手を聞く（手は進めない）。movetime、depth、nodes、infinite を付けられる\n\
         stop         考えるのをやめて答えさせる\n\
         pos、xfen    局面を図で、または 1 行で表示する\n\
         position startpos|xfen 局面 [moves 手…]  局面を決める\n\
         newgame      新しい対局を始める\n\
         usi、ugi     対局プログラム向けの話し方に切り替える\n\
         quit         終わる",
        "do MOVE      make a move\n\
         undo         take one back\n\
         go           ask for the strategy's move, without making it; takes movetime, depth, nodes, infinite\n\
         stop         have it answer now\n\
         pos, xfen    show the position as a diagram, or on one line\n\
         position startpos|xfen POSITION [moves MOVE…]  set the position\n\
         newgame      start a new game\n\
         usi, ugi     speak as to a match runner\n\
         quit         leave"
    )
}
