//! What a search is asked to do.

use crate::language::Call;
use crate::language::models::Calls;
use serde::Serialize;
use serde_json::Value;

use super::course::{chosen_designs, matches_a_design};
use super::seasons::USUAL_LENGTH;
use super::{Goal, PLAN_BLOCKS};
use crate::base::json::{Checker, Part};
use crate::base::{Path, Problem, Problems, Seed, Text};
use crate::files::rivals::{self, Half, Rivals};
use crate::files::{GameId, RobotRef, Settings, Strategy, designs, same_game};
use crate::text;
use crate::tools::evaluation::{MAX_OPPONENTS, Seeds};

/// A search plays its matches on the seeds from here up, and is measured on seeds below.
pub const FIRST_SEARCH_SEED: u64 = 1 << 32;

pub(super) const MOST_MATCHES: u64 = 1_000_000_000_000;
pub(super) const MOST_REPORT_SEEDS: u64 = 100_000;
pub(super) const MOST_BLOCKS: u64 = 100;
const MOST_ROBOTS: u64 = 100;
const MOST_STARTS: u64 = 200;

/// The most champions of a coevolution.
pub const MOST_GENERATIONS: u64 = 99;

/// A kind of search.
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
    /// A plan for a robot and for each option, and which option is worth most.
    Advise,
    /// Only the plans, under one reading.
    Adapt,
    /// A field of rivals.
    Rivals,
    /// No search for the subject itself: only what it is worth against the rivals.
    Appraise,
}

/// Everything that fixes a search. The searcher plays red, and in a game of turns both colours.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SearchRequest {
    /// Which search it is.
    pub search: SearchKind,
    /// The game.
    pub game: GameId,
    /// The strategy to tune or to appraise.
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
    /// How many generations a coevolution breeds; with 0, as many as make its mix worth playing.
    pub generations: u64,
    /// The numbers of the designs to search; all if it is empty.
    pub designs: Vec<u64>,
    /// The rivals to beat, besides any opponents.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rivals: Option<Rivals>,
    /// The robots to find plans for: the user's, and then the options.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub robots: Vec<RobotRef>,
    /// The user's plans, to start from.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub starts: Vec<Strategy>,
    /// Whether a tree or a tuning ends with its rates against the rivals that are set aside.
    #[serde(skip_serializing_if = "Clone::clone")]
    pub appraises: bool,
    /// How many rivals to make.
    #[serde(skip_serializing_if = "is_zero")]
    pub teams: u64,
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}

/// A budget that takes from seconds to a few minutes.
pub fn default_matches(search: SearchKind, game: GameId) -> u64 {
    let unit = unit_of_matches(game);
    match search {
        SearchKind::Tune | SearchKind::Appraise => unit / 2,
        SearchKind::Tree => 3 * unit,
        SearchKind::Rivals => 16 * unit,
        SearchKind::Coevolve => USUAL_LENGTH * 16 * unit,
        SearchKind::Advise | SearchKind::Adapt => 6 * unit,
        SearchKind::Designs => 31 * unit,
    }
}

