//! Findings in sentences, and as a sheet.

use super::suiting::Suiting;
use super::{Curve, Effect, Findings, Sign, Trial};
use crate::base::Text;
use crate::text;
use crate::tools::evaluation::{Cell, Difference, Sheet};

/// Nearer than this to winning or losing everything, a win rate has little room to show a gain.
const CRAMPED: f64 = 0.05;

impl Sign {
    /// In a word or two.
    pub fn label(self) -> Text {
        match self {
            Self::Gain => text!("上がる", "gains"),
            Self::Loss => text!("下がる", "loses"),
            Self::Unclear => text!("0 と区別できない", "cannot be told from 0"),
            Self::Unchanged => text!("変化なし", "no change"),
        }
    }
}

impl Findings {
    /// A row for each robot that was tried.
    pub fn sheet(&self) -> Sheet {
        let mut sheet = Sheet::new(vec![
            text!("キー", "Key"),
            text!("項目", "Name"),
            text!("向き", "Direction"),
            text!("いまの値", "Present value"),
            text!("試した値", "Value tried"),
            text!("勝率", "Win rate"),
            text!("勝率の差", "Gain"),
            text!("差の標準誤差", "Standard error of the gain"),
            text!("95% 区間の下限", "95% interval from"),
            text!("95% 区間の上限", "95% interval to"),
            text!("判定", "Verdict"),
        ]);
        let mut add = |name: &str, label: &Text, direction: Text, now: &Trial, trial: &Trial| {
            let value =
                |it: &Trial| it.value.as_f64().map_or_else(|| Cell::from(&it.words), Cell::from);
            let Difference { change, standard_error, interval: [low, high], .. } = trial.gain;
            let words = [&Text::same(name), label, &direction].map(Cell::from).into_iter();
            let figures = [trial.mean.rate, change, standard_error, low, high].map(Cell::from);
            let verdict = Cell::from(&trial.sign.label());
            sheet.add(words.chain([now, trial].map(value)).chain(figures).chain([verdict]));
        };
        for effect in self.numbers.iter().chain(&self.functions) {
            let steps = [
                (text!("改良", "better"), &effect.better),
                (text!("悪化", "worse"), &effect.worse),
            ];
            for (direction, trial) in steps {
                if let Some(trial) = trial {
                    add(effect.name, &effect.label, direction, &effect.now, trial);
                }
            }
        }
        if let Some(Curve { name, label, points, now, .. }) = &self.curve {
            points
                .iter()
                .for_each(|it| add(name, label, text!("曲線", "curve"), &points[*now], it));
        }
        sheet
    }
}

pub(super) fn conclusions(findings: &Findings) -> Vec<Text> {
    let mut sentences = match &findings.curve {
        Some(curve) => about_curve(curve),
        None => about_steps(findings),
    };
    if findings.base.rate > 1.0 - CRAMPED {
        sentences.push(text!(
            "すでにほとんど全部勝っているので、改良の効果が出にくい条件です。もっと強い相手でも試してください。",
            "It already wins nearly every match, which leaves little to gain. Try stronger opponents too."
        ));
    } else if findings.base.rate < CRAMPED {
        sentences.push(text!(
            "ほとんど全部負けているので、少しの改良では差が出にくい条件です。作戦を見直すか、力の近い相手でも試してください。",
            "It loses nearly every match, so one step may not show. Work on the strategy, or try closer opponents too."
        ));
    }
    sentences
}

pub(super) fn caveats(suiting: Option<Suiting>) -> Vec<Text> {
    let plans = match suiting {
        Some(Suiting::Adapted(_)) => text!(
            "いまの機体も含め、機体ごとに作戦を探し直してから比べました。± には探索の当たり外れも入っています。",
            "A plan was searched for each robot, the present one too. The errors cover the luck of that search."
        ),
        None => text!(
            "作戦は変えていません。作戦が使わない機能や本数は、良くしても効きません。",
            "The strategy stays as it is, so what it does not use gains nothing."
        ),
        Some(Suiting::Tuned) => text!(
            "いまの機体も含め、機体ごとに作戦の数を調整してから比べました。ブロックの並びは変えていません。調整の当たり外れは ± に入っていないので、小さな差は割り引いて見てください。",
            "The strategy's numbers were tuned for each robot, the present one too; its blocks stay as they are. The errors leave out the luck of tuning, so treat small gains with caution."
        ),
    };
    let always = [
        text!(
            "変えたのは自分の機体の 1 か所だけで、相手はそのままです。",
            "One thing about your robot changes at a time, and the opponents stay as they are."
        ),
        text!(
            "± は標準誤差で、判定は 95% 区間によります。本当は差のない項目も、20 個に 1 個ほどは偶然「差がある」と出ます。大事な結論は、シードを増やして確かめてください。",
            "± is the standard error, and verdicts go by 95% intervals. Luck makes about one in twenty useless changes look real, so confirm what matters with more seeds."
        ),
        text!(
            "作る手間は比べていません。また、効果は足し算になりません。1 か所を直したら、調べ直してください。",
            "The work that a step takes is not counted, and gains do not add up. After one improvement, measure again."
        ),
    ];
    [plans].into_iter().chain(always).collect()
}

