//! An error says where, what, and what to do.

use crate::language::{assert_problems, file, refusal};

#[track_caller]
fn check(blocks: &str, expected: &[(&str, &str)]) {
    assert_problems(&refusal(file(blocks)).problems, expected);
}

#[track_caller]
fn check_file(text: impl AsRef<[u8]>, path: &str, part: &str) {
    assert_problems(&refusal(text).problems, &[(path, part)]);
}

#[test]
fn an_unknown_name_comes_with_the_nearest() {
    check(r#"{"do": "refil_sakura"}"#, &[("blocks[0].do", r#"did you mean "refill_sakura""#)]);
    check(r#"{"do": "throw"}"#, &[("blocks[0].do", r#"did you mean "throw_herbicide""#)]);
    check(r#"{"do": "place", "zone": "any"}"#, &[("blocks[0].zone", r#"did you mean "zones""#)]);
    check(
        r#"{"do": "place", "order": "near"}"#,
        &[("blocks[0].order", r#"did you mean "nearest""#)],
    );
    check(
        r#"{"if": ["me.sakra", ">", 1], "then": []}"#,
        &[("blocks[0].if[0]", r#"did you mean "me.sakura""#)],
    );
    check(
        r#"{"if": ["elapsed", ">", "10秒"], "then": []}"#,
        &[("blocks[0].if[2]", "without a unit")],
    );
    check(r#"{"if": {"al": []}, "then": []}"#, &[("blocks[0].if.al", r#"did you mean "all""#)]);
    check_file(file("").replace("\"name\"", "\"nmae\""), "nmae", r#"did you mean "name""#);
    check_file(file("").replace("robocon", "robocom"), "game", r#"did you mean "robocon""#);
}

#[test]
fn a_value_out_of_range_gives_the_range() {
    check(r#"{"do": "refill_sakura", "up_to": 9}"#, &[("blocks[0].up_to", "use 1 to 6")]);
    check(r#"{"do": "refill_sakura", "up_to": 2.5}"#, &[("blocks[0].up_to", "not a whole number")]);
    check(r#"{"do": "wait", "seconds": 0.05}"#, &[("blocks[0].seconds", "use 0.1 to 180")]);
    check(
        r#"{"do": "place", "from": 9, "to": 3}"#,
        &[("blocks[0].from", "from (9) is more than to (3)")],
    );
    check(r#"{"do": "wait", "seconds": "1,5"}"#, &[("blocks[0].seconds", "a number such as")]);
    check(r#"{"do": "wait", "seconds": "NaN"}"#, &[("blocks[0].seconds", "a number such as")]);
    check(r#"{"do": "wait", "seconds": 1e999}"#, &[("blocks[0].seconds", "not a usable number")]);
}

#[test]
fn a_repeated_key_is_refused_in_any_spelling() {
    check(r#"{"do": "wait", "seconds": 1, "seconds": 2}"#, &[("blocks[0].seconds", "twice")]);
    check(r#"{"do": "wait", "seconds": 1, "Seconds": 2}"#, &[("blocks[0].Seconds", "twice")]);
}

#[test]
fn every_problem_is_reported_with_its_path() {
    check(
        r#"{"do": "fly"}, 7, {"if": null, "then": [{"do": "set_die", "at_least": 0}],
           "else": [{"if": {"all": [["lead", "=>", null], [1, 2]]}}]}"#,
        &[
            ("blocks[0].do", "no block \"fly\""),
            ("blocks[1]", "write a block"),
            ("blocks[2].if", "the condition is empty"),
            ("blocks[2].then[0].at_least", "use 1 to 6"),
            ("blocks[2].else[0].if.all[0][1]", "one of >="),
            ("blocks[2].else[0].if.all[0][2]", "a value is empty"),
            ("blocks[2].else[0].if.all[1]", "write a condition"),
            ("blocks[2].else[0]", "\"then\" is missing"),
        ],
    );
}

#[test]
fn a_disabled_block_is_checked_too() {
    check(r#"{"do": "fly", "disabled": true}"#, &[("blocks[0].do", "no block")]);
}

#[test]
fn a_problem_has_its_line_and_column_in_characters() {
    let problem = &refusal(file("\r\n/* 桜 */ {\"do\": \"set_die\", \"at_least\": 7}")).problems[0];
    assert_eq!((problem.line, problem.column), (Some(2), Some(27)));
}

#[test]
fn a_foreign_file_says_what_it_is() {
    check_file(r#"{"name": "app", "dependencies": {}}"#, "", "not a Sakusen file");
    check_file(r#"{"format": "geojson"}"#, "format", "its format is \"geojson\"");
    check_file(r#"{"format": "sakusen-robot", "speed": 2}"#, "format", "this is a robot file");
    check_file("[1, 2]", "", "not a Sakusen file");
    check_file("name,rating\nA,2000", "", "not a Sakusen file");
    check_file("<!doctype html>", "", "not a Sakusen file");
    check_file(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "", "not a text file");
    check_file("", "", "empty");
    check_file(" // nothing\n", "", "empty");
}

#[test]
fn a_newer_version_is_refused_as_such_whatever_else_it_has() {
    check_file(
        file(r#"{"do": "teleport"}"#).replace("\"version\": 1", "\"version\": 2"),
        "version",
        "newer Sakusen",
    );
    check_file(file("").replace("\"version\": 1", "\"version\": 0"), "version", "write 1");
}

#[test]
fn broken_syntax_names_its_cause() {
    check(r#"{"do": "place"} {"do": "retry"}"#, &[("", "comma is missing")]);
    check(r#"{"do": “place”}"#, &[("", "quotation mark")]);
    check(r#"{"do" "place"}"#, &[("", "colon is missing")]);
    check_file(file("") + &file(""), "", "one thing only");
    check_file(file(r#"{"do": "place"}"#).trim_end_matches("]}"), "", "cut off");
}

#[test]
fn utf8_that_is_cut_off_is_not_misread_as_shift_jis() {
    let mut bytes = file("").into_bytes();
    let inside_name = bytes.iter().position(|byte| !byte.is_ascii()).unwrap() + 1;
    bytes.truncate(inside_name + 3);
    check_file(bytes, "", "cannot be read");
}

#[test]
fn quoted_text_is_short_and_cannot_command_a_terminal() {
    let name = format!("\\u001b[2J{}", "x".repeat(10_000));
    let message = refusal(file(&format!(r#"{{"do": "{name}"}}"#))).to_string();
    assert!(message.len() < 200 && !message.contains('\u{1b}'), "{message}");
}
