//! The network against plain definitions of what it computes.

use sakusen::base::{Dice, Side};
use sakusen::games::board::{Board, Cell, Cells};
use sakusen::games::{connect_four, tic_tac_toe};
use sakusen::tools::learn::zero::{Adam, Backprop, Example, Inputs, Instructions, Network};

use super::trials::examples;

/// Every run of cells that is just long enough to win, in one direction.
fn lines<B: Board>((right, up): (i8, i8)) -> Vec<Vec<Cell>> {
    let line = |start: Cell| {
        let cell = |along: i8| {
            let column = start.column.checked_add_signed(right * along)?;
            let row = start.row.checked_add_signed(up * along)?;
            (column < B::COLUMNS && row < B::ROWS).then_some(Cell { column, row })
        };
        (0..B::IN_A_ROW as i8).map(cell).collect()
    };
    Cells::<B>::all().filter_map(line).collect()
}

/// The inputs as the documentation lists them, cell by cell.
fn inputs<B: Board>(at: &B) -> Vec<bool> {
    let (sides, cells) = ([at.mover(), at.mover().foe()], Cells::<B>::all);
    let mut inputs = vec![at.mover() == Side::Blue];
    inputs.extend(cells().map(|cell| at.legal().into_iter().any(|it| at.cell_of(it) == cell)));
    for side in sides {
        inputs.extend(cells().map(|cell| at.owner(cell) == Some(side)));
    }
    for side in sides {
        inputs.extend(cells().map(|cell| at.threats(side).contains(cell)));
    }
    for side in sides {
        for lines in [(0, 1), (1, 0), (1, 1), (1, -1)].map(lines::<B>) {
            let held =
                |line: &[Cell], by| line.iter().filter(|&&it| at.owner(it) == Some(by)).count();
            for count in 1..B::IN_A_ROW {
                inputs.extend(
                    lines.iter().map(|it| held(it, side) == count && held(it, side.foe()) == 0),
                );
            }
        }
    }
    inputs
}

/// The value and the priors, by dense arithmetic in `f64`.
fn think<B: Board>(sizes: &[usize], weights: &[f64], inputs: &[bool], at: &B) -> (f64, Vec<f64>) {
    let (mut rest, mut sums) =
        (weights, inputs.iter().map(|&it| f64::from(it)).collect::<Vec<_>>());
    for &outputs in &sizes[1..] {
        let fed: Vec<_> = sums.iter().map(|sum| sum.max(0.0)).chain([1.0]).collect();
        sums = vec![0.0; outputs];
        for input in fed {
            let row = rest.split_off(..outputs).unwrap();
            if input != 0.0 {
                sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
            }
        }
    }
    let power =
        |choice: u8| f64::from(at.legal().contains(choice)) * libm::exp(sums[usize::from(choice)]);
    let total: f64 = (0..9).map(power).sum();
    (libm::tanh(sums[9]), (0..9).map(|choice| power(choice) / total).collect())
}

fn loss<B: Board>(sizes: &[usize], weights: &[f64], examples: &[(Example<B>, Vec<bool>)]) -> f64 {
    let each = examples.iter().map(|(Example { position, target }, inputs)| {
        let (value, priors) = think(sizes, weights, inputs, position);
        let wanted = target.priors.iter().zip(priors).filter(|&(&share, _)| share > 0.0);
        let entropy: f64 = wanted.map(|(&share, prior)| -f64::from(share) * libm::log(prior)).sum();
        let error = value - f64::from(target.value);
        error * error + entropy
    });
    each.sum::<f64>() / examples.len() as f64
}

/// A network after a few updates, so that it has biases and opinions. Its widths take the vector
/// loops through whole strips and through what is left over.
fn practised<B: Board>(instructions: Instructions) -> Network {
    let dice = &mut Dice::new(1, 0);
    let mut network = Network::random::<B>(&[80, 48, 32], dice);
    let (mut backprop, mut adam) =
        (Backprop::new(&network, instructions), Adam::new(&network, instructions));
    for _ in 0..30 {
        let gradient = backprop.gradient(&network, &examples::<B>(16, dice));
        adam.update(&mut network, gradient, 0.003, 0.1);
    }
    network
}

