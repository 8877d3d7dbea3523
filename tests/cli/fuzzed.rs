//! The fuzzer's targets, on their seeds and on every input that once made one of them fail.

#[path = "../../fuzz/src/json_mutation.rs"]
mod json_mutation;
#[path = "../../fuzz/src/targets/mod.rs"]
mod targets;

use std::fs;
use std::path::{Path, PathBuf};

fn listed(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn values(lines: &[u8]) -> Vec<serde_json::Value> {
    serde_json::Deserializer::from_slice(lines).into_iter().map(Result::unwrap).collect()
}

/// A target whose seeds are refused would be fuzzed no further than its first check.
#[test]
fn every_target_accepts_its_seeds() {
    let mut refused = Vec::new();
    for target in targets::ALL {
        let seeds = (target.seeds)();
        assert!(!seeds.is_empty(), "{}", target.name);
        for (number, seed) in seeds.iter().enumerate() {
            refused.extend((target.run)(seed).is_none().then_some((target.name, number)));
        }
    }
    assert_eq!(refused, []);
}

/// These have the most rules between their parts, which a change to the code can outdate.
#[test]
fn no_changed_value_makes_a_search_or_a_tournament_panic() {
    let times = std::env::var("SAKUSEN_FUZZ_TIMES").map_or(1, |times| times.parse().unwrap());
    for target in ["search-job", "search-state", "tournament"].map(targets::named) {
        let (target, mut accepted, mut refused) = (target.unwrap(), 0, 0);
        for (seed, round) in (target.seeds)().iter().cycle().zip(0..200 * times) {
            let changed = json_mutation::mutated(seed, round);
            match changed.filter(|it| values(it) != values(seed)).map(|it| (target.run)(&it)) {
                Some(Some(())) => accepted += 1,
                Some(None) => refused += 1,
                None => {}
            }
        }
        // With few of either, the changes would stop at the first check, or meet none.
        assert!(accepted.min(refused) >= 10 * times, "{}: {accepted}, {refused}", target.name);
    }
}

#[test]
fn what_the_fuzzer_found_no_longer_fails() {
    let mut replayed = 0;
    for folder in listed(&Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/mended")) {
        let target = targets::named(&folder.file_name().unwrap().to_string_lossy()).unwrap();
        for file in listed(&folder) {
            println!("{}", file.display());
            (target.run)(&fs::read(file).unwrap());
            replayed += 1;
        }
    }
    assert!(replayed > 0);
}

/// It would end up in a player database that could not be read again.
#[test]
fn a_saved_tournament_with_a_rating_out_of_range_is_refused() {
    let target = targets::named("tournament").unwrap();
    let sound = String::from_utf8((target.seeds)().remove(0)).unwrap();
    let changed = sound.replacen(r#""rating":2000"#, r#""rating":1e300"#, 1);
    assert_eq!([sound, changed].map(|text| (target.run)(text.as_bytes())), [Some(()), None]);
}
