//! `train`: self-play, with a progress bar and a checkpoint.

use sakusen::language::models::Learner;
use std::path::{Path, PathBuf};

use sakusen::base::encoding::folded;
use sakusen::base::json::{Checker, Part, unknown_name};
use sakusen::base::{Lang, Seed, Text};
use sakusen::files::GameId;
use sakusen::text;
use sakusen::tools::learn::{Cycle, Model, Training, TrainingPlan};
use serde_json::json;

use crate::checkpoint::Checkpoint;
use crate::console::Console;
use crate::failure::Failure;
use crate::files;
use crate::match_args::{count, seed};
use crate::output::Output;
use crate::progress::Bar;
use crate::threads::ThreadArgs;

#[derive(clap::Args)]
pub struct Args {
    /// The game: connect-four or tic-tac-toe
    game: String,
    /// lines, policy, n-tuple or alphazero [default: n-tuple, or alphazero where that is the only one]
    #[arg(long, value_name = "NAME", value_parser = learner)]
    learner: Option<Learner>,
    /// How many games of self-play in all [default: enough to see it learn]
    #[arg(long, value_name = "N", value_parser = count)]
    games: Option<u64>,
    /// The number that fixes all of its luck, below 2^53 [default: 0]
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// The model's file: CSV for lines and policy, unless its name ends in .model
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Go on from this checkpoint if it exists, with its learner, games and seed unless others are
    /// given, and keep it, so that more games can follow
    /// [default: FILE.checkpoint, which is removed at the end]
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Begin afresh, and discard the checkpoint
    #[arg(long)]
    restart: bool,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let game = Checker::run(|checker| checker.game(&Part::root(&args.game.as_str().into())))?;
    let (output, fresh) = (Output::claim(&args.output, console)?, Training::new(args.plan(game))?);
    if args.checkpoint.is_none() {
        args.check_output(fresh.plan().learner)?;
    }
    let checkpoint = Checkpoint::open(args.checkpoint.clone().or(output.checkpoint()), console)?;
    let resumed = checkpoint.resume(args.restart, Training::is_checkpoint, console, |path| {
        Ok(args.resume(game, &files::read(path, Training::MOST_BYTES)?))
    })?;
    args.check_output(resumed.as_ref().unwrap_or(&fresh).plan().learner)?;
    if let Some(training) = &resumed {
        let (name, done) = (checkpoint.name(), training.games());
        console.remark(&console.words(&text!(
            "{name} から再開します（{done} 局済み）",
            "resuming from {name}, after {done} games"
        )));
    }
    let mut training = resumed.unwrap_or(fresh);
    checkpoint.save(&training)?;

    let (bar, mut keep) = (Bar::new(&text!("局", "games"), console), checkpoint.keeper());
    let mut told = training.cycles().last().copied();
    args.threads.drive(&mut training, &bar, |training| {
        if let Some(cycle) = training.cycles().pop().filter(|&cycle| told != Some(cycle)) {
            bar.aside(|| console.remark(&console.words(&cycle_in_words(&cycle))));
            told = Some(cycle);
        }
        keep(training)
    })?;
    drop((bar, keep));
    let model = training.model();
    let is_packed = args.has_extension("model");
    let written = output.write(&if is_packed { model.packed() } else { model.write() });
    if written.is_ok() && args.checkpoint.is_none() {
        checkpoint.remove();
    } else {
        Failure::of_all([written, checkpoint.save(&training)])?;
    }
    report(&training, &model, &args.output, console)
}

impl Args {
    fn plan(&self, game: GameId) -> TrainingPlan {
        let best = if Learner::NTuple.suits(game) { Learner::NTuple } else { Learner::AlphaZero };
        let learner = self.learner.unwrap_or(best);
        let games = self.games.unwrap_or_else(|| learner.usual_games(game));
        TrainingPlan { game, learner, seed: self.seed.unwrap_or(0.into()), games }
    }

