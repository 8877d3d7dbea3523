//! `show`: a file in words.

use sakusen::document::ParamFile;
use sakusen::{Document, Strategy, text};

use crate::console::{Console, table};
use crate::failure::Failure;
use crate::inputs::Input;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a built-in name. With --json, it is printed in its tidy form
    file: String,
    /// Show a strategy as yes/no questions
    #[arg(long)]
    tree: bool,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let document = Input::open(&args.file)?.read(Document::check)?;
    if console.json {
        return console.write(document.write()?.as_bytes());
    }
    let header = document.header();
    let mut lines = vec![format!(
        "{} ({})",
        console.words(&header.title()),
        console.words(&document.game().catalogue().name)
    )];
    lines.extend(header.notes.as_ref().map(|notes| console.words(&notes.text())));
    lines.extend(match &document {
        Document::Strategy(strategy) => blocks(strategy, args.tree, console)?,
        Document::Robot(file) | Document::Rules(file) => values(file, console),
    });
    console.print(lines)
}

fn blocks(strategy: &Strategy, as_tree: bool, console: &Console) -> Result<Vec<String>, Failure> {
    let mut lines = Vec::new();
    if let Some(robot) = &strategy.file().robot {
        let robot = robot.resolve(strategy.game())?.header().title();
        lines.push(console.words(&text!("機体: {robot}", "Robot: {robot}", robot)));
    }
    lines.push(String::new());
    lines.extend(if as_tree {
        strategy.as_tree(console.lang)
    } else {
        strategy.as_list(console.lang)
    });
    if strategy.blocks().is_empty() {
        lines.push(console.words(&text!("（ブロックはありません）", "(no blocks)")));
    }
    Ok(lines)
}

fn values(file: &ParamFile, console: &Console) -> Vec<String> {
    let rows = file.params().iter().map(|param| {
        let value = console.words(&param.words_for(&param.value_in(file.values())));
        let unit = param.unit.as_ref().map(|unit| console.words(unit)).unwrap_or_default();
        vec![param.name.clone(), console.words(&param.label), format!("{value} {unit}")]
    });
    [vec![String::new()], table(&rows.collect::<Vec<_>>())].concat()
}
