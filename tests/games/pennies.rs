//! A tiny simultaneous game: both show a side of a coin, and red scores if they match.

use std::convert::Infallible;
use std::sync::LazyLock;

use sakusen::base::{Millis, Seed, Side, Text};
use sakusen::language::catalogue::{Catalogue, Values};
use sakusen::play::scene::{Look, Scene};
use sakusen::play::{
    Drawn, Game, Memory, Mention, Mind, Narrated, Outcome, Recorder, Reel, Thousandths, Turn, View,
};
use serde::{Deserialize, Serialize};

use crate::games::toys;

pub struct Pennies;

#[derive(Clone, Default)]
pub struct Table {
    last: [u8; 2],
    score: [i32; 2],
}

/// Shows heads (0) or tails (1). Face 2 shows tails from the player's second time on.
#[derive(Clone, Deserialize, Serialize)]
pub struct Show {
    face: u8,
}

#[derive(Default)]
pub struct HasShown(bool);

impl Memory for HasShown {
    fn forget(&mut self) {
        self.0 = false;
    }
}

impl Game for Pennies {
    /// The number of rounds.
    type Setup = i32;
    type State = Table;
    type Block = Show;
    type Quantity = ();
    type Action = u8;
    type Refusal = Infallible;
    type Event = Show;
    type Memory = HasShown;

    fn catalogue() -> &'static Catalogue {
        static CATALOGUE: LazyLock<Catalogue> =
            LazyLock::new(|| toys::catalogue("show", "face", &["foe_last"]));
        &CATALOGUE
    }

    fn setup(_rules: Values, _robots: [Values; 2]) -> i32 {
        9
    }

    fn quantity(name: &str) -> Option<()> {
        (name == "foe_last").then_some(())
    }

    fn start(_rounds: &i32, _seed: Seed) -> Table {
        Table::default()
    }

    fn advance(rounds: &i32, table: &mut Table, _recorder: &mut impl Recorder<Self>) -> Turn {
        let [red, blue] = table.score;
        if red + blue < *rounds {
            return Turn::Decide([true, true]);
        }
        let winner = (red != blue).then_some(if red > blue { Side::Red } else { Side::Blue });
        Turn::Over(Outcome {
            winner,
            decided_by: "score",
            end_ms: Self::now(table),
            score: table.score,
        })
    }

    fn measure(view: View<Self>, (): ()) -> Thousandths {
        Thousandths::whole(view.state.last[view.side.foe()])
    }

    fn attempt(_view: View<Self>, show: &Show, mind: &mut Mind<Self>) -> Result<u8, Infallible> {
        let has_shown = std::mem::replace(&mut mind.memory.0, true);
        Ok(if show.face < 2 { show.face } else { has_shown.into() })
    }

    fn fallback(_view: View<Self>, mind: &mut Mind<Self>) -> u8 {
        mind.dice.below(2) as u8
    }

    fn act(
        _rounds: &i32,
        table: &mut Table,
        actions: [Option<u8>; 2],
        recorder: &mut impl Recorder<Self>,
    ) {
        table.last = actions.map(Option::unwrap);
        table.score[if table.last[0] == table.last[1] { Side::Red } else { Side::Blue }] += 1;
        for side in Side::BOTH {
            recorder.event(Self::now(table), side, Show { face: table.last[side] });
        }
    }
}

impl Narrated for Pennies {
    fn now(table: &Table) -> Millis {
        Millis(table.score.iter().sum::<i32>() as u32 * 1000)
    }

    fn clock(_rounds: &i32, _table: &Table, ms: Millis) -> String {
        ms.to_string()
    }

    fn score(_rounds: &i32, table: &Table) -> [i32; 2] {
        table.score
    }

    fn activity(_table: &Table, _side: Side) -> Option<&'static str> {
        None
    }

    fn action_text(_view: View<Self>, face: &u8) -> Text {
        Text::same(format!("shows {face}"))
    }

    fn refusal_text(never: Infallible) -> Text {
        match never {}
    }

    fn mention(_show: &Show) -> Option<Mention> {
        None
    }

    fn ruling(_outcome: &Outcome) -> Text {
        Text::same("score")
    }
}

impl Drawn for Pennies {
    fn scene(reel: &Reel<Self>, _look: Look) -> Scene {
        toys::caption(format!("{:?}", reel.state().last))
    }
}