    /// The training in a checkpoint, if it is the one that is asked for. A checkpoint that the user
    /// has named supplies what the arguments leave out; one that merely lies beside the output does not.
    fn resume(&self, game: GameId, checkpoint: &[u8]) -> Result<Training, Text> {
        let mut training =
            Training::resume(checkpoint).map_err(|found| found.problems[0].message.clone())?;
        let (its, done, is_named) = (training.plan(), training.games(), self.checkpoint.is_some());
        let unsaid = if is_named { its } else { self.plan(game) };
        let games = self.games.unwrap_or(unsaid.games);
        // The last games of a plan are played as a short round, which a longer plan does not have.
        let may_change_length = is_named || self.games.is_some() && done < its.games;
        if its.game == game
            && its.learner == self.learner.unwrap_or(unsaid.learner)
            && its.seed == self.seed.unwrap_or(unsaid.seed)
            && (games == its.games || may_change_length && games >= done)
        {
            training.extend_to(games);
            return Ok(training);
        }
        let TrainingPlan { game, learner, seed, games } = its;
        let (game, learner) = (game.name(), learner.name());
        Err(text!(
            "別の学習の途中経過です（{done} 局済み）。続けるには {game} --learner {learner} --games {games} --seed {seed} を指定してください",
            "this checkpoint is of another training, {done} games in; to go on with it, give {game} --learner {learner} --games {games} --seed {seed}"
        ))
    }

    fn check_output(&self, learner: Learner) -> Result<(), Failure> {
        if learner.extension() == "csv" || !self.has_extension("csv") {
            return Ok(());
        }
        let learner = learner.name();
        let message = text!(
            "{learner} のモデルは CSV にできません。名前を .model で終えてください",
            "a model of {learner} cannot be CSV; end its name in .model"
        );
        Err(Failure::of(&self.output.display().to_string(), message))
    }

    fn has_extension(&self, extension: &str) -> bool {
        self.output.extension().is_some_and(|its| its.eq_ignore_ascii_case(extension))
    }
}

fn cycle_in_words(&Cycle { games, wins, draws, losses, promoted }: &Cycle) -> Text {
    let end = match promoted {
        true => text!("最新を最強にしました", "it becomes the best"),
        false => text!("最強はそのままです", "the best stays"),
    };
    text!(
        "{games} 局後: 最新は最強に {wins} 勝 {draws} 分 {losses} 敗。{end}",
        "after {games} games, the latest against the best: {wins} won, {draws} drawn, {losses} lost; {end}",
        end
    )
}

fn report(
    training: &Training,
    model: &Model,
    output: &Path,
    console: &Console,
) -> Result<(), Failure> {
    let (TrainingPlan { game, learner, seed, games }, id) = (training.plan(), model.id());
    let (label, output) = (learner.label(), output.display());
    if console.json {
        return console.print_json(&json!({
            "game": game, "learner": learner, "seed": seed, "games": games,
            "model": id, "file": output.to_string(), "cycles": training.cycles(),
        }));
    }
    let lines = [
        text!(
            "{label}を {games} 局の自己対局で学習し、{output} に保存しました（モデル {id}）。",
            "Saved in {output}: {label}, after {games} games of self-play (model {id}).",
            label
        ),
        text!(
            "強さは sakusen evaluate-player で測れます。",
            "sakusen evaluate-player measures how well it plays."
        ),
    ];
    console.print(lines.map(|line| console.words(&line)))
}

fn learner(typed: &str) -> Result<Learner, String> {
    let bare = |name| folded(name).replace('_', "");
    let found = Learner::ALL.into_iter().find(|learner| bare(learner.name()) == bare(typed));
    let names = Learner::ALL.map(Learner::name);
    found.ok_or_else(|| {
        unknown_name(typed, &names, &text!("学習方法", "learner")).get(Lang::En).into()
    })
}
