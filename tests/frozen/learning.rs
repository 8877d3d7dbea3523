//! Models of each learner, bundles, and the checkpoint of a training.

use std::fmt::Write;

use miniz_oxide::inflate::decompress_to_vec_zlib;
use serde_json::{Value, json};

use crate::frozen::{Samples, each};

/// The line evaluator whose only values are those of `model-1-rows.csv`: b1 is very good for red,
/// and then f1 for blue.
const TWO_ROWS: &str = "a486a7517a2cd63f";

const LINES: &str = "a1-g1 a2-g2 a3-g3 a4-g4 a5-g5 a6-g6 a1-a6 b1-b6 c1-c6 d1-d6 e1-e6 f1-f6 g1-g6 \
    a1-f6 a2-e6 a3-d6 b1-g6 c1-g5 d1-g4 a4-d1 a5-e1 a6-f1 b6-g1 c6-g2 d6-g3";

fn moves(samples: &Samples, arguments: &str) -> String {
    let cells = each(&samples.json(&format!("duel-json {arguments}"))["events"], "cell");
    let cells: Vec<_> = cells.as_array().unwrap().iter().filter_map(Value::as_str).collect();
    cells.join(" ")
}

/// Writes `greedy.json`, which makes the move that the model values most.
fn write_greedy(samples: &Samples, game: &str, model: &str) {
    let blocks = json!([{"do": "alpha_beta", "depth": 1, "evaluator": model}]);
    let strategy = json!({"format": "sakusen-strategy", "game": game, "blocks": blocks});
    samples.write("greedy.json", strategy.to_string());
}

/// `rows`, and a zero for every other state of every line. The whole sheet is too large to keep.
fn whole_sheet(rows: &str) -> String {
    let mut sheet = rows.to_owned();
    for line in LINES.split(' ') {
        let ends = line.as_bytes();
        let length = u32::from(ends[0].abs_diff(ends[3]).max(ends[1].abs_diff(ends[4]))) + 1;
        for state in 0..3_usize.pow(length) {
            let cells: String =
                (0..length).map(|at| ['.', 'X', 'O'][state / 3_usize.pow(at) % 3]).collect();
            for side in ['X', 'O'] {
                let feature = format!("{line},{cells},{side},");
                if !rows.contains(&feature) {
                    writeln!(sheet, "{feature}0").unwrap();
                }
            }
        }
    }
    sheet
}

#[test]
fn a_line_evaluator_plays_what_its_rows_favour_as_csv_packed_and_in_a_bundle() {
    let samples = Samples::new();
    samples.write("sheet.csv", whole_sheet(&samples.text("model-1-rows.csv")));
    write_greedy(&samples, "connect-four", TWO_ROWS);
    for file in ["sheet.csv", "model-1-lines.model"] {
        assert_eq!(samples.json(&format!("show {file}"))["id"], TWO_ROWS);
        let arguments = format!("greedy.json greedy.json --move-limit 2 --model {file}");
        assert_eq!(moves(&samples, &arguments), "b1 f1");
    }

    // Alone in its folder, a bundle has no model but its own.
    samples.write("alone/bundle.json", samples.read("bundle-1.json"));
    assert_eq!(moves(&samples, "alone/bundle.json alone/bundle.json --move-limit 2"), "b1 f1");
}

#[test]
fn a_policy_table_opens_in_the_only_column_that_ever_won() {
    let samples = Samples::new();
    for seed in 0..3 {
        let arguments =
            format!("model-1-policy.model model-1-policy.model --move-limit 1 --seed {seed}");
        assert_eq!(moves(&samples, &arguments), "g1");
    }
}

/// The file holds only weights, so this fails if the patches or the numbering of their states change.
#[test]
fn an_n_tuple_network_plays_the_game_that_it_played() {
    let samples = Samples::new();
    write_greedy(&samples, "connect-four", "2c30a73f7139df61");
    assert_eq!(
        moves(&samples, "greedy.json greedy.json --model model-1-n-tuple.model"),
        "c1 f1 e1 d1 b1 d2 f2 d3 d4 f3 d5 f4 e2 f5 f6 b2 e3 c2 g1"
    );
}

#[test]
fn a_trained_network_holds_perfect_play_to_a_draw_by_its_values_alone() {
    let samples = Samples::new();
    assert_eq!(samples.json("show model-1-alphazero.model")["id"], "5d7710142d75e99f");
    write_greedy(&samples, "tic-tac-toe", "5d7710142d75e99f");
    for sides in ["greedy.json tic-tac-toe/alpha-beta", "tic-tac-toe/alpha-beta greedy.json"] {
        for seed in 0..3 {
            let command =
                format!("duel-json {sides} --seed {seed} --model model-1-alphazero.model");
            assert_eq!(samples.json(&command)["winner"], Value::Null, "{command}");
        }
    }
}

#[test]
fn a_training_holds_its_model_and_goes_on_as_if_it_had_never_stopped() {
    let samples = Samples::new();
    samples.write(
        "kept",
        decompress_to_vec_zlib(&samples.read("training-1.checkpoint.zlib")).unwrap(),
    );
    let held = samples.json("train connect-four --checkpoint kept -o held.model");
    assert_eq!(
        ["learner", "seed", "games", "model"].map(|key| held[key].clone()),
        [json!("lines"), json!(7), json!(32), json!("e4f4ae7f4b5a9403")]
    );
    assert_eq!(samples.json("show training-1.model")["id"], held["model"]);
    samples.json("train connect-four --checkpoint kept --games 64 -o resumed.model");
    samples.json("train connect-four --learner lines --seed 7 --games 64 -o whole.model");
    assert_eq!(samples.read("resumed.model"), samples.read("whole.model"));
}
