//! CSV that a spreadsheet opens as it is.

use sakusen::base::{Lang, Text};
use sakusen::text;
use sakusen::tools::evaluation::{Cell, Sheet};

fn field(cell: Cell) -> String {
    let mut sheet = Sheet::new(vec![text!("作戦", "Strategy")]);
    sheet.add([cell]);
    let csv = sheet.to_csv(Lang::Ja);
    csv.strip_prefix("\u{feff}\"作戦\"\r\n").unwrap().strip_suffix("\r\n").unwrap().to_owned()
}

#[test]
fn a_name_that_looks_like_a_formula_stays_text() {
    for name in ["=1+1", "+1", "-1", "@SUM(A1)", "\tx", "\r=1", " =1", "＝1", "−除草剤 +雑草"]
    {
        assert_eq!(field(Cell::Words(Text::same(name))), format!("\"'{name}\""));
    }
}

#[test]
fn commas_quotes_and_line_ends_stay_inside_their_cell() {
    assert_eq!(field(Cell::Words(Text::same("a,\"b\"\n=c"))), "\"a,\"\"b\"\"\n=c\"");
}

#[test]
fn numbers_stay_numbers() {
    let fields = [-0.25, 2.0 / 3.0, -1e-9, 1e-6].map(|number| field(Cell::Number(number)));
    assert_eq!(fields, ["-0.25", "0.666667", "0", "0.000001"]);
}
