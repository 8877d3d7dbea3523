//! Files whose digest is right and whose network is not.

use crate::learn::step;
use sakusen::base::Dice;
use sakusen::games::tic_tac_toe::Position;
use sakusen::language::models::Learner;
use sakusen::tools::learn::{Model, Training};
use sakusen::tools::work::Alone;
use sakusen::tools::work::Resumable;
use sha2::{Digest, Sha256};

use super::trials::best;
use super::{THREE, model};
use crate::learn::trained;

/// `file` after `change` to what follows the learner's name, with the digest mended.
fn resealed(file: &[u8], change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let name = b"alphazero";
    let start = file.windows(name.len()).position(|it| it == name).unwrap() + name.len();
    let mut body = file[start..file.len() - 8].to_vec();
    change(&mut body);
    let mut file = [&file[..start], &body].concat();
    file.extend(Sha256::digest(&file)[..8].iter().rev());
    file
}

#[test]
fn a_damaged_network_is_refused_with_the_cause() {
    let file = model(THREE, 1, 0).write();
    assert!(Model::parse(&resealed(&file, |_| ())).unwrap().write() == file);

    // The body is the number of layers, the sizes 78, 64, 64 and 16, and then the weights.
    let count = |place: usize, count: u64| (8 * place, count.to_le_bytes().to_vec());
    let weight = |place: usize, weight: f32| (40 + 4 * place, weight.to_le_bytes().to_vec());
    for ((at, bytes), cause) in [
        (count(0, 0), "does not have 1 to 5 layers"),
        (count(0, u64::MAX), "does not have 1 to 5 layers"),
        (count(1, 625), "has 625 inputs, but its game has 78"),
        (count(2, 0), "a layer is 0 wide"),
        (count(3, 63), "a layer is 63 wide"),
        (count(3, 1 << 30), "a layer is 1073741824 wide"),
        (count(4, 10), "has 10 outputs, not 16"),
        (count(3, 80), "call for 11552 weights, but it has 10256"),
        (count(3, 48), "damaged"),
        (weight(0, f32::NAN), "layer 1 has a weight of NaN"),
        (weight(79 * 64, f32::INFINITY), "layer 2 has a weight of inf"),
        (weight(10_255, -1e30), "layer 3 has a weight of -1e30"),
    ] {
        let damaged = resealed(&file, |body| body[at..][..bytes.len()].copy_from_slice(&bytes));
        let message = Model::parse(&damaged).err().expect(cause).to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_largest_weights_allowed_still_give_a_move() {
    let file = resealed(&model(THREE, 1, 0).write(), |body| {
        body[40..].as_chunks_mut().0.fill(1000_f32.to_le_bytes());
    });
    let (model, start) = (Model::parse(&file).unwrap(), Position::default());
    assert_eq!(model.value(&start), Some(1.0));
    assert!(!best(&model, &start, 20).is_empty());
}

#[test]
fn a_changed_checkpoint_is_refused_or_trains_on() {
    let file = trained(THREE, Learner::AlphaZero, 1, 3).checkpoint();
    let (mut refused, dice) = (0, &mut Dice::new(1, 0));
    for _ in 0..60 {
        // The counts, the matches and the replay buffer are at the end.
        let changed = resealed(&file, |body| {
            let at = body.len() - 1 - dice.below(400) as usize;
            body[at] ^= 1 << dice.below(8);
        });
        match Training::resume(&changed) {
            Ok(mut training) => {
                training.extend_to(4);
                (0..3).for_each(|_| step(&mut training, &Alone));
                assert!(Model::parse(&training.model().write()).is_ok());
            }
            Err(_) => refused += 1,
        }
    }
    assert!((1..60).contains(&refused), "{refused}");
}
