use encoding_rs::SHIFT_JIS;
use proptest::prelude::*;
use sakusen::base::Problems;
use sakusen::base::names::{same_name, tidy_name};
use sakusen::tools::ratings::{
    LOG_HEADER, Ladder, Player, Players, RatedLog, System, Winner, rate_log,
};

use crate::ratings::method;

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

/// Each game as `winner>loser` or `one=other`, or the refusal. ` / ` ends a line.
fn games(log: &str) -> Result<String, String> {
    games_in(log.replace(" / ", "\n").as_bytes())
}

fn games_in(log: &[u8]) -> Result<String, String> {
    let mut games = Vec::new();
    let rated =
        rate_log(log, method(System::Elo), &Players::default(), |_, game| games.push(*game));
    let ladder = rated.map_err(|refused| refused.to_string())?.ladder;
    let told = games.iter().map(|game| {
        let [first, second] = game.players.map(|index| &ladder.player(index).name);
        match game.winner {
            Winner::First => format!("{first}>{second}"),
            Winner::Second => format!("{second}>{first}"),
            Winner::Draw => format!("{first}={second}"),
        }
    });
    Ok(told.collect::<Vec<_>>().join(" "))
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for &(log, expected) in cases {
        assert_eq!(games(log).as_deref(), Ok(expected), "{log}");
    }
}

#[track_caller]
fn check_refused(cases: &[(&str, &str)]) {
    for &(log, cause) in cases {
        let read = games(log);
        assert!(read.as_ref().is_err_and(|said| said.contains(cause)), "{log}: {read:?}");
    }
}

#[test]
fn digits_are_read_in_the_one_way_that_fits_every_row() {
    check(&[
        ("player1,player2,winner / 1,2,2 / 2,3,2 / 3,1,3", "2>1 2>3 3>1"),
        ("player1,player2,winner / 2,3,2 / 3,4,1 / 1,4,0", "3>2 3>4 1=4"),
        ("player1,player2,win_player / 1,2,2 / 2,1,2", "2>1 1>2"),
        ("player1,player2,winner_name / 1,2,2 / 2,1,2", "2>1 2>1"),
        ("player1,player2,win_player / 254,007,7 / 254,007,２５４", "007>254 254>007"),
        ("player1,player2,winner / A,B,2 / A,B,A / A,B,0", "B>A A>B A=B"),
        ("player1,player2,result / A,B,0 / A,B,1 / A,B,0.5", "B>A A>B A=B"),
        ("player1,player2,result / A,B,0 / A,B,1 / A,B,2", "A=B A>B B>A"),
    ]);
    check_refused(&[
        ("player1,player2,winner / 1,2,2 / 2,1,2", "line 3: the winner can be read in two ways"),
        ("player1,player2,result / A,B,1 / A,B,0", "line 3: the winner can be read in two ways"),
        (
            "player1,player2,win_player / 2,3,2 / 3,1,3",
            "line 3: win_player: this gives the winner in another way than line 2",
        ),
        ("player1,player2,winner / 3,4,1 / 3,4,4", "another way than line 2"),
        ("黒,白,勝者 / A,B,1", "write the winner's name, or draw"),
    ]);
}

#[test]
fn games_wait_for_their_reading_only_so_long() {
    let log = |rows| format!("player1,player2,winner / {}3,1,3", "2,1,2 / ".repeat(rows));
    assert!(games(&log(99_999)).unwrap().starts_with("2>1 2>1"));
    assert!(games(&log(100_001)).unwrap_err().contains("two ways"));
}

#[test]
fn a_winner_may_be_a_side_a_score_or_how_player_1_fared() {
    check(&[
        ("先手,後手,勝者 / 桜,梅,先手 / 桜,梅,後手勝ち / 桜,梅,桜の勝ち", "桜>梅 梅>桜 桜>梅"),
        (
            "赤チーム,青チーム,結果 / 桜,梅,赤 / 桜,梅,青チームの勝ち / 桜,梅,引分",
            "桜>梅 梅>桜 桜=梅",
        ),
        ("青,赤,勝者 / 桜,梅,赤 / 桜,梅,1", "梅>桜 梅>桜"),
        ("赤,青,勝者 / 青,赤,赤", "赤>青"),
        ("プレーヤー1,プレーヤー2,勝者 / 桜,梅,1 / 桜,梅,プレーヤー２", "桜>梅 梅>桜"),
        ("home_team,away_team,home_score,away_score / A,B,2,10 / A,B,1,1 / A,B,NA,NA", "B>A A=B"),
        ("赤,赤の得点,青の得点,青 / 桜,１２０,90,梅", "桜>梅"),
        ("home,away,home_score,away_score,winner / A,B,1,1,away", "B>A"),
        (
            "White,Black,Result / A,B,1-0 / A,B,0-1 / A,B,1/2-1/2 / A,B,½–½ / A,B,*",
            "A>B B>A A=B A=B",
        ),
        ("チーム1,スコア,チーム2 / A,９ － １０,B / A,3対1,B", "B>A A>B"),
        ("自分,相手,勝敗 / A,B,○ / A,B,負け / A,B,△", "A>B B>A A=B"),
        ("赤,青,勝者 / 1-2,2-1,1-2", "1-2>2-1"),
        ("勝者,敗者,結果 / A,B,3-1 / A,B,引き分け", "A>B A=B"),
        ("date,time,赤,青,結果,勝者,home / 4/1,9:00,A,B,延長,2,yes", "B>A"),
    ]);
    check_refused(&[
        ("赤,青,勝者 / 桜,梅,先手", "\"先手\" does not say who won"),
        ("青,赤,結果 / 桜,梅,3-1", "does not say who won"),
        ("赤,青,結果 / 桜,梅,2026-03-01", "does not say who won"),
        ("赤,青,結果 / 1-2,2-1,1-2", "two ways"),
        ("赤,青,勝者 / 1-1,1-2,1-2 / 1-1,1-2,1-3", "another way than line 2"),
        ("home,away,home_score,away_score / A,B,1,", "line 2: away_score: the score is missing"),
        ("勝者,敗者 / 引き分け,A", "for a draw"),
    ]);
}

