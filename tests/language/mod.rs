//! The strategy language and the file formats.

mod catalogues;
mod designs;
mod errors;
mod limits;
mod memory;
mod properties;
mod reading;
mod robots;
mod schemas;
mod tree;
mod warnings;
mod words;

use sakusen::base::{Lang, Problems};
use sakusen::files::Strategy;

/// The text of a strategy file with these blocks.
fn file(blocks: &str) -> String {
    format!(
        r#"{{"format": "sakusen-strategy", "version": 1, "game": "robocon", "name": "桜の作戦", "blocks": [{blocks}]}}"#
    )
}

fn strategy(blocks: &str) -> Strategy {
    Strategy::parse(file(blocks).as_bytes()).unwrap()
}

/// Asserts that the problems are exactly these: each a path, and a part of its English message.
#[track_caller]
fn assert_problems(found: &[sakusen::base::Problem], expected: &[(&str, &str)]) {
    let lines: Vec<_> = found.iter().map(|problem| problem.in_words(Lang::En)).collect();
    assert_eq!(found.len(), expected.len(), "{lines:#?}");
    for (problem, (path, part)) in found.iter().zip(expected) {
        assert_eq!(problem.path.to_string(), *path, "{lines:#?}");
        assert!(problem.message.en.contains(part), "{lines:#?}");
        assert!(!problem.message.ja.is_ascii(), "not in Japanese: {}", problem.message.ja);
    }
}

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> Problems {
    Strategy::parse(bytes.as_ref()).expect_err("the file should be refused")
}
