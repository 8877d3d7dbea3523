//! What a search is asked to do.

use crate::language::Call;
use crate::language::models::Calls;
use serde::Serialize;
use serde_json::Value;

use super::Goal;
use super::course::{chosen_designs, matches_a_design};
use crate::base::json::{Checker, Part};
use crate::base::{Path, Problem, Problems, Seed, Text};
use crate::files::{GameId, Settings, Strategy, designs};
use crate::text;
use crate::tools::evaluation::{MAX_OPPONENTS, Seeds};

/// A search plays its matches on the seeds from here up, and is measured on seeds below.
pub const FIRST_SEARCH_SEED: u64 = 1 << 32;

pub(super) const MOST_MATCHES: u64 = 1_000_000_000_000;
pub(super) const MOST_REPORT_SEEDS: u64 = 100_000;
pub(super) const MOST_BLOCKS: u64 = 100;

/// One of the four searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum SearchKind {
    /// A decision tree against given opponents.
    Tree,
    /// Better numbers for a strategy's blocks.
    Tune,
    /// Trees that play each other, and the best mix of their champions.
    Coevolve,
    /// A tree for each design, and their ranking.
    Designs,
}

/// Everything that fixes a search. The searcher plays red, and in a game of turns both colours.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SearchRequest {
    /// Which search it is.
    pub search: SearchKind,
    /// The game.
    pub game: GameId,
    /// The strategy to tune.
    pub subject: Option<Strategy>,
    /// Whom to beat; none in a coevolution.
    pub opponents: Vec<Strategy>,
    /// The robots and the rules.
    pub settings: Settings,
    /// What to make the most of.
    pub goal: Goal,
    /// The most blocks in a tree, counting actions and `if`s.
    pub max_blocks: u64,
    /// The most matches to search with. Measuring the result comes on top.
    pub matches: u64,
    /// What fixes the search's own luck.
    pub seed: Seed,
    /// The seeds on which the result is measured.
    pub report_seeds: Seeds,
    /// How many champions a coevolution breeds.
    pub generations: u64,
    /// The numbers of the designs to search; all if it is empty.
    pub designs: Vec<u64>,
}

/// A budget that takes from seconds to a few minutes.
pub fn default_matches(search: SearchKind, game: GameId) -> u64 {
    // The matches of the other games take ten to a hundred times as long.
    let unit = if game == GameId::ROBOCON { 1_000_000 } else { 20_000 };
    match search {
        SearchKind::Tune => unit / 2,
        SearchKind::Tree => 3 * unit,
        SearchKind::Coevolve => 6 * unit,
        SearchKind::Designs => 31 * unit,
    }
}

impl SearchRequest {
    /// A request with every default, and no strategies yet.
    pub fn new(search: SearchKind, game: GameId) -> Self {
        Self {
            search,
            game,
            subject: None,
            opponents: Vec::new(),
            settings: Settings::default(),
            goal: Goal::Mean,
            max_blocks: 25,
            matches: default_matches(search, game),
            seed: Seed::from(0),
            report_seeds: Seeds::new(10_000, 10_400).expect("a range of seeds"),
            generations: 8,
            designs: Vec::new(),
        }
    }

    /// Checks the JSON of a request, which has the keys of this type.
    pub fn check(json: &Value) -> Result<Self, Problems> {
        let given = |key: &str| json.get(key).filter(|part| !part.is_null());
        let strategy = |json, key| Strategy::check(json).map_err(|found| found.within(key));
        let subject = given("subject").map(|json| strategy(json, "subject")).transpose()?;
        let listed = given("opponents").and_then(Value::as_array).into_iter().flatten();
        let opponents: Vec<_> =
            listed.map(|json| strategy(json, "opponents")).collect::<Result<_, _>>()?;
        let played = subject.iter().chain(&opponents).next().map(Strategy::game);
        let mut request = Checker::run(|checker| Self::numbers(checker, json, played))?;
        if let Some(settings) = given("settings") {
            request.settings =
                Settings::check(settings, request.game).map_err(|it| it.within("settings"))?;
        }
        Ok(Self { subject, opponents, ..request })
    }

