use encoding_rs::SHIFT_JIS;
use proptest::prelude::*;
use sakusen::Problems;
use sakusen::arena::ratings::{
    LOG_HEADER, Ladder, Player, Players, RatedLog, System, Winner, rate_log, same_name, tidy_name,
};

use crate::method;

const SHORT: &str = "player_1_name,player_2_name,win_player\n";

fn rate(system: System, bytes: impl AsRef<[u8]>) -> Result<RatedLog, Problems> {
    rate_log(bytes.as_ref(), method(system), &Players::default(), |_, _| {})
}

#[track_caller]
fn ratings(bytes: impl AsRef<[u8]>) -> Vec<(String, f64)> {
    let log = rate(System::Elo, bytes).unwrap();
    log.ladder.standings().into_iter().map(|it| (it.name, it.rating)).collect()
}

#[test]
fn a_log_reads_the_same_however_it_was_typed_or_saved() {
    let plain = format!("{SHORT}桜,梅,1\n梅,桜,2\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{plain}").encode_utf16().flat_map(bytes).collect()
    };
    let typed = [
        plain.replace(',', ";"),
        plain.replace(',', "\t"),
        plain.replace(',', ", "),
        plain.replace(',', "，"),
        plain.replace(',', "   "),
        plain.replace('\n', "\r"),
        plain.replace('\n', ",,\r\n,,,\r\n\r\n"),
        plain.replace('1', "１").replace('2', "２"),
        plain.trim_end().to_owned(),
        format!("```csv\n{plain}```\n"),
        format!(
            "練習試合, 4 月\n\n{SHORT}-----,-----,---\n桜,梅,1\n# 休憩\n\u{feff}{SHORT}梅,桜,2.0\n"
        ),
        "Win Player,メモ,Player 2 Name,PLAYER_1_NAME\n1,\"接戦,\n延長\",梅,桜\n2,, \"桜\" ,梅"
            .to_owned(),
        "| プレイヤー1 | プレイヤー2 | 勝者 |\n|---|:-:|---|\n| 桜 | 梅 | 桜 |\n| 梅 | 桜 | 桜 |"
            .to_owned(),
    ];
    let saved =
        [SHIFT_JIS.encode(&plain).0.into_owned(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    for bytes in typed.map(String::into_bytes).into_iter().chain(saved) {
        // 16, and then 32 × (1 − 0.546) = 14.5.
        assert_eq!(
            ratings(&bytes),
            [("桜".into(), 2031.0), ("梅".into(), 1969.0)],
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn shift_jis_is_recognised_after_any_length_of_ascii() {
    let log = format!("{SHORT}{}{}", "A,B,0\r\n".repeat(30_000), "表,ソ,0\r\n".repeat(30_000));
    let names: Vec<_> = ratings(SHIFT_JIS.encode(&log).0).into_iter().map(|it| it.0).collect();
    assert_eq!(names, ["A", "B", "ソ", "表"]);
}

#[test]
fn every_row_that_cannot_be_read_is_named_by_its_line() {
    let cases: [(&str, &[u32], &str); 7] = [
        ("A,B,1\n\r\n\nA,B,3\nA,B,1\nA,B,\n", &[5, 7], "does not say who won"),
        ("A,,1\n", &[2], "player_2_name: the name is empty"),
        ("A,ａ,1\n", &[2], "plays against themselves"),
        ("Smith, J,B,1\n", &[2], "3 columns and this row 4"),
        ("\"A\nA\",B,1\nA,\"B,1\nA,B,1\n", &[4], "never closed"),
        ("A,\"B,1\nA,\"B,1\n", &[2], "never closed"),
        ("A,B,1\nA,B\u{fffd},1\n", &[3], "cannot be read"),
    ];
    for (rows, lines, words) in cases {
        let refused = rate(System::Elo, format!("{SHORT}{rows}")).unwrap_err();
        assert!(
            refused.problems.iter().filter_map(|it| it.line).eq(lines.iter().copied()),
            "{refused}"
        );
        assert!(refused.to_string().contains(words), "{refused}");
    }
}

#[test]
fn a_file_that_is_no_log_says_what_it_lacks() {
    let refusal = |bytes: &[u8]| rate(System::Elo, bytes).unwrap_err().to_string();
    assert!(refusal(b"").contains("no header"));
    assert!(
        refusal(b"x\nplayer_1_name,player_2_name\n")
            .contains("line 2: the header has no column win_player")
    );
    assert!(refusal(b"player_1_name,player_2_name,win_player,win_player").contains("two columns"));
    assert!(refusal(b"PK\x03\x04\0\0").contains("not a text file"));
    assert!(refusal(&vec![b'a'; 3 << 20]).contains("too long"));
}

#[test]
fn a_player_starts_at_the_first_logged_rating_and_later_ones_are_only_checked() {
    let rows = "A,\"2,400\",B,２０００,1,3\nA,2403,B,1997,0,0\nA,2500,B,,1,\n";
    let log = rate(System::Elo, format!("{LOG_HEADER}{rows}")).unwrap();
    assert_eq!((log.ladder.rating(0), log.disagreements), (2393.0, 2));
    let warnings = Problems { problems: log.warnings }.to_string();
    assert!(
        warnings.contains("line 3: the log has 0 for moving_rating, but it works out as -13"),
        "{warnings}"
    );
    assert!(
        warnings.contains("line 4: the log has 2500 for player_1_rating_before_game"),
        "{warnings}"
    );
}

#[test]
fn a_log_of_another_system_is_told_which() {
    let text = format!("{LOG_HEADER}A,2121,B,2000,1,10\n");
    assert_eq!(rate(System::Stepped, &text).unwrap().warnings, []);
    assert!(rate(System::Elo, &text).unwrap().warnings[1].message.en.contains("\"stepped\""));
}

#[test]
fn a_point_that_may_mark_thousands_is_not_guessed_at() {
    let start = |cell| {
        rate(System::Elo, format!("{LOG_HEADER}A,\"{cell}\",B,,1"))
            .map(|it| it.ladder.standings()[0].start)
    };
    assert!(start("2.016").unwrap_err().to_string().contains("decimals or thousands"));
    for cell in ["2016.5", "2016,5", "2,016.5", "2.016,5", "2 016,5"] {
        assert_eq!(start(cell), Ok(2016.5), "{cell}");
    }
}

#[test]
fn one_name_in_two_spellings_is_one_player_and_says_so() {
    let log = rate(System::Elo, format!("{SHORT}ガンバ A,B,1\nｶﾞﾝﾊﾞ　ａ,B,1\n")).unwrap();
    assert_eq!((log.ladder.standings().len(), log.warnings[0].line), (2, Some(3)));
    assert_eq!(tidy_name(" Ben\u{a0} Ito\u{200b}"), "Ben Ito");
    assert!(same_name("は\u{309a}ん", "ぱん") && !same_name("ばん", "ぱん"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_written_log_reads_back_unchanged_and_holds_no_formula(name in "[-=+@'\"#,; ＝桜a1]{1,6}", system in 0..3_usize) {
        prop_assume!(!tidy_name(&name).is_empty());
        let system = [System::Elo, System::Stepped, System::Glicko2][system];
        let mut ladder = Ladder::new(method(system));
        let players = [&name, "-z"].map(|name| ladder.enter(Player::named(name)));
        let mut text = LOG_HEADER.to_owned();
        for winner in [Winner::First, Winner::Draw, Winner::Second] {
            let game = ladder.play(players, winner);
            let row = ladder.log_row(&game);
            prop_assert!(!row.strip_prefix('"').unwrap_or(&row).starts_with(['=', '+', '-', '@', '＝']));
            text += &row;
        }
        let log = rate(system, text).unwrap();
        prop_assert_eq!((log.ladder.standings(), log.warnings), (ladder.standings(), vec![]));
    }

    #[test]
    fn no_rows_make_the_reader_panic(rows in "[\",; \r\n\tAB012桜　\u{feff}]{0,60}", separator in "[,;\t， ]") {
        let _ = rate(System::Elo, SHORT.replace(',', &separator) + &rows);
    }
}
