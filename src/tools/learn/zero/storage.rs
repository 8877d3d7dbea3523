//! Networks and trainings as bytes, and what is checked on the way back.

use super::cycle::AlphaZero;
use super::floats::Floats;
use super::inputs::Inputs;
use super::network::{Layer, Network, OUTPUTS};
use super::recipe::Recipe;
use super::replay::Lesson;
use crate::base::Text;
use crate::files::GameId;
use crate::games::board::{Board, BoardJob};
use crate::play::players::{MOST_MOVES, Move};
use crate::text;
use crate::tools::learn::Cycle;
use crate::tools::learn::bytes::{Reader, Writer};

/// With no more layers than this, and no larger weights, no sum can overflow.
const MOST_LAYERS: u64 = 5;
const LARGEST_WEIGHT: f32 = 1000.0;

impl Network {
    /// The number of layers, the sizes, and the weights.
    pub(crate) fn save(&self, out: &mut Writer) {
        out.u64(self.sizes.len() as u64 - 1);
        self.sizes.iter().for_each(|&size| out.u64(size as u64));
        out.f32s(&self.weights);
    }

    /// Reads the rest of a model of `game`, or says what is wrong with it.
    pub(crate) fn load(game: GameId, from: &mut Reader) -> Result<Self, Text> {
        let inputs = game.on_board(CountInputs).unwrap_or(0);
        Self::read(inputs, from).map_err(|flaw| {
            text!(
                "ネットワークが壊れています: {flaw}。元のファイルを使うか、学習し直してください",
                "this network is damaged: {flaw}; use the original file, or train it again",
                flaw
            )
        })
    }

    fn read(inputs: usize, from: &mut Reader) -> Result<Self, Text> {
        let layers = from.u64().filter(|layers| (1..=MOST_LAYERS).contains(layers));
        let sizes = layers.and_then(|layers| {
            (0..=layers).map(|_| usize::try_from(from.u64()?).ok()).collect::<Option<Vec<_>>>()
        });
        let sizes = sizes.ok_or_else(|| {
            text!(
                "層の数が 1〜{MOST_LAYERS} ではありません",
                "it does not have 1 to {MOST_LAYERS} layers"
            )
        })?;
        check_sizes(&sizes, inputs)?;

        let (count, stored) = (Layer::weights_of(&sizes), from.0.len() / size_of::<f32>());
        let bytes = from.bytes(count * size_of::<f32>()).ok_or_else(|| {
            text!(
                "重みが {count} 個必要ですが、{stored} 個しかありません",
                "its sizes call for {count} weights, but it has {stored}"
            )
        })?;
        let mut weights = Floats::zeros(count);
        for (weight, &bytes) in weights.iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(bytes);
        }
        for (layer, number) in Layer::all(&sizes).zip(1..) {
            let is_wild = |weight: &&f32| weight.is_nan() || weight.abs() > LARGEST_WEIGHT;
            if let Some(weight) = weights[layer.span()].iter().find(is_wild) {
                return Err(text!(
                    "第 {number} 層に {weight:?} という重みがあります（-{LARGEST_WEIGHT}〜{LARGEST_WEIGHT} のはずです）",
                    "layer {number} has a weight of {weight:?}, not from -{LARGEST_WEIGHT} to {LARGEST_WEIGHT}"
                ));
            }
        }
        Ok(Self { sizes, weights })
    }
}

fn check_sizes(sizes: &[usize], inputs: usize) -> Result<(), Text> {
    let [first, hidden @ .., last] = sizes else { unreachable!("a layer has two sizes") };
    if *first != inputs {
        Err(text!(
            "入力が {first} 個ですが、このゲームでは {inputs} 個です",
            "it has {first} inputs, but its game has {inputs}"
        ))
    } else if let Some(width) = hidden.iter().find(|&&width| !Network::is_width(width)) {
        Err(text!(
            "幅が {width} の層があります（256 以下の 16 の倍数のはずです）",
            "a layer is {width} wide, which is not a multiple of 16 from 16 to 256"
        ))
    } else if *last != OUTPUTS {
        Err(text!(
            "出力が {OUTPUTS} 個ではなく {last} 個です",
            "it has {last} outputs, not {OUTPUTS}"
        ))
    } else {
        Ok(())
    }
}

struct CountInputs;

impl BoardJob for CountInputs {
    type Output = usize;

    fn run<B: Board>(self) -> usize {
        Inputs::<B>::COUNT
    }
}

impl<B: Board> AlphaZero<B> {
    pub(super) fn write(&self, out: &mut Writer) {
        self.best.save(out);
        self.latest.save(out);
        out.f32s(&self.adam.means);
        out.f32s(&self.adam.squares);
        out.u64(self.adam.updates);
        out.u64(self.games);
        out.u64(self.cycles.len() as u64);
        for cycle in &self.cycles {
            out.u64(cycle.games);
            [cycle.wins, cycle.draws, cycle.losses].iter().for_each(|&games| out.u64(games.into()));
            out.u64(cycle.promoted.into());
        }
        out.u64(self.replay.games.len() as u64);
        for lesson in self.replay.games.iter().flatten() {
            out.0.push(lesson.choice);
            out.0.extend(lesson.visits);
            out.f32s(&[lesson.value]);
        }
    }

    pub(super) fn read(&mut self, from: &mut Reader) -> Option<()> {
        for network in [&mut self.best, &mut self.latest] {
            let read = Network::read(Inputs::<B>::COUNT, from).ok();
            *network = read.filter(|read| read.sizes == network.sizes)?;
        }
        from.f32s(&mut self.adam.means)?;
        from.f32s(&mut self.adam.squares)?;
        (self.adam.updates, self.games) = (from.u64()?, from.u64()?);
        for _ in 0..from.u64()? {
            let games = from.u64()?;
            let mut count = || u32::try_from(from.u64()?).ok();
            let (wins, draws, losses, promoted) = (count()?, count()?, count()?, count()? != 0);
            self.cycles.push(Cycle { games, wins, draws, losses, promoted });
        }
        for _ in 0..from.u64()? {
            self.replay.games.push_back(read_game::<B>(from)?);
        }

        let recipe = Recipe::of::<B>();
        let studied = self.cycles.last().map_or(0, |cycle| cycle.games);
        let paid_for = studied.checked_mul(recipe.updates_per_game)?
            ..=self.games.checked_mul(recipe.updates_per_game)?;
        let is_sound = self.games.checked_sub(studied)? <= recipe.cycle_games
            && paid_for.contains(&self.adam.updates)
            && self.replay.games.is_empty() == (self.games == 0)
            && self.adam.squares.iter().all(|&square| square >= 0.0);
        is_sound.then_some(())
    }
}

/// Reads lessons until their moves end a game.
fn read_game<B: Board>(from: &mut Reader) -> Option<Vec<Lesson>> {
    let (mut position, mut lessons) = (B::default(), Vec::new());
    while position.verdict().is_none() {
        let [choice, visits @ ..]: [u8; 1 + MOST_MOVES] =
            from.bytes(1 + MOST_MOVES)?.try_into().ok()?;
        let mut value = [0.0];
        from.f32s(&mut value)?;
        let legal = position.legal();
        let mut visited =
            (0..).zip(visits).filter(|&(_, visits): &(Move, u8)| visits > 0).peekable();
        let is_sound = legal.contains(choice)
            && value[0].abs() <= 1.0
            && visited.peek().is_some()
            && visited.all(|(choice, _)| legal.contains(choice));
        lessons.push(is_sound.then_some(Lesson { choice, visits, value: value[0] })?);
        position = position.after(choice);
    }
    Some(lessons)
}