    fn numbers(checker: &mut Checker, json: &Value, played: Option<GameId>) -> Option<Self> {
        #[rustfmt::skip]
        const KEYS: [&str; 12] = [
            "search", "game", "subject", "opponents", "settings", "goal", "max_blocks", "matches",
            "seed", "report_seeds", "generations", "designs",
        ];
        let root = Part::root(json);
        let members = checker.object(&root, &KEYS)?;
        let given = |key| members.get(key).filter(|part| !part.json.is_null());
        let search = checker.required(&root, &members, "search")?;
        let names = ["tree", "tune", "coevolve", "designs"];
        let search = checker.one_of(search, &names, || text!("探索", "search"))?;
        let game = given("game").and_then(|part| checker.game(part)).or(played);
        let mut request = Self::new(
            [SearchKind::Tree, SearchKind::Tune, SearchKind::Coevolve, SearchKind::Designs][search],
            GameId::or_implied(game),
        );
        if let Some(part) = given("goal") {
            let goal = checker.one_of(part, &["mean", "worst"], || text!("目標", "goal"))?;
            request.goal = [Goal::Mean, Goal::Worst][goal];
        }
        let whole = |checker: &mut Checker, part: &Part| {
            let number = part.json.as_f64().filter(|number| number.fract() == 0.0);
            match number.filter(|number| (0.0..=Seed::MAX.get() as f64).contains(number)) {
                Some(number) => Some(number as u64),
                None => checker.expected(part, &text!("0 以上の整数", "a whole number from 0")),
            }
        };
        let mut seed = 0;
        for (key, number) in [
            ("max_blocks", &mut request.max_blocks),
            ("matches", &mut request.matches),
            ("generations", &mut request.generations),
            ("seed", &mut seed),
        ] {
            *number = given(key).and_then(|part| whole(checker, part)).unwrap_or(*number);
        }
        request.seed = Seed::try_from(seed).ok()?;
        if let Some(part) = given("designs") {
            request.designs = checker.list(part, whole)?;
        }
        if let Some(part) = given("report_seeds") {
            let Ok(seeds) = serde_json::from_value(part.json.clone()) else {
                return checker.expected(part, &text!("シードの範囲", "a range of seeds"));
            };
            request.report_seeds = seeds;
        }
        Some(request)
    }

    /// The most matches that it can come to, which is less than `matches` for some of the designs.
    pub fn budget(&self) -> u64 {
        match self.search {
            SearchKind::Designs => matches_a_design(self) * chosen_designs(self).len() as u64,
            _ => self.matches,
        }
    }

    /// Refuses what no search could do.
    pub(super) fn admit(&self) -> Result<(), Problems> {
        within("matches", self.matches, 1, MOST_MATCHES)?;
        within("max_blocks", self.max_blocks, 2, MOST_BLOCKS)?;
        within("generations", self.generations, 1, 50)?;
        let refuse =
            |key, message: Text| Err(Problem::error(Path::default().key(key), message).into());
        let seeds = self.report_seeds;
        if seeds.end() > FIRST_SEARCH_SEED || seeds.count() > MOST_REPORT_SEEDS {
            return Err(text!(
                "結果を測るシードは {MOST_REPORT_SEEDS} 個まで、{FIRST_SEARCH_SEED} 未満にしてください。それ以上の番号は探索が使います",
                "measure the result on at most {MOST_REPORT_SEEDS} seeds below {FIRST_SEARCH_SEED}; the search itself uses those above"
            ).into());
        }
        let opponents = self.opponents.len() as u64;
        if self.search != SearchKind::Coevolve {
            within("opponents", opponents, 1, MAX_OPPONENTS as u64)?;
        } else if opponents > 0 || self.settings.blue_robot.is_some() {
            return Err(text!(
                "共進化では同じ機体どうしで戦うので、相手や青の機体は指定できません。機体は赤の機体で指定してください",
                "a coevolution plays itself on one robot, so it takes no opponent and no blue robot; give the robot as red's"
            ).into());
        }
        if (self.search == SearchKind::Tune) != self.subject.is_some() {
            return refuse(
                "subject",
                text!(
                    "調整には作戦が 1 つ必要で、ほかの探索には指定できません",
                    "tuning needs a subject, and the other searches take none"
                ),
            );
        }
        if self.search == SearchKind::Designs { self.admit_designs() } else { Ok(()) }
    }

    fn admit_designs(&self) -> Result<(), Problems> {
        let count = designs(self.game).len() as u64;
        if count == 0 {
            return Err(text!("このゲームに機体はありません", "this game has no robots").into());
        }
        if self.settings.red_robot.is_some() {
            return Err(text!(
                "赤の機体には各設計が順に入るので、指定できません",
                "each design takes its turn as red's robot, so none can be given"
            )
            .into());
        }
        self.designs.iter().try_for_each(|&number| within("designs", number, 1, count))
    }
}

fn within(key: &str, number: u64, least: u64, most: u64) -> Result<(), Problems> {
    if (least..=most).contains(&number) {
        return Ok(());
    }
    let message = text!(
        "{number} は範囲の外です。{least}〜{most} にしてください",
        "{number} is out of range; use {least} to {most}"
    );
    Err(Problem::error(Path::default().key(key), message).into())
}

impl Calls for SearchRequest {
    fn each_call(&mut self, visit: &mut dyn FnMut(&mut Call)) {
        self.subject.as_mut_slice().each_call(visit);
        self.opponents.each_call(visit);
    }
}
