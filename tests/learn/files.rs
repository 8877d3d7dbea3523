//! Models' files, as they are written, as people save them again, and damaged.

use proptest::prelude::*;
use sakusen::language::models::Learner;
use sakusen::tools::learn::Model;
use sakusen::tools::work::Resumable;

use crate::learn::trained;

fn model(learner: Learner) -> Model {
    trained("connect-four", learner, 1, 500).model()
}

fn csv(learner: Learner) -> String {
    String::from_utf8(model(learner).write()).unwrap()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Model::parse(bytes.as_ref()).err().expect("it was accepted").to_string()
}

#[test]
fn a_model_reads_back_with_its_name_from_either_form() {
    for model in [Learner::Lines, Learner::Policy, Learner::NTuple].map(model) {
        for bytes in [model.write(), model.packed()] {
            let read = Model::parse(&bytes).unwrap();
            assert_eq!((read.id(), read.learner()), (model.id(), model.learner()));
            assert!(read.packed() == model.packed());
        }
    }
}

#[test]
fn a_spreadsheet_may_save_sort_and_rearrange_a_model_without_renaming_it() {
    let (id, csv) = (model(Learner::Lines).id(), csv(Learner::Lines));
    let (header, rows) = csv.split_once("value\n").unwrap();
    let sorted: String = rows.lines().rev().flat_map(|row| [row, "\n\n"]).collect();
    let swap = |row: &str| row.rsplit_once(',').map(|(keys, last)| format!("{last},{keys}\n"));
    let forms = [
        format!("\u{feff}{}", csv.replace('\n', "\r\n").replace(',', ";")),
        format!("わたしのモデル\n{header}value\n{sorted}").to_lowercase(),
        csv.lines().filter_map(swap).collect::<String>().replace('7', "７"),
    ];
    for form in forms {
        assert_eq!(Model::parse(form.as_bytes()).unwrap().id(), id);
    }
}

#[test]
fn a_row_that_cannot_be_right_is_named_by_its_line() {
    let csv = csv(Learner::Lines);
    let first = csv.lines().nth(2).unwrap();
    assert!(first.starts_with("a1-g1,.......,X,"));
    let cases = [
        (
            "a1-g1,.......,X,1001",
            "line 3: value: \"1001\" is not a whole number from -1000 to 1000",
        ),
        ("a1-g1,.......,X,0.5", "line 3: value: \"0.5\" is not"),
        ("a1-g1,.......,X,", "line 3: value: \"\" is not"),
        ("a1-g1,......,X,0", "line 3: \"a1-g1,......,X\" is no state of a line"),
        ("a1-g1,X......,X,0", "line 4: a1-g1,X......,X is on line 3 too"),
        ("", "the row of a1-g1,.......,X is missing (1 missing in all)"),
    ];
    for (row, expected) in cases {
        let found = refusal(csv.replacen(first, row, 1));
        assert!(found.starts_with(expected), "{found}");
    }
    let tallies = self::csv(Learner::Policy).replacen(",X,0,0,", ",X,0,1,", 1);
    assert!(refusal(tallies).contains("more wins (1) than tries (0)"));
}

#[test]
fn a_file_of_another_kind_or_a_newer_version_says_so() {
    let newer = csv(Learner::Lines).replacen("sakusen-model 1", "sakusen-model 2", 1);
    assert!(refusal(newer).contains("newer Sakusen"));
    let mut newer = model(Learner::Lines).packed();
    newer[b"sakusen-model\n\0".len()] = 2;
    assert!(refusal(newer).contains("newer Sakusen"));
    assert!(
        refusal(trained("connect-four", Learner::Lines, 1, 0).checkpoint()).contains("checkpoint")
    );
    assert!(refusal("{}").contains("not a model"));
    assert!(refusal(vec![b'0'; Model::MOST_BYTES + 1]).contains("at most 16 MB"));
}

#[test]
fn a_packed_model_that_was_cut_or_changed_anywhere_is_refused() {
    let whole = model(Learner::Lines).packed();
    let config = ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::with_cases(200)
    };
    proptest!(config, |(place in 0..whole.len(), change in 1..=255_u8)| {
        let mut changed = whole.clone();
        changed[place] ^= change;
        prop_assert!(Model::parse(&changed).is_err() && Model::parse(&whole[..place]).is_err());
    });
}
