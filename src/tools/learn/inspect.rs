//! What a model makes of one position.

use std::sync::Arc;

use serde::Serialize;

use super::{Model, Weights};
use crate::base::{Seed, Text};
use crate::games::board::setup::Setup;
use crate::games::board::{Board, BoardJob, Cell, Rules, State, Thinker, basis_text, thought_text};
use crate::play::players::{Move, Thought};

/// A model's view of a position that is not over. Every number is for the side to move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Inspection {
    /// Each legal move.
    pub moves: Vec<MoveView>,
    /// How the model's usual player searched, if it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub basis: Option<Text>,
    /// What each line of the board adds, for the models that go by lines.
    pub lines: Vec<LineView>,
    /// The line evaluator's sum over its lines.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total: Option<i32>,
}

/// What a model thinks of one move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MoveView {
    /// The cell that it takes.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub cell: Cell,
    /// Its chance of being chosen without search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leaning: Option<f32>,
    /// The value of the position after it, without search, from −1 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<f32>,
    /// What the usual player's search made of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thought: Option<Thought>,
    /// The same in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<Text>,
    /// Whether the usual player makes it; for a roulette, whether no move is likelier.
    pub chosen: bool,
}

/// What one line adds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LineView {
    /// From one end to the other.
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    pub cells: Vec<Cell>,
    /// To the line evaluator's sum.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub adds: Option<i32>,
    /// To the policy table's weight of each of [`Inspection::moves`].
    pub tallies: Vec<LineTally>,
}

/// How a move has fared where a line looked as it does now.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LineTally {
    /// How often it was made.
    pub tries: u32,
    /// How often its maker won.
    pub wins: u32,
    /// (wins + 1) / (tries + 2). A move's weight is the mean of this over the lines.
    pub weight: f32,
}

/// What `model` thinks of the position that `typed`
/// [sets up](Setup::parse); none if that game is over.
pub fn inspect(model: &Arc<Model>, typed: &str) -> Result<Option<Inspection>, Text> {
    struct Inspect<'a>(&'a Arc<Model>, &'a str);
    impl BoardJob for Inspect<'_> {
        type Output = Result<Option<Inspection>, Text>;

        fn run<B: Board>(self) -> Self::Output {
            Ok(Inspection::of(self.0, &Setup::<B>::parse(self.1)?.position))
        }
    }
    model.game().on_board(Inspect(model, typed)).expect("models are of board games")
}

impl Inspection {
    fn of<B: Board>(model: &Arc<Model>, position: &B) -> Option<Self> {
        let rules = Rules::standard::<B>();
        let mut thinker = Thinker::<B>::new(model.player().blocks());
        thinker.begin(Seed::from(0));
        let action = thinker.decide(&rules, &State::new(&rules, *position), rules.budget(None))?;
        let leanings = model.leanings(position);
        let leaning = |choice: Move| leanings.map(|all| all[usize::from(choice)]);
        // Only a model that values positions can search.
        let searches = model.value(position).is_some();
        let view = |choice: Move| {
            let thought = action.thoughts[usize::from(choice)].filter(|_| searches);
            let is_likeliest =
                position.legal().into_iter().all(|it| leaning(it) <= leaning(choice));
            MoveView {
                cell: position.cell_of(choice),
                leaning: leaning(choice),
                value: searches.then(|| value_after(model, position, choice)).flatten(),
                thought,
                words: thought.and_then(thought_text),
                chosen: if searches { action.choice == Some(choice) } else { is_likeliest },
            }
        };
        let lines = lines(model, position);
        Some(Self {
            moves: position.legal().into_iter().map(view).collect(),
            basis: basis_text(action.basis).filter(|_| searches),
            total: lines.iter().filter_map(|line| line.adds).reduce(|sum, adds| sum + adds),
            lines,
        })
    }
}

fn value_after<B: Board>(model: &Model, position: &B, choice: Move) -> Option<f32> {
    let next = position.after(choice);
    match next.verdict() {
        Some(verdict) => Some(f32::from(verdict.reversed() as i8)),
        None => model.value(&next).map(|value| -value),
    }
}

fn lines<B: Board>(model: &Model, position: &B) -> Vec<LineView> {
    match model.weights() {
        Weights::Lines(values) => {
            let view = |(cells, adds)| LineView { cells, adds: Some(adds), tallies: Vec::new() };
            values.shares(position).into_iter().map(view).collect()
        }
        Weights::Policy(table) => {
            let views = table.shares(position).into_iter().map(|(cells, tallies)| {
                let legal = position.legal().into_iter().map(|it| tallies[usize::from(it)]);
                let tallies = legal.map(|tally| LineTally {
                    tries: tally.tries.into(),
                    wins: tally.wins.into(),
                    weight: tally.rate(),
                });
                LineView { cells, adds: None, tallies: tallies.collect() }
            });
            views.collect()
        }
        _ => Vec::new(),
    }
}
