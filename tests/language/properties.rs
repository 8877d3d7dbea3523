//! Seeded property tests of reading, writing and compiling.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sakusen::base::Seed;
use sakusen::files::{Document, GameId, library};
use sakusen::play::Thousandths;
use sakusen::tools::bench::random_match;

fn config() -> Config {
    Config {
        cases: 1000,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_strategy_is_read_back_as_written(seed: u32, game: prop::sample::Index) {
        let game = *game.get(&GameId::all().collect::<Vec<_>>());
        let document = Document::Strategy(random_match(game, Seed::from(seed)).red);
        prop_assert_eq!(Document::parse(document.write().unwrap().as_bytes()), Ok(document));
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_with_a_reason(
        entry: prop::sample::Index,
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<Option<u8>>()), 1..4),
    ) {
        let mut bytes = entry.get(library::entries()).bytes.to_vec();
        for (place, byte) in edits {
            let place = place.index(bytes.len());
            bytes.splice(place..=place, byte);
        }
        match Document::parse(&bytes) {
            Ok(document) => prop_assert_eq!(Document::parse(document.write().unwrap().as_bytes()), Ok(document)),
            Err(refused) => prop_assert!(!refused.problems.is_empty()),
        }
    }

    #[test]
    fn a_cut_off_file_is_never_read(entry: prop::sample::Index, length: prop::sample::Index) {
        let bytes = entry.get(library::entries()).bytes.trim_ascii_end();
        prop_assert!(Document::parse(&bytes[..length.index(bytes.len())]).is_err());
    }

    #[test]
    fn a_compiled_threshold_is_the_first_value_that_passes(millionths in -700_000_000..700_000_000, exact: bool) {
        let number = if exact { f64::from(millionths / 1000) / 1e3 } else { f64::from(millionths) / 1e6 };
        let first = Thousandths::first_where(number, |value| value >= number);
        prop_assert!(first.value() >= number && Thousandths(first.0 - 1).value() < number);
        let above = Thousandths::first_where(number, |value| value > number);
        prop_assert!(above.value() > number && Thousandths(above.0 - 1).value() <= number);
    }
}
