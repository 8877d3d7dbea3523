//! `sakusen solve`, run as a user runs it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin_cmd;
use sakusen::base::Dice;
use sakusen::games::connect_four::solver::BOOK;

use crate::solver::grid::{Grid, Minimax};

/// The exit code, standard output and standard error.
fn solve(args: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("sakusen");
    let output = command.args(["solve", "--lang", "en"]).args(args).write_stdin(input).output();
    let (output, text) = (output.unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn each_line_gets_its_score_with_or_without_the_book() {
    let mut dice = Dice::new(7, 0);
    let grids: Vec<_> = (30..=42).map(|stones| Grid::by_chance(stones, &mut dice)).collect();
    let line = |grid: &Grid| format!("{} {}\n", grid.digits(), Minimax::default().score(grid));
    let scored: String = grids.iter().map(line).collect();
    for args in [&[][..], &["--no-book"]] {
        assert_eq!(solve(args, scored.clone()), (0, scored.clone(), String::new()));
    }
}

#[test]
fn files_read_as_people_save_them() {
    let text = "３３４４\u{3000}勝ち\r\n\r\n  33445\t-18\r334455";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    for bytes in [
        text.as_bytes().to_vec(),
        format!("\u{feff}{text}").into_bytes(),
        encoding_rs::SHIFT_JIS.encode(text).0.into_owned(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(solve(&[], bytes), (0, "3344 18\n33445 -18\n334455 18\n".into(), String::new()));
    }
}

#[test]
fn moves_may_be_spaced_and_a_score_is_no_move() {
    let lines = "3 3 4 4\n3 3 4 4 18\n3 3 4 4 12\n33 44\n3,3,4,4 red wins\n3344 5\n3344 12 345 67\n3344,18\n# 1\n";
    assert_eq!(solve(&[], lines), (0, "3344 18\n".repeat(8), String::new()));
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_solved() {
    let (code, out, err) =
        solve(&[], &b"48\r\n1111111\r\n\r\n12121213\n3344\n3.3\n\xff\n1 2\n3 3 8\n"[..]);
    assert_eq!((code, out.as_str()), (1, "3344 18\n"));
    let expected = [
        ("line 1:", "move 2, '8', is not a column"),
        ("line 2:", "move 7 is in column 1, which is full"),
        ("line 4:", "move 7 makes four in a row"),
        ("line 6:", "move 2, '.', is not a column"),
        ("line 7:", "cannot be read"),
        ("line 8:", "two moves, or one and its score; write 12 or 1"),
        ("line 9:", "move 3, '8', is not a column"),
    ];
    assert_eq!(err.lines().count(), expected.len(), "{err}");
    for (said, (place, why)) in err.lines().zip(expected) {
        assert!(said.contains(place) && said.contains(why), "{said}");
    }
}

#[test]
fn moves_in_letters_are_refused_with_their_digits() {
    let (code, out, err) = solve(&[], "d f f c\nAG\n");
    assert_eq!((code, out.as_str()), (1, ""));
    assert_eq!(
        err.lines().map(|it| it.rsplit(' ').next().unwrap()).collect::<Vec<_>>(),
        ["4663", "17"]
    );
}

#[test]
fn json_lists_the_positions_of_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("positions.txt");
    let (code, _, err) = solve(&[path.to_str().unwrap()], "");
    assert!(code == 1 && err.contains("no such file"), "{err}");

    std::fs::write(&path, "0\n334455\n").unwrap();
    let (code, out, _) = solve(&["--json", path.to_str().unwrap()], "");
    let expected = serde_json::json!({
        "positions": [{ "line": 2, "moves": "334455", "score": 18, "nodes": 0 }],
        "refused_lines": [1],
    });
    assert_eq!((code, serde_json::from_str(&out).unwrap()), (1, expected));
}

#[test]
fn a_score_comes_before_the_input_ends() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sakusen"));
    let command = command.arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"3344\n").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "3344 18\n");
    assert!(child.wait().unwrap().success());
}

#[test]
fn making_the_book_never_overwrites_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.txt");
    let notes = format!("{}\nmy notes\n", BOOK.lines().next().unwrap());
    std::fs::write(&path, &notes).unwrap();
    let (code, _, err) = solve(&["--make-book", path.to_str().unwrap()], "");
    assert!(code == 1 && err.contains("line 2 is not a line of a book"), "{err}");
    assert_eq!(std::fs::read_to_string(path).unwrap(), notes);
}
