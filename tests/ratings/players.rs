use encoding_rs::SHIFT_JIS;
use sakusen::tools::ratings::{Ladder, Players, System, Winner};

use crate::ratings::method;

fn read(text: &str) -> Players {
    Players::read(text.as_bytes()).unwrap()
}

#[test]
fn a_database_reads_as_excel_saves_it_and_fills_in_what_is_missing() {
    let text = "名簿\r\nレーティング;名前;ID\r\n---;---;---\r\n２１００;桜;７.0\r\n;;\r\n;梅;\r\n";
    let players = Players::read(&SHIFT_JIS.encode(text).0).unwrap();
    assert_eq!(
        players.to_csv(),
        "\u{feff}名簿\r\nid,display_name,rating\r\n7,桜,2100\r\n8,梅,2000\r\n"
    );
}

#[test]
fn a_missing_rating_is_named_by_its_line() {
    let players = read("id,display_name,rating\n1,A,\n2,B,2000\n3,C,N/A\n4,D\n5,E,-\n");
    assert!(players.warnings().iter().map(|it| it.line).eq([2, 4, 5, 6].map(Some)));
    assert!(players.warnings()[1].message.en.contains("\"C\" has no rating"));
    assert_eq!(read(&players.to_csv()).warnings(), []);

    let rows: String = (0..25).map(|n| format!("P{n},\n")).collect();
    let warnings = read(&format!("name,rating\n{rows}")).warnings();
    assert_eq!(
        (warnings.len(), &*warnings[10].message.en),
        (11, "25 players in all have no rating")
    );
}

#[test]
fn what_is_written_opens_again_whatever_columns_its_owner_added() {
    for (typed, written) in [
        ("name,,rating\nA,captain,2100\n", "id,display_name,rating,notes\r\n1,A,2100,captain\r\n"),
        ("name,,rating\nA,,2100\n", "id,display_name,rating\r\n1,A,2100\r\n"),
    ] {
        let text = read(typed).to_csv();
        assert_eq!(text, format!("\u{feff}{written}"));
        assert_eq!(read(&text).to_csv(), text);
    }
    let widest = read(&format!("name,rating{}\nA,2100\n", ",x".repeat(254))).to_csv();
    assert_eq!(read(&widest).to_csv(), widest);
}

#[test]
fn editing_keeps_ids_ratings_and_the_owners_own_columns() {
    let mut players =
        read("id,class,display_name,rating\n1,1-A,A,2100\n2,\"2,B\",B,1900\n3,,C,1800\n");
    players.remove("a").unwrap();
    players.rename("2", "=B").unwrap();
    players.add(" D ", 1500.0).unwrap();
    let text = players.to_csv();
    assert_eq!(
        text,
        "\u{feff}id,display_name,rating,class\r\n2,'=B,1900,\"2,B\"\r\n3,C,1800,\r\n4,D,1500,\r\n"
    );
    assert_eq!(read(&text).all(), players.all());
    assert_eq!(players.find("C").unwrap().rating, 1800.0);
}

#[test]
fn names_and_ids_are_unique() {
    let mut players = read("id,display_name,rating\n1,A,2000\n2,B,2000\n");
    assert!(players.add("ａ", 2000.0).is_err() && players.add(" ", 2000.0).is_err());
    assert!(players.rename("B", "A").is_err() && players.rename("B", "b").is_ok());
    assert!(players.remove("C").is_err() && players.add("C", f64::NAN).is_err());
    let refused =
        Players::read(b"id,display_name,rating\n1,A,1\n1,B,1\n3,A,1\n4,D,high\n").unwrap_err();
    assert!(refused.problems.iter().filter_map(|it| it.line).eq(3..=5), "{refused}");
}

#[test]
fn two_tournaments_through_the_file_end_as_one_would() {
    for system in [System::Elo, System::Stepped, System::Glicko2] {
        let hold = |text: &str, results: &[Winner]| {
            let (mut players, mut ladder) = (read(text), Ladder::new(method(system)));
            let seats = ["A", "B"].map(|name| ladder.enter(players.entrant(name)));
            for &winner in results {
                ladder.play(seats, winner);
            }
            players.record(&ladder);
            players.record(&ladder);
            players.to_csv()
        };
        let results = [Winner::First, Winner::First, Winner::Draw, Winner::Second];
        assert_eq!(hold(&hold("", &results[..2]), &results[2..]), hold("", &results));
    }
}
