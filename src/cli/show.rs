//! `show`: a file in words.

use sakusen::base::json::to_json;
use sakusen::base::{Problems, Severity};
use sakusen::files::rivals::Rivals;
use sakusen::files::{Document, ParamFile, Strategy};
use sakusen::text;
use sakusen::tools::learn::{Model, shipped};
use serde_json::json;

use crate::console::{Console, table};
use crate::failure::{Failure, FileProblems};
use crate::figures::percent;
use crate::inputs::{self, Input};
use crate::models;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a built-in name. With --json, it is printed in its tidy form
    file: String,
    /// Show a strategy as yes/no questions
    #[arg(long)]
    tree: bool,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    if let Some(named) = inputs::rivals(&args.file, console)? {
        return show_rivals(&named.rivals, console);
    }
    let input = Input::open(&args.file, console)?;
    if let Some(model) = &input.model {
        return show_model(model, console);
    }
    let mut document = input.read(Document::check)?;
    // A strategy can be read without its models, so their absence is only remarked on.
    if let Document::Strategy(strategy) = &mut document
        && let Err(Problems { mut problems }) = models::provide(strategy, &args.file, console)
    {
        problems.iter_mut().for_each(|problem| problem.severity = Severity::Warning);
        let found = FileProblems { origin: args.file.clone(), problems, source: None };
        console.remark(&found.in_words(console.lang));
    }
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

fn show_rivals(rivals: &Rivals, console: &Console) -> Result<(), Failure> {
    if console.json {
        return console.write(rivals.write(None).as_bytes());
    }
    let rows =
        rivals.shares().into_iter().map(|(name, share)| vec![console.words(&name), percent(share)]);
    console
        .print(console.titled_table(&[text!("チーム", "Team"), text!("当たる割合", "Share")], rows))
}

fn show_model(model: &std::sync::Arc<Model>, console: &Console) -> Result<(), Failure> {
    let (id, player, shipped) =
        (model.id(), models::player(model, console), shipped::with_id(model.id()));
    let command = shipped.map(|shipped| &shipped.command);
    if console.json {
        let (game, learner, blocks) = (model.game(), model.learner(), player.blocks());
        return console.print_json(
            &json!({ "id": id, "game": game, "learner": learner, "blocks": blocks, "command": command }),
        );
    }
    let (title, game) = (player.title(), &model.game().catalogue().name);
    let (learner, block) = (model.learner().label(), to_json(&player.blocks()[0]));
    let words = player.blocks()[0].in_words(model.game().catalogue());
    let mut lines = vec![
        text!("{title} ({game})", "{title} ({game})", title, game),
        text!("種類: {learner}", "Kind: {learner}", learner),
        text!("ID: {id}", "Id: {id}"),
        text!("打ち方: {words}", "Plays as: {words}", words),
        text!("ブロック: {block}", "Block: {block}"),
    ];
    lines.extend(command.map(|command| text!("学習: {command}", "Trained by: {command}")));
    console.print(lines.iter().map(|line| console.words(line)))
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
