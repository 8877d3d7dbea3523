//! The one place that names every game.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::base::Text;
use crate::games::board::{self, BoardJob};
use crate::games::connect_four::{self, ConnectFour};
use crate::games::janken::{self, Janken};
use crate::games::robocon::Robocon;
use crate::games::tic_tac_toe::{self, TicTacToe};
use crate::language::catalogue::{Catalogue, Values};
use crate::play::seat::Seating;
use crate::play::{AnySetup, Game, Narrated, Outcome, Outlook, any_setup, outlook};
use crate::text;

/// It is a constant, read only through `column!`.
const GAMES: [Registration; 4] = [
    Registration::of::<Robocon>(),
    Registration::of::<ConnectFour>(),
    Registration::of::<TicTacToe>(),
    Registration::of::<Janken>(),
];

/// One field of every game's registration, as a table of its own. A program then carries only the
/// fields that it reads, which keeps the match loops out of the app's small module.
macro_rules! column {
    ($field:ident) => {
        const {
            let (mut column, mut index) = ([GAMES[0].$field; GAMES.len()], 0);
            while index < GAMES.len() {
                column[index] = GAMES[index].$field;
                index += 1;
            }
            column
        }
    };
}

/// The games that an engine can play. They stand apart, so that the app carries none of this.
static ENGINES: &[(&str, Seating)] = &[
    (
        "connect-four",
        Seating {
            usual_strategy: "connect-four/alpha-beta",
            seat: board::seat::<connect_four::Position>,
        },
    ),
    (
        "tic-tac-toe",
        Seating {
            usual_strategy: "tic-tac-toe/alpha-beta",
            seat: board::seat::<tic_tac_toe::Position>,
        },
    ),
    ("janken", Seating { usual_strategy: "janken/champion", seat: janken::seat }),
];

struct Registration {
    catalogue: fn() -> &'static Catalogue,
    setup: fn(Values, [Values; 2], Option<u32>) -> Arc<dyn AnySetup>,
    outlook: fn(Values, [Values; 2]) -> Outlook,
    ruling: fn(&Outcome) -> Text,
}

impl Registration {
    const fn of<G: Narrated>() -> Self {
        Self {
            catalogue: G::catalogue,
            setup: |rules, robots, model| {
                let mut setup = G::setup(rules, robots);
                model.into_iter().for_each(|model| G::revert(&mut setup, model));
                any_setup::<G>(setup)
            },
            outlook: |rules, robots| outlook::<G>(G::setup(rules, robots)),
            ruling: G::ruling,
        }
    }
}

/// One of the games. It is written as its name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GameId(#[cfg_attr(feature = "typescript", tsify(type = "string"))] usize);

impl GameId {
    /// The robot contest.
    pub const ROBOCON: Self = Self(0);

    /// The game that a file or a command names, or else the robot contest, which need not be named.
    pub fn or_implied(named: Option<Self>) -> Self {
        named.unwrap_or(Self::ROBOCON)
    }

    /// Whether a file may leave its name out.
    pub(crate) fn is_implied(self) -> bool {
        self == Self::or_implied(None)
    }

    /// Every game.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..GAMES.len()).map(Self)
    }

    /// The game that files call `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|game| game.name() == name)
    }

    /// Its name in files.
    pub fn name(self) -> &'static str {
        &self.catalogue().game
    }

    /// Its declarations.
    pub fn catalogue(self) -> &'static Catalogue {
        column!(catalogue)[self.0]()
    }

    /// The step of its rules that decided a match.
    pub fn ruling(self, outcome: &Outcome) -> Text {
        column!(ruling)[self.0](outcome)
    }

    /// Does `job` with the game's board; none if it is not played on one.
    pub fn on_board<J: BoardJob>(self, job: J) -> Option<J::Output> {
        if self.name() == ConnectFour::catalogue().game {
            Some(job.run::<connect_four::Position>())
        } else if self.name() == TicTacToe::catalogue().game {
            Some(job.run::<tic_tac_toe::Position>())
        } else {
            None
        }
    }

    /// How it is played through the engine protocol, or that it is not.
    pub fn seating(self) -> Result<&'static Seating, Text> {
        let found = ENGINES.iter().find(|(name, _)| *name == self.name());
        found.map(|(_, seating)| seating).ok_or_else(|| {
            let names: Vec<_> = ENGINES.iter().map(|(name, _)| *name).collect();
            let (game, names) = (self.name(), names.join(", "));
            text!(
                "{game} はエンジンにできません。{names} のどれかを指定してください",
                "{game} has no engine; give one of {names}"
            )
        })
    }

    /// The game set up with checked rules and robots that spell out every default.
    pub(crate) fn setup(
        self,
        rules: Values,
        robots: [Values; 2],
        model: Option<u32>,
    ) -> Arc<dyn AnySetup> {
        column!(setup)[self.0](rules, robots, model)
    }

    /// What can be foreseen of blocks at that setup.
    pub(crate) fn outlook(self, rules: Values, robots: [Values; 2]) -> Outlook {
        column!(outlook)[self.0](rules, robots)
    }
}

impl fmt::Debug for GameId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
