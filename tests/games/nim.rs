//! A tiny turn game: take one to three stones, and whoever takes the last wins.

use std::sync::LazyLock;

use sakusen::base::{Millis, Seed, Side, Text};
use sakusen::language::catalogue::{Catalogue, Values};
use sakusen::play::scene::{Look, Scene};
use sakusen::play::{
    Drawn, Game, Mention, Mind, Narrated, Outcome, Recorder, Reel, Thousandths, Turn, View,
};
use serde::{Deserialize, Serialize};

use crate::games::toys;

pub struct Nim;

#[derive(Clone)]
pub struct Pile {
    stones: u8,
    moves: u32,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Take {
    count: u8,
}

impl Pile {
    fn mover(&self) -> Side {
        Side::BOTH[self.moves as usize % 2]
    }
}

impl Game for Nim {
    type Setup = u8;
    type State = Pile;
    type Block = Take;
    /// The stones are read modulo this.
    type Quantity = u8;
    type Action = u8;
    /// The stones left.
    type Refusal = u8;
    type Event = Take;
    type Memory = ();

    fn catalogue() -> &'static Catalogue {
        static CATALOGUE: LazyLock<Catalogue> =
            LazyLock::new(|| toys::catalogue("take", "count", &["stones", "excess"]));
        &CATALOGUE
    }

    fn setup(_rules: Values, _robots: [Values; 2]) -> u8 {
        21
    }

    fn quantity(name: &str) -> Option<u8> {
        [("stones", u8::MAX), ("excess", 4)]
            .into_iter()
            .find(|known| known.0 == name)
            .map(|known| known.1)
    }

    fn start(stones: &u8, _seed: Seed) -> Pile {
        Pile { stones: *stones, moves: 0 }
    }

    fn advance(_setup: &u8, pile: &mut Pile, _recorder: &mut impl Recorder<Self>) -> Turn {
        if pile.stones > 0 {
            return Turn::Decide(Side::BOTH.map(|side| side == pile.mover()));
        }
        let winner = Some(pile.mover().foe());
        Turn::Over(Outcome {
            winner,
            decided_by: "last_stone",
            end_ms: Self::now(pile),
            score: [0, 0],
        })
    }

    fn measure(view: View<Self>, modulus: u8) -> Thousandths {
        Thousandths::whole(view.state.stones % modulus)
    }

    fn attempt(view: View<Self>, take: &Take, _mind: &mut Mind<Self>) -> Result<u8, u8> {
        if (1..=view.state.stones).contains(&take.count) {
            Ok(take.count)
        } else {
            Err(view.state.stones)
        }
    }

    fn fallback(view: View<Self>, mind: &mut Mind<Self>) -> u8 {
        mind.dice.below(view.state.stones.min(3).into()) as u8 + 1
    }

    fn act(
        _setup: &u8,
        pile: &mut Pile,
        actions: [Option<u8>; 2],
        recorder: &mut impl Recorder<Self>,
    ) {
        let side = pile.mover();
        assert_eq!(actions[side.foe()], None, "only the mover decides");
        let count = actions[side].unwrap();
        *pile = Pile { stones: pile.stones - count, moves: pile.moves + 1 };
        recorder.event(Self::now(pile), side, Take { count });
    }
}

impl Narrated for Nim {
    fn now(pile: &Pile) -> Millis {
        Millis(pile.moves * 1000)
    }

    fn clock(_setup: &u8, pile: &Pile, _ms: Millis) -> String {
        format!("move {}", pile.moves)
    }

    fn score(_setup: &u8, _pile: &Pile) -> [i32; 2] {
        [0, 0]
    }

    fn activity(_pile: &Pile, _side: Side) -> Option<&'static str> {
        None
    }

    fn action_text(_view: View<Self>, count: &u8) -> Text {
        Text::same(format!("takes {count}"))
    }

    fn refusal_text(stones: u8) -> Text {
        Text::same(format!("{stones} left"))
    }

    fn mention(_take: &Take) -> Option<Mention> {
        None
    }

    fn ruling(_outcome: &Outcome) -> Text {
        Text::same("last stone")
    }
}

impl Drawn for Nim {
    fn scene(reel: &Reel<Self>, _look: Look) -> Scene {
        toys::caption(reel.state().stones.to_string())
    }
}
