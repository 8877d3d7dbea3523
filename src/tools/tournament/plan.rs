//! Everything that fixes a tournament.

use crate::language::Call;
use crate::language::models::Calls;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Format, Stage};
use crate::base::names::{same_name, tidy_name};
use crate::base::{Lang, Problems, Seed, Text, excerpt};
use crate::files::{GameId, RulesFile, Settings, Strategy};
use crate::text;
use crate::tools::evaluation::MAX_ENTRANTS;
use crate::tools::ratings::{Method, Player};

/// The rule option, and its choice, by which a catalogue declares the rules of a league.
const LEAGUE_RULE: [&str; 2] = ["stage", "league"];

/// Every number that a plain player can draw is then a score.
const MOST_STRENGTH: u32 = 1_000_000_000;

/// Who plays, how, and with what luck.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TournamentPlan {
    /// The game. Plain players take no notice of it.
    pub game: GameId,
    /// Who meets whom.
    #[cfg_attr(feature = "typescript", tsify(type = "TournamentFormat"))]
    pub format: Format,
    /// Who plays.
    pub entrants: Vec<Entrant>,
    /// The robots and the rules.
    pub settings: Settings,
    /// Fixes every lot and every match.
    pub seed: Seed,
    /// How the games are rated.
    #[cfg_attr(feature = "typescript", tsify(type = "RatingMethod"))]
    pub method: Method,
}

/// One who plays.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Entrant {
    /// The name, and the rating at the start.
    #[cfg_attr(feature = "typescript", tsify(type = "PlayerRecord"))]
    pub player: Player,
    /// How it plays.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "EntrantKind"))]
    pub kind: EntrantKind,
}

/// How an entrant plays.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum EntrantKind {
    /// By a strategy.
    Strategy(#[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))] Box<Strategy>),
    /// By drawing a whole number from 0 to this. A margin over 100 wins.
    Strength(u32),
    /// By the outside engine that this command starts.
    Engine(String),
}

/// The built-in tournaments of six plain players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Demonstration {
    /// All are as strong, so ratings spread by luck alone.
    Equal,
    /// Each is half as strong as the one before.
    Unequal,
}

impl TournamentPlan {
    /// 100 rounds of random matching between six plain players.
    pub fn demonstration(which: Demonstration, lang: Lang) -> Self {
        const STRONGEST: u32 = 10_000;
        let entrant = |(letter, place): (char, u32)| {
            let strength = STRONGEST >> if which == Demonstration::Equal { 0 } else { place };
            let name = text!("{letter}（強さ {strength}）", "{letter} (strength {strength})");
            Entrant { player: Player::named(name.get(lang)), kind: EntrantKind::Strength(strength) }
        };
        Self {
            game: GameId::or_implied(None),
            format: Format::Random { rounds: 100 },
            entrants: ('A'..='F').zip(0..).map(entrant).collect(),
            settings: Settings::default(),
            seed: Seed::from(0),
            method: Method::default(),
        }
    }

    /// Checks the JSON of a plan. Nothing is started by that.
    pub fn check(json: &Value) -> Result<Self, Problems> {
        let entrants = member::<Vec<Value>>(json, "entrants")?;
        let entrants: Vec<_> = entrants.iter().map(Entrant::check).collect::<Result<_, _>>()?;
        let game = entrants.iter().find_map(Entrant::strategy).map(Strategy::game);
        let game = GameId::or_implied(game.or_else(|| GameId::named(json["game"].as_str()?)));
        let settings = match &json["settings"] {
            Value::Null => Settings::default(),
            given => Settings::check(given, game).map_err(|found| found.within("settings"))?,
        };
        Ok(Self {
            game,
            format: member(json, "format")?,
            entrants,
            settings,
            seed: member::<Option<_>>(json, "seed")?.unwrap_or(Seed::from(0)),
            method: member::<Option<_>>(json, "method")?.unwrap_or_default(),
        })
    }

    /// The settings of the games of `stage`.
    pub(crate) fn settings_in(&self, stage: Stage) -> Result<Settings, Problems> {
        let [rule, choice] = LEAGUE_RULE;
        let mut rules = self.game.catalogue().rules.iter().filter(|param| param.name == rule);
        let has_league = rules.any(|param| param.options().iter().any(|it| it.name == choice));
        let mut settings = self.settings.clone();
        if stage == Stage::League && has_league {
            let standard = || RulesFile::standard(crate::files::Format::Rules, self.game);
            settings.rules =
                Some(settings.rules.unwrap_or_else(standard).with(rule, choice.into())?);
        }
        Ok(settings)
    }

    /// A strategy without blocks, which takes the place of the engine `name`.
    pub(super) fn stand_in(&self, name: &str) -> Result<Strategy, Problems> {
        let game = self.game;
        Strategy::check(
            &json!({"format": "sakusen-strategy", "version": 1, "game": game, "name": name, "blocks": []}),
        )
    }