#[test]
fn a_log_may_name_the_winner_and_the_loser() {
    // 16, and then 32 × (1 − 0.477) = 16.7.
    let expected = [("A".into(), 2016.0), ("B".into(), 2001.0), ("C".into(), 1983.0)];
    assert_eq!(ratings("winner,loser\nA,B\nB,C\n"), expected);
}

#[test]
fn a_ditto_mark_is_the_cell_above_and_a_bye_is_no_game() {
    check(&[
        ("赤,青,勝者 / 桜,梅,1 / 〃,桃,2 / 同上,〃,〃", "桜>梅 桃>桜 桃>桜"),
        ("赤,青,勝者 / 桜,不戦勝,1 / 〃,梅,1 / -,桃,2 / 桃,(BYE), / 桃,ー,桃", "桜>梅"),
        ("赤,青,勝者 / # 桜,梅,1 / #1,#2,1", "#1>#2"),
    ]);
    check_refused(&[("赤,青,勝者 / 〃,梅,1", "line 2: 赤: \"〃\" repeats the row above")]);
    let log = rate(System::Elo, format!("{SHORT}A,不戦勝,1\n")).unwrap();
    assert_eq!((log.ladder.standings().len(), log.warnings[0].line), (0, Some(2)));
}

#[test]
fn a_stray_quotation_mark_swallows_no_game() {
    check_refused(&[
        (
            r#"player1,player2,winner,note / A,B,1,"good / A,B,1, / B,A,2,"close""#,
            "line 2: a quotation",
        ),
        (
            r#"player1,player2,winner,note / A,B,1,"good / A,B,1, / B,A,2,close""#,
            "line 2: a quotation",
        ),
        (r#"player1,player2,winner,note / A,B,1,"good"#, "line 2: a quotation"),
    ]);
    check(&[
        (
            r#"player1,player2,winner,note / A,B,1,"fast, / calm, close, fair" / B,A,1,5" wheel"#,
            "A>B B>A",
        ),
        (r#"player1 player2 winner / "A  a"   "B, ""b""" 1"#, r#"A a>B, "b""#),
    ]);
}

#[test]
fn a_wrong_guess_of_the_encoding_makes_no_players() {
    let sjis = |rows: &str| SHIFT_JIS.encode(rows).0.into_owned();
    let read = |rows: &[u8]| games_in(&[SHORT.as_bytes(), rows].concat());
    let names = "桜 松 竹 山田 田中 さくら ロボ研 鹿 翔 莉子 髙橋 東京A ① ﾃｽ ﾂｷ ﾐｸ ｻｸﾗ ﾔﾏﾀﾞ";
    for (one, other) in names.split(' ').flat_map(|it| names.split(' ').map(move |to| (it, to))) {
        let (row, game) = (format!("{one},{other},1\n"), format!("{one}>{other}"));
        let is_full_width = !row.contains(|it| ('ｦ'..='ﾟ').contains(&it) || "鹿莉".contains(it));
        if one == other {
            continue;
        }
        assert_eq!(read(row.as_bytes()).as_ref(), Ok(&game));
        match read(&sjis(&row)) {
            Ok(read) => assert_eq!(read, game),
            Err(said) => assert!(!is_full_width && said.contains("UTF-8"), "{row}: {said}"),
        }
        let joined = read(&[row.as_bytes(), &sjis(&row)].concat());
        assert!(joined.is_err(), "{row}: {joined:?}");
    }
    let database = Players::read(&sjis("name,rating\nﾃｽ,2000\n"));
    assert!(database.unwrap_err().to_string().contains("looks garbled"));
    assert!(read(b"Ren\xe9e,Fran\xe7ois,1\n").unwrap_err().contains("UTF-8"));
    check(&[
        ("red,blue,winner / α,β,1 / José,Иван,2", "α>β Иван>José"),
        ("\u{feff}red,blue,winner / ý,·,1", "ý>·"),
    ]);
}

#[test]
fn a_missing_column_is_named_in_the_readers_language() {
    let said = |log: &str| rate(System::Elo, log).unwrap_err().problems.remove(0).message.ja;
    assert!(said("桜,梅,1").contains("「プレイヤー1, プレイヤー2, 勝者」"));
    assert!(said("赤チーム,青チーム").contains("「勝者」の列がありません"));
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
    check(&[("赤,青,勝者 / 山田太郎,B,1 / B,山田　太郎,山田 太郎", "山田太郎>B 山田太郎>B")]);
    assert_eq!(tidy_name(" Ben\u{a0} Ito\u{200b}"), "Ben Ito");
    assert!(same_name("は\u{309a}ん", "ぱん") && !same_name("ばん", "ぱん"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_written_log_reads_back_unchanged_and_holds_no_formula(name in "[-=+@'\"#,; ＝桜a12]{1,6}|'?(〃|同上|bye|不戦勝|中止)", system in 0..3_usize) {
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