fn about_steps(Findings { numbers, functions, .. }: &Findings) -> Vec<Text> {
    let mut sentences = vec![about_leaders(numbers, &text!("数値", "number"))];
    if !functions.is_empty() {
        sentences.push(about_leaders(functions, &text!("機能", "function")));
    }
    let all = || numbers.iter().chain(functions);
    let with = |sign| all().filter(move |it| it.better.as_ref().is_some_and(|it| it.sign == sign));
    if let Some(names) = listed(all().filter(|effect| effect.dips)) {
        sentences.push(text!(
            "逆転しているもの: {names}。良い機体のほうが勝率が低く、作戦がその機体に合っていないようです。",
            "The curve dips for: {names}. The better robot wins less, so the strategy seems not to suit it.",
            names
        ));
    }
    let [unclear, unchanged] = [Sign::Unclear, Sign::Unchanged].map(|sign| with(sign).count());
    if unclear + unchanged > 0 {
        sentences.push(text!(
            "改良の効果を 0 と区別できないものが {unclear} 個、どのシードでも勝ち数が変わらなかったものが {unchanged} 個あります。",
            "Of the improvements, {unclear} cannot be told from no gain, and {unchanged} changed no seed's wins."
        ));
    }
    sentences
}

fn about_leaders(effects: &[Effect], kind: &Text) -> Text {
    let mut leaders = effects.iter().filter(|effect| effect.leads);
    let Some(Effect { label, now, better: Some(better), .. }) = leaders.next() else {
        return text!(
            "{kind}では、1 段階の改良で勝率が上がると言えるものはありません。",
            "No {kind} shows a clear gain from one step.",
            kind
        );
    };
    let (from, to, gain) = (&now.words, &better.words, in_points(better.gain));
    let first = text!(
        "{kind}でいちばん効くのは「{label}」です（{from} → {to} で {gain}）。",
        "The {kind} that gains most is \"{label}\": {gain} for {from} → {to}.",
        kind,
        label,
        from,
        to,
        gain
    );
    match listed(leaders) {
        Some(names) => text!(
            "{first}ただし{names}との差は、誤差の範囲です。",
            "{first} Its lead over {names} is within the error.",
            first,
            names
        ),
        None => first,
    }
}

fn about_curve(Curve { points, now, dips, ordered, .. }: &Curve) -> Vec<Text> {
    let gaining = points.iter().filter(|point| point.sign == Sign::Gain);
    let best = gaining.min_by(|a, b| b.gain.change.total_cmp(&a.gain.change));
    let mut sentences = vec![match best {
        Some(Trial { words, gain, .. }) => {
            let gain = in_points(*gain);
            text!(
                "試した中でいちばん勝率が高いのは {words} です（いまより {gain}）。",
                "Of the values tried, {words} wins most: {gain} from the present one.",
                words,
                gain
            )
        }
        None => text!(
            "いまの値より勝率が高いと言える値はありません。",
            "No value clearly wins more than the present one."
        ),
    }];
    sentences.extend(dips.iter().map(|dip| {
        let (from, to, fall) = (&points[dip.from].words, &points[dip.to].words, in_points(dip.difference));
        text!(
            "{from} から {to} に良くすると、かえって勝率が下がります（{fall}）。作戦がその機体に合っていません。",
            "The curve dips from {from} to {to} ({fall}). The strategy does not suit the better robot.",
            from, to, fall
        )
    }));
    let is_backwards = |(at, point): &(usize, &Trial)| {
        point.sign == if at > now { Sign::Loss } else { Sign::Gain }
    };
    let suspect = points.iter().enumerate().find(is_backwards);
    if let Some((_, Trial { words, .. })) = suspect.filter(|_| *ordered && dips.is_empty()) {
        sentences.push(text!(
            "{words} では良い機体のほうが勝率が低く見えますが、偶然かもしれません。シードを増やして確かめてください。",
            "The curve may dip between {words} and the present value, or that may be luck. Check with more seeds.",
            words
        ));
    }
    sentences
}

fn in_points(difference: Difference) -> Text {
    // Halves are rounded as in the tables, where formatting alone would round them to even.
    let tenths = |share: f64| (share * 1000.0).round() / 10.0;
    let (change, error) = (tenths(difference.change), tenths(difference.standard_error));
    text!("{change:+.1} ± {error:.1} ポイント", "{change:+.1} ± {error:.1} points")
}

fn listed<'a>(effects: impl Iterator<Item = &'a Effect>) -> Option<Text> {
    let quoted = |Effect { label, .. }: &Effect| text!("「{label}」", "\"{label}\"", label);
    let names: Vec<_> = effects.map(quoted).collect();
    (!names.is_empty()).then(|| Text::join(&names, &text!("", ", ")))
}