    /// How many games a knockout's tie has. Where the sides take turns, each must start once.
    pub(super) fn legs(&self) -> usize {
        let is_plain = self.entrants.iter().any(Entrant::is_plain);
        if self.game.catalogue().takes_turns && !is_plain { 2 } else { 1 }
    }

    /// Refuses a plan that cannot be played to its end.
    pub(super) fn admit(&self) -> Result<(), Problems> {
        let count = self.entrants.len();
        if !(2..=MAX_ENTRANTS).contains(&count) {
            return Err(text!(
                "参加者が {count} 人です。2〜{MAX_ENTRANTS} 人にしてください",
                "a tournament takes 2 to {MAX_ENTRANTS} entrants, and this has {count}"
            )
            .into());
        }
        for (index, entrant) in self.entrants.iter().enumerate() {
            entrant.admit_after(&self.entrants[..index])?;
            match &entrant.kind {
                EntrantKind::Strategy(strategy) if strategy.game() != self.game => {
                    let (title, game) = (strategy.title(), &self.game.catalogue().name);
                    return Err(text!(
                        "「{title}」は{game}の作戦ではないので、この大会には出られません",
                        "\"{title}\" is no strategy for {game}, and cannot enter",
                        title,
                        game
                    )
                    .into());
                }
                // Only playing needs the models, so results stay readable without them.
                EntrantKind::Strategy(strategy) if strategy.check_models().is_err() => {}
                EntrantKind::Strategy(strategy) => self.settings.admit([strategy; 2])?,
                EntrantKind::Engine(_) => drop(self.game.seating()?),
                EntrantKind::Strength(_) => {}
            }
        }
        self.method.check()?;
        self.format.admit(count, self.legs())
    }
}

impl Entrant {
    /// Its strategy, if it has one.
    pub fn strategy(&self) -> Option<&Strategy> {
        match &self.kind {
            EntrantKind::Strategy(strategy) => Some(strategy),
            _ => None,
        }
    }

    /// Names that differ in their spaces are two players, unless a database has made them one.
    fn is_player(&self, other: &Player) -> bool {
        let own = &self.player;
        same_name(&own.name, &other.name)
            || !own.id.is_empty() && own.id == other.id && own.name_print() == other.name_print()
    }

    fn is_plain(&self) -> bool {
        matches!(self.kind, EntrantKind::Strength(_))
    }

    fn check(json: &Value) -> Result<Self, Problems> {
        let kind = match &json["strategy"] {
            Value::Null if json["engine"].is_string() => {
                EntrantKind::Engine(member(json, "engine")?)
            }
            Value::Null => EntrantKind::Strength(member(json, "strength")?),
            strategy => EntrantKind::Strategy(Box::new(Strategy::check(strategy)?)),
        };
        Ok(Self { player: member(json, "player")?, kind })
    }

    fn admit_after(&self, earlier: &[Self]) -> Result<(), Text> {
        let name = excerpt(&self.player.name);
        if tidy_name(&self.player.name).is_empty() {
            Err(text!(
                "名前のない参加者がいます。名前をつけてください",
                "an entrant has no name; give it one"
            ))
        } else if earlier.iter().any(|other| self.is_player(&other.player)) {
            Err(text!(
                "「{name}」という参加者が 2 人います。別の名前にしてください",
                "two entrants are called \"{name}\"; give them different names"
            ))
        } else if earlier.first().is_some_and(|first| first.is_plain() != self.is_plain()) {
            Err(text!(
                "強さだけのプレイヤーは、作戦やエンジンとは試合できません。どちらかにそろえてください",
                "players with a strength cannot meet strategies or engines; enter only one kind"
            ))
        } else if matches!(self.kind, EntrantKind::Strength(strength) if strength > MOST_STRENGTH) {
            Err(text!(
                "「{name}」の強さは 0〜{MOST_STRENGTH} にしてください",
                "give \"{name}\" a strength from 0 to {MOST_STRENGTH}"
            ))
        } else if !self.player.is_in_range() {
            Err(text!(
                "「{name}」のレーティングの値が範囲の外です",
                "the rating of \"{name}\" is out of range"
            ))
        } else {
            Ok(())
        }
    }
}

fn member<T: DeserializeOwned>(json: &Value, key: &str) -> Result<T, Problems> {
    T::deserialize(&json[key]).map_err(|error| {
        Problems::from(text!("読めません（{error}）", "this cannot be read ({error})")).within(key)
    })
}

impl Calls for Entrant {
    fn each_call(&mut self, visit: &mut dyn FnMut(&mut Call)) {
        if let EntrantKind::Strategy(strategy) = &mut self.kind {
            strategy.each_call(visit);
        }
    }
}
