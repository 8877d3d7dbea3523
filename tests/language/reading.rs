//! A file as people really save or type it gives the clean file's result.

use sakusen::base::encoding::typed_number;
use sakusen::files::{Document, Strategy};
use serde_json::json;

use crate::language::{file, strategy};

const BLOCKS: &str = r#"
{"do": "set_die", "at_least": 6},
{"if": ["me.sakura", ">=", 1], "then": [{"do": "place", "zones": "no_foe"}], "disabled": false},
{"if": ["lead", "<=", -30.5], "then": []}
"#;

#[track_caller]
fn assert_reads_clean(bytes: impl AsRef<[u8]>) {
    assert_eq!(Strategy::parse(bytes.as_ref()), Ok(strategy(BLOCKS)));
}

#[track_caller]
fn assert_may_write(clean: &str, typed: &str) {
    let text = file(BLOCKS);
    assert!(text.contains(clean), "{clean} is not in the sample");
    assert_reads_clean(text.replace(clean, typed));
}

#[test]
fn every_encoding_reads_alike() {
    let text = file(BLOCKS);
    assert_reads_clean(format!("\u{feff}{text}"));
    assert_reads_clean(encoding_rs::SHIFT_JIS.encode(&text).0);
    let text = format!("\u{feff}{text}");
    assert_reads_clean(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_reads_clean(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
}

#[test]
fn commas_group_thousands_and_never_mark_decimals() {
    for (typed, number) in
        [("1,500", 1500.0), ("－１，２３４，５６７.５", -1_234_567.5), ("30,000", 3e4)]
    {
        assert_eq!(typed_number(typed), Some(number));
    }
    for typed in ["1,5", "0,500", "1234,567", ",500", "1,500,", "1.500,5", "1,5e3", "1,,500"] {
        assert_eq!(typed_number(typed), None, "{typed}");
    }
}

#[test]
fn a_backslash_inside_a_shift_jis_character_escapes_nothing() {
    let text = file("").replace("桜の作戦", "ソ表能");
    let read = Strategy::parse(&encoding_rs::SHIFT_JIS.encode(&text).0).unwrap();
    assert_eq!(read.title().ja, "ソ表能");
}

#[test]
fn comments_end_at_any_line_end() {
    for line_end in ["\n", "\r\n", "\r"] {
        assert_may_write("\n", &format!(" // it's \"メモ{line_end}"));
    }
    assert_may_write("\n", "/* it's ６ */");
}

#[test]
fn a_fence_from_a_chat_is_left_out() {
    assert_reads_clean(format!("```json\n{}\n```\n", file(BLOCKS)));
}

#[test]
fn trailing_commas_are_allowed() {
    assert_may_write("6}", "6,}");
    assert_may_write("1]", "1,]");
}

#[test]
fn numbers_may_be_decimal_quoted_or_full_width() {
    for six in ["6.0", r#""6""#, r#""６""#, "６", r#"" 6 ""#, "6e0"] {
        assert_may_write(": 6", &format!(": {six}"));
    }
    assert_may_write("-30.5", r#""−３０．５""#);
}

#[test]
fn signs_may_be_mathematical_or_full_width() {
    for sign in ["≥", "≧", "＞＝"] {
        assert_may_write(">=", sign);
    }
    assert_may_write("<=", "≤");
}

#[test]
fn names_may_be_in_any_case_or_width() {
    for (clean, typed) in [
        ("set_die", "SET_DIE"),
        ("set_die", "set-die"),
        ("at_least", "At_Least"),
        ("\"do\"", "\"DO\""),
        ("me.sakura", "ＭＥ．Sakura"),
        ("no_foe", "No_Foe"),
        ("robocon", "RoboCon"),
        ("sakusen-strategy", "Sakusen-Strategy"),
        ("\"blocks\"", "\"Blocks\""),
        ("false", "\"FALSE\""),
    ] {
        assert_may_write(clean, typed);
    }
}

#[test]
fn full_width_punctuation_is_syntax_outside_text_and_text_inside() {
    assert_may_write(": ", "：　");
    let read =
        Strategy::parse(file("").replace("桜の作戦", r#"＃１ \" ２，//"#).as_bytes()).unwrap();
    assert_eq!(read.title().ja, "＃１ \" ２，//");
}

#[test]
fn writing_keeps_all_that_a_file_says() {
    let original = json!({
        "format": "sakusen-strategy", "version": 1, "game": "robocon",
        "name": { "ja": "名前" }, "notes": "two\nlines",
        "robot": { "format": "sakusen-robot", "version": 1, "speed": 1.25, "seconds": { "pick": 2 } },
        "blocks": [
            { "do": "place", "per_zone": 1, "comment": "a spelled-out default" },
            { "if": { "not": { "any": [] } }, "then": [], "else": [], "disabled": true },
            { "if": [1, "!=", "foe.die"], "then": [{ "do": "wait", "seconds": 0.1 }] }
        ],
        "editor": { "anything": [1, null, { "x": -2.5 }] }
    });
    let written = Document::check(&original).unwrap().write().unwrap();
    assert_eq!(serde_json::from_str::<serde_json::Value>(&written).unwrap(), original);
    assert!(written.contains(
        "\n    { \"do\": \"place\", \"per_zone\": 1, \"comment\": \"a spelled-out default\" },\n"
    ));
}

#[test]
fn a_name_in_one_language_serves_both() {
    let read =
        Strategy::parse(file("").replace("\"桜の作戦\"", r#"{"en": "Plan"}"#).as_bytes()).unwrap();
    assert_eq!(read.title(), sakusen::base::Text::same("Plan"));
}
