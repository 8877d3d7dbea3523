//! The line evaluator and the policy table as CSV: a row for each state of each line and each mover.

use std::collections::HashMap;
use std::fmt::Write;
use std::ops::RangeInclusive;

use super::LineValues;
use crate::base::encoding::{folded, typed_number};
use crate::base::table::{Column, Row, Table};
use crate::base::{Problems, Text, excerpt};
use crate::files::GameId;
use crate::games::board::Cell;
use crate::text;
use crate::tools::learn::features::Grid;
use crate::tools::learn::file::{VERSION, check_version};
use crate::tools::learn::policy::HALVED_AT;
use crate::tools::learn::{Learner, Model, PolicyTable, Weights};

const FORMAT: &str = "sakusen-model";
/// The columns that name a row's feature.
const KEYS: [&str; 3] = ["line", "cells", "to_move"];
/// How an empty cell, red and blue are written.
const DISCS: [char; 3] = ['.', 'X', 'O'];

/// One kind of model's columns of numbers.
pub(crate) struct Sheet {
    learner: Learner,
    titles: &'static [&'static str],
    range: RangeInclusive<i16>,
    /// What is wrong with a row's numbers taken together.
    check: fn(&[i16]) -> Result<(), Text>,
    weights: fn(Grid, Vec<i16>) -> Weights,
}

pub(crate) const VALUES: Sheet = Sheet {
    learner: Learner::Lines,
    titles: &["value"],
    range: -1000..=1000,
    check: |_| Ok(()),
    weights: |grid, values| Weights::Lines(LineValues::with(grid, values)),
};

pub(crate) const TALLIES: Sheet = Sheet {
    learner: Learner::Policy,
    titles: &[
        "a_tries", "a_wins", "b_tries", "b_wins", "c_tries", "c_wins", "d_tries", "d_wins",
        "e_tries", "e_wins", "f_tries", "f_wins", "g_tries", "g_wins",
    ],
    range: 0..=HALVED_AT - 1,
    check: PolicyTable::check,
    weights: |grid, counts| Weights::Policy(PolicyTable::with(grid, counts)),
};

/// Reads either kind, which its columns tell apart.
pub(crate) fn read(bytes: &[u8]) -> Result<Model, Problems> {
    let open = |titles: &[&'static str]| {
        let columns = KEYS.iter().chain(titles);
        let column = |&title| Column { title, aliases: &[], required: true };
        Table::open(bytes, &columns.map(column).collect::<Vec<_>>())
    };
    let header = open(&[]).map_err(|_| {
        text!(
            "モデルのファイルではありません。CSV のモデルには line, cells, to_move の見出しがあります",
            "this is not a model; one saved as CSV has the columns line, cells and to_move"
        )
    })?;
    let words = header.title.iter().flat_map(|line| line.split([' ', ',', ';', '\t', '"']));
    let mut after_format = words.skip_while(|word| folded(word) != folded(FORMAT)).skip(1);
    check_version(after_format.next().and_then(typed_number).map_or(VERSION, |it| it as u64))?;

    let is_policy = header.header.iter().any(|title| folded(title).ends_with("tries"));
    let sheet = if is_policy { TALLIES } else { VALUES };
    let game = GameId::all().find(|&game| sheet.learner.suits(game)).expect("one game has lines");
    let grid = Grid::of(game).expect("learners suit only board games");
    let numbers = sheet.numbers(grid, open(sheet.titles)?)?;
    Ok(Model::new(game, (sheet.weights)(grid, numbers)))
}

impl Sheet {
    pub fn write(&self, game: GameId, grid: Grid, numbers: &[i16]) -> String {
        let (game, learner) = (game.name(), self.learner.name());
        let mut csv = format!("# {FORMAT} {VERSION} {game} {learner}\n");
        csv += &[&KEYS, self.titles].concat().join(",");
        for (feature, row) in features(grid).zip(numbers.chunks(self.titles.len())) {
            csv.extend(["\n", &feature]);
            row.iter().for_each(|number| _ = write!(csv, ",{number}"));
        }
        csv + "\n"
    }

    /// The numbers of every feature in order, from rows in any order.
    fn numbers(&self, grid: Grid, mut table: Table<&[u8]>) -> Result<Vec<i16>, Problems> {
        let places: HashMap<_, _> = features(grid).map(|it| folded(&it)).zip(0..).collect();
        let width = self.titles.len();
        let (mut numbers, mut lines) = (vec![0; places.len() * width], vec![None; places.len()]);
        table.each_row(|row| {
            let keys = (0..KEYS.len()).map(|column| row.read(column, Ok));
            let feature = keys.collect::<Result<Vec<_>, _>>()?.join(",");
            let (place, feature) = (places.get(&folded(&feature)), excerpt(&feature));
            let &place: &usize = place.ok_or_else(|| {
                text!(
                    "「{feature}」というラインの状態はありません。a1-g1,..XO...,X のように書きます",
                    "\"{feature}\" is no state of a line; one is written like a1-g1,..XO...,X"
                )
            })?;
            if let Some(line) = lines[place].replace(row.line) {
                return Err(text!(
                    "{feature} は {line} 行目にもあります",
                    "{feature} is on line {line} too"
                ));
            }
            let of_row = &mut numbers[place * width..][..width];
            for (column, number) in of_row.iter_mut().enumerate() {
                *number = self.number(row, KEYS.len() + column)?;
            }
            (self.check)(of_row)
        })?;
        let mut missing = features(grid).zip(&lines).filter(|(_, line)| line.is_none());
        let Some((first, _)) = missing.next() else { return Ok(numbers) };
        let count = 1 + missing.count();
        Err(text!(
            "行が {count} 行足りません（最初は {first}）。ファイルが途中で切れていないか確かめてください",
            "the row of {first} is missing ({count} missing in all); the file may have been cut short"
        )
        .into())
    }

    fn number(&self, row: &Row, column: usize) -> Result<i16, Text> {
        row.read(column, |cell| {
            let (least, most) = (*self.range.start(), *self.range.end());
            let number = typed_number(cell);
            let fits = |it: &f64| it.fract() == 0.0 && (least.into()..=most.into()).contains(it);
            let quoted = excerpt(cell);
            number.filter(fits).map(|number| number as i16).ok_or_else(|| {
                text!(
                    "「{quoted}」は使えません。{least}〜{most} の整数にしてください",
                    "\"{quoted}\" is not a whole number from {least} to {most}"
                )
            })
        })
    }
}

/// The keys of every row, in the order of the tables' entries: `a1-g1,..XO...,X`.
fn features(grid: Grid) -> impl Iterator<Item = String> {
    let of_line = |line: Vec<Cell>| {
        let (name, length) = (format!("{}-{}", line[0], line[line.len() - 1]), line.len() as u32);
        let states = 3_usize.pow(length);
        (0..2 * states).map(move |entry| {
            let disc = |digit| DISCS[entry % states / 3_usize.pow(digit) % 3];
            let cells: String = (0..length).map(disc).collect();
            format!("{name},{cells},{}", DISCS[1 + entry / states])
        })
    };
    (grid.lines)().into_iter().flat_map(of_line)
}