/// The matches of the other games take ten to a hundred times as long.
fn unit_of_matches(game: GameId) -> u64 {
    if game == GameId::ROBOCON { 1_000_000 } else { 20_000 }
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
            max_blocks: if search == SearchKind::Advise { PLAN_BLOCKS } else { 25 },
            matches: default_matches(search, game),
            seed: Seed::from(0),
            report_seeds: Seeds::new(10_000, 10_400).expect("a range of seeds"),
            generations: 0,
            designs: Vec::new(),
            rivals: None,
            robots: Vec::new(),
            starts: Vec::new(),
            appraises: true,
            teams: if search == SearchKind::Rivals { 2 * rivals::PLACES as u64 } else { 0 },
        }
    }

    /// Checks the JSON of a request, which has the keys of this type.
    pub fn check(json: &Value) -> Result<Self, Problems> {
        let given = |key: &str| json.get(key).filter(|part| !part.is_null());
        let strategy = |json, key| Strategy::check(json).map_err(|found| found.within(key));
        let subject = given("subject").map(|json| strategy(json, "subject")).transpose()?;
        let listed = |key| given(key).and_then(Value::as_array).into_iter().flatten();
        let opponents: Vec<_> = listed("opponents")
            .map(|json| strategy(json, "opponents"))
            .collect::<Result<_, _>>()?;
        let played = subject.iter().chain(&opponents).next().map(Strategy::game);
        let mut request = Checker::run(|checker| Self::numbers(checker, json, played))?;
        if let Some(settings) = given("settings") {
            request.settings =
                Settings::check(settings, request.game).map_err(|it| it.within("settings"))?;
        }
        let rivals =
            given("rivals").map(Rivals::check).transpose().map_err(|it| it.within("rivals"))?;
        let starts =
            listed("starts").map(|json| strategy(json, "starts")).collect::<Result<_, _>>()?;
        let mut request = Self { subject, opponents, rivals, starts, ..request };
        if request.search == SearchKind::Advise {
            request.size_advice(
                given("matches").map(|_| request.matches),
                given("report_seeds").map(|_| request.report_seeds),
            );
        }
        Ok(request)
    }

    /// Sets the budget and the seeds of advice. Those that are not given suit its robots and readings.
    pub fn size_advice(&mut self, matches: Option<u64>, seeds: Option<Seeds>) {
        const USUAL_SEATS: u64 = 10;
        const MATCHES_A_SEED: u64 = 4000;
        let seats =
            (self.robots.len() * self.settings.open_readings(self.game).len()).max(1) as u64;
        // Robots learn from each other, so many need less for each.
        let usual = default_matches(self.search, self.game) * (seats * USUAL_SEATS * 100).isqrt()
            / (USUAL_SEATS * 10);
        self.matches = matches.unwrap_or(usual);
        let suited = (self.matches / seats / MATCHES_A_SEED).clamp(8, 200);
        self.report_seeds = seeds.unwrap_or(self.report_seeds.split(suited).0);
    }

    /// Fixes a coevolution's length. It then uses all of its budget, so the usual one is smaller.
    pub fn breed_for(&mut self, generations: u64, matches: Option<u64>) {
        self.generations = generations;
        self.matches = matches.unwrap_or(6 * unit_of_matches(self.game));
    }

    fn numbers(checker: &mut Checker, json: &Value, played: Option<GameId>) -> Option<Self> {
        #[rustfmt::skip]
        const KEYS: [&str; 17] = [
            "search", "game", "subject", "opponents", "settings", "goal", "max_blocks", "matches",
            "seed", "report_seeds", "generations", "designs", "rivals", "robots", "starts", "teams", "appraises",
        ];
        let root = Part::root(json);
        let members = checker.object(&root, &KEYS)?;
        let given = |key| members.get(key).filter(|part| !part.json.is_null());
        let search = checker.required(&root, &members, "search")?;
        let names =
            ["tree", "tune", "coevolve", "designs", "advise", "adapt", "rivals", "appraise"];
        let search = checker.one_of(search, &names, || text!("探索", "search"))?;
        let game = given("game").and_then(|part| checker.game(part)).or(played);
        let mut request = Self::new(
            [
                SearchKind::Tree,
                SearchKind::Tune,
                SearchKind::Coevolve,
                SearchKind::Designs,
                SearchKind::Advise,
                SearchKind::Adapt,
                SearchKind::Rivals,
                SearchKind::Appraise,
            ][search],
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
            ("teams", &mut request.teams),
            ("seed", &mut seed),
        ] {
            *number = given(key).and_then(|part| whole(checker, part)).unwrap_or(*number);
        }
        request.seed = Seed::try_from(seed).ok()?;
        if let Some(part) = given("designs") {
            request.designs = checker.list(part, whole)?;
        }
        request.appraises = given("appraises").and_then(|part| checker.flag(part)).unwrap_or(true);
        if let Some(part) = given("robots") {
            request.robots =
                checker.list(part, |checker, robot| checker.robot(robot, request.game))?;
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
            SearchKind::Appraise => 0,
            _ => self.matches,
        }
    }

    /// Refuses what no search could do.
    pub(super) fn admit(&self) -> Result<(), Problems> {
        within("matches", self.matches, 1, MOST_MATCHES)?;
        within("max_blocks", self.max_blocks, 2, MOST_BLOCKS)?;
        within("generations", self.generations, 0, MOST_GENERATIONS)?;
        let refuse =
            |key, message: Text| Err(Problem::error(Path::default().key(key), message).into());
        let seeds = self.report_seeds;
        if seeds.end() > FIRST_SEARCH_SEED || seeds.count() > MOST_REPORT_SEEDS {
            return Err(text!(
                "結果を測るシードは {MOST_REPORT_SEEDS} 個まで、{FIRST_SEARCH_SEED} 未満にしてください。それ以上の番号は探索が使います",
                "measure the result on at most {MOST_REPORT_SEEDS} seeds below {FIRST_SEARCH_SEED}; the search itself uses those above"
            ).into());
        }
        if (self.rivals.is_some() || self.search == SearchKind::Rivals) && self.game != rivals::GAME
        {
            return refuse(
                "rivals",
                text!("このゲームにライバルはいません", "this game has no rivals"),
            );
        }
        within("starts", self.starts.len() as u64, 0, MOST_STARTS)?;
        self.starts.iter().try_for_each(|it| same_game(self.game, it.game(), &it.title()))?;
        let rivals = self
            .rivals
            .iter()
            .flat_map(|it| Half::BOTH.map(|half| it.strategies(half, &self.settings).len()));
        let opponents = (self.opponents.len() + rivals.max().unwrap_or(0)) as u64;
        if self.search != SearchKind::Coevolve {
            let meet_each_other = matches!(self.search, SearchKind::Designs | SearchKind::Rivals);
            within("opponents", opponents, (!meet_each_other).into(), MAX_OPPONENTS as u64)?;
        } else if opponents > 0 || self.settings.blue_robot.is_some() {
            return Err(text!(
                "共進化では同じ機体どうしで戦うので、相手や青の機体は指定できません。機体は赤の機体で指定してください",
                "a coevolution plays itself on one robot, so it takes no opponent and no blue robot; give the robot as red's"
            ).into());
        }
        if matches!(self.search, SearchKind::Tune | SearchKind::Appraise) != self.subject.is_some()
        {
            return refuse(
                "subject",
                text!(
                    "調整には作戦が 1 つ必要で、ほかの探索には指定できません",
                    "tuning needs a subject, and the other searches take none"
                ),
            );
        }
        match self.search {
            SearchKind::Designs | SearchKind::Advise | SearchKind::Adapt => self.admit_robots(),
            SearchKind::Rivals => within("teams", self.teams, 2, rivals::MOST_TEAMS as u64),
            SearchKind::Tree | SearchKind::Tune | SearchKind::Coevolve | SearchKind::Appraise => {
                Ok(())
            }
        }
    }

    fn admit_robots(&self) -> Result<(), Problems> {
        let count = designs(self.game).len() as u64;
        if count == 0 {
            return Err(text!("このゲームに機体はありません", "this game has no robots").into());
        }
        if self.settings.red_robot.is_some() {
            return Err(text!(
                "赤の機体には比べる機体が順に入るので、指定できません",
                "each robot takes its turn as red's robot, so none can be given"
            )
            .into());
        }
        within(
            "robots",
            self.robots.len() as u64,
            (self.search != SearchKind::Designs).into(),
            MOST_ROBOTS,
        )?;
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
        self.starts.each_call(visit);
    }
}
