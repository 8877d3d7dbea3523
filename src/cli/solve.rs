//! `solve`: the exact scores of Connect Four positions, and the making of the opening book.

use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::{Path, PathBuf};

use sakusen::base::encoding::{Lines, decode};
use sakusen::base::json::MAX_BYTES;
use sakusen::games::connect_four::solver::{BOOK_NODES, BookMaker, Solver};
use sakusen::text;
use serde_json::json;

use crate::console::Console;
use crate::failure::Failure;
use crate::files;
use crate::output::Output;
use crate::position_lines::read_position;

const TABLE_BYTES: usize = 128 << 20;
/// The book's table holds the whole proof that red wins.
const BOOK_TABLE_BYTES: usize = 1 << 30;

#[derive(clap::Args)]
pub struct Args {
    /// A position a line: its moves as columns 1 to 7, or - for the empty board. A score or remark
    /// after them is ignored [default: standard input]
    file: Option<PathBuf>,
    /// Leave out the opening book
    #[arg(long)]
    no_book: bool,
    /// Make the opening book instead, going on from what this file already holds
    #[arg(long, value_name = "BOOK", conflicts_with_all = ["file", "no_book", "json"])]
    make_book: Option<PathBuf>,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    if let Some(path) = &args.make_book {
        return make_book(path, console);
    }
    let path = args.file.as_deref().filter(|path| *path != Path::new("-"));
    let origin = path.unwrap_or(Path::new(""));
    let mut lines: Lines<Box<dyn BufRead>> = match path {
        Some(path) => Lines::new(Box::new(BufReader::new(files::open(path)?))),
        None => Lines::as_they_come(Box::new(io::stdin().lock())),
    };
    if path.is_none() && io::stdin().is_terminal() {
        console.remark(&console.words(&text!(
            "局面を 1 行に 1 つ、列の番号（1〜7）で入力してください。例: 4453",
            "Type a position a line, as its columns 1 to 7. For example: 4453"
        )));
    }

    let solver = Solver::new(TABLE_BYTES);
    let mut solver = if args.no_book { solver.without_book() } else { solver };
    let (mut solved, mut refused) = (Vec::new(), Vec::new());
    let (mut typed, name) = (String::new(), origin.display().to_string());
    while lines.next_into(&mut typed).map_err(|problem| Failure::of(&name, problem))? {
        let line = lines.number();
        match read_position(&typed) {
            Ok(None) => {}
            Ok(Some((moves, position))) => {
                solver.reset();
                let score = solver.score(position);
                if console.json {
                    let nodes = solver.nodes();
                    solved.push(
                        json!({ "line": line, "moves": moves, "score": score, "nodes": nodes }),
                    );
                } else {
                    console.print([format!("{moves} {score}")])?;
                }
            }
            Err(why) => {
                let file = path.map(|path| format!("{}: ", path.display())).unwrap_or_default();
                console.remark(&console.words(&text!(
                    "エラー: {file}{line} 行目: {why}",
                    "error: {file}line {line}: {why}",
                    why
                )));
                refused.push(line);
            }
        }
    }
    if console.json {
        console.print_json(&json!({ "positions": solved, "refused_lines": refused }))?;
    }
    if refused.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

/// Saves after every line, so that an interrupted run loses nothing.
fn make_book(path: &Path, console: &Console) -> Result<(), Failure> {
    let origin = path.display().to_string();
    let output = Output::update(path, console)?;
    let earlier = if path.exists() { files::read(path, MAX_BYTES)? } else { Vec::new() };
    let earlier = decode(&earlier).map_err(|problems| Failure::of(&origin, problems))?;
    let maker = BookMaker::new(&[], BOOK_NODES, &earlier, BOOK_TABLE_BYTES).map_err(|line| {
        let message = text!(
            "{line} 行目が定跡の行ではありません。作りかけの定跡か、新しいファイルを指定してください",
            "line {line} is not a line of a book; name an unfinished book or a new file"
        );
        Failure::of(&origin, message)
    })?;
    let mut book: String = earlier.lines().flat_map(|line| [line, "\n"]).collect();
    output.write(book.as_bytes())?;
    for line in maker {
        book.extend([&line, "\n"]);
        output.write(book.as_bytes())?;
        console.remark(&line);
    }
    let count = book.lines().count();
    console.print([console.words(&text!("{origin}: {count} 局面", "{origin}: {count} positions"))])
}