fn widened(weights: &[f32]) -> Vec<f64> {
    weights.iter().copied().map(f64::from).collect()
}

#[test]
fn the_inputs_are_the_documented_facts() {
    fn check<B: Board>(count: usize) {
        assert_eq!(Inputs::<B>::COUNT, count);
        for Example { position, .. } in examples::<B>(300, &mut Dice::new(2, 0)) {
            let mut found = vec![false; count];
            Inputs::each(&position, |input| found[input as usize] = true);
            assert_eq!(found, inputs(&position));
        }
    }
    check::<tic_tac_toe::Position>(1 + 5 * 9 + 2 * 2 * 8);
    check::<connect_four::Position>(1 + 5 * 42 + 2 * 3 * 69);
}

#[test]
fn a_judgement_is_what_dense_arithmetic_gives() {
    fn check<B: Board>() {
        let network = practised::<B>(Instructions::fastest());
        let weights = widened(network.weights());
        for Example { position, .. } in examples::<B>(60, &mut Dice::new(3, 0)) {
            let (value, priors) = think(network.sizes(), &weights, &inputs(&position), &position);
            let judged = network.judge(&position);
            for (got, wanted) in
                judged.priors.into_iter().zip(priors).chain([(judged.value, value)])
            {
                assert!((f64::from(got) - wanted).abs() < 1e-5, "{got} for {wanted}");
            }
        }
    }
    check::<tic_tac_toe::Position>();
    check::<connect_four::Position>();
}

#[test]
fn every_layers_gradient_agrees_with_finite_differences() {
    fn check<B: Board>() {
        const NUDGE: f64 = 1e-6;
        let (network, dice) = (practised::<B>(Instructions::fastest()), &mut Dice::new(4, 0));
        let mut backprop = Backprop::new(&network, Instructions::fastest());
        // Nothing of an earlier batch may linger.
        backprop.gradient(&network, &examples::<B>(20, dice));
        let batch: Vec<_> = examples::<B>(36, dice).into_iter().step_by(6).collect();
        let gradient = backprop.gradient(&network, &batch);
        let batch: Vec<_> = batch.iter().map(|it| (*it, inputs(&it.position))).collect();

        let (sizes, mut weights, mut start) = (network.sizes(), widened(network.weights()), 0);
        for pair in sizes.windows(2) {
            let (matrix, biases) = (pair[0] * pair[1], pair[1]);
            let drawn = (0..250).map(|_| dice.below(matrix as u32) as usize);
            let mut sloping = [0, 0];
            for offset in drawn.chain(matrix..matrix + biases) {
                let (index, weight) = (start + offset, weights[start + offset]);
                let [above, below] = [NUDGE, -NUDGE].map(|nudge| {
                    weights[index] = weight + nudge;
                    loss(sizes, &weights, &batch)
                });
                weights[index] = weight;
                let (slope, got) = ((above - below) / (2.0 * NUDGE), f64::from(gradient[index]));
                assert!(
                    (got - slope).abs() < 1e-6 + 1e-4 * slope.abs(),
                    "{pair:?}: {got} for {slope}"
                );
                sloping[usize::from(offset >= matrix)] += u32::from(slope.abs() > 1e-4);
            }
            assert!(sloping[0] >= 10 && sloping[1] >= 4, "{pair:?} shows little: {sloping:?}");
            start += matrix + biases;
        }
        assert_eq!(start, gradient.len());
    }
    check::<tic_tac_toe::Position>();
    check::<connect_four::Position>();
}

#[test]
fn vector_instructions_give_the_bits_of_the_plain_loops() {
    type Four = connect_four::Position;
    let bits = |instructions| {
        let network = practised::<Four>(instructions);
        let judged = examples::<Four>(50, &mut Dice::new(5, 0)).into_iter().flat_map(|example| {
            let judged = network.judge_with(instructions, &example.position);
            judged.priors.into_iter().chain([judged.value])
        });
        judged.chain(network.weights().iter().copied()).map(f32::to_bits).collect::<Vec<_>>()
    };
    let plain = bits(Instructions::PLAIN);
    for instructions in Instructions::available().skip(1) {
        assert!(bits(instructions) == plain, "{}", instructions.name());
    }
}
