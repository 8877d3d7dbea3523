import { type Advice, core, type RobotRef, type StrategyFile, small } from '../../../base/core';
import { fileOf } from '../../../base/core/documents';
import { refusal } from '../../../base/core/problems';
import { type Text, t } from '../../../base/i18n';
import { percent } from '../../../base/i18n/figures';
import { isRecord } from '../../../base/json';
import { FAULTS, linkTo } from '../../../shared/links/link';
import type { Basis } from '../../../shared/team/basis';
import { checkedSettings } from '../../../shared/team/conditions';
import { listed } from '../../../shared/team/words';

/** Advice with what it was measured with. */
export type Finding = { advice: Advice; basis: Basis };

const EVEN = 0.5;

const UNCHANGED: Text = { ja: '何も変えない', en: 'Change nothing' };

export const nameAt = ({ robots }: Advice, place: number) =>
  t(place === 0 ? UNCHANGED : (robots[place]?.name ?? UNCHANGED));

/** The robots' places, the best first. */
export function ranked({ robots }: Advice): number[] {
  return [...robots.keys()].sort((a, b) => (robots[b]?.rate ?? 0) - (robots[a]?.rate ?? 0));
}

export const readingsIn = ({ robots }: Advice) => Object.keys(robots[0]?.readings ?? {});

export const robotAt = ({ robots }: Advice, place: number): RobotRef | undefined =>
  Object.values(robots[place]?.readings ?? {})[0]?.strategy.robot;

/** Where no plan wins most matches on our robot as it is, which change would. */
export function wayToWin(advice: Advice): string | undefined {
  const { robots, partial } = advice;
  if (partial || robots.length < 2 || (robots[0]?.rate ?? 0) >= EVEN) return undefined;
  const winning = ranked(advice).filter((place) => (robots[place]?.rate ?? 0) > EVEN);
  const names = listed(
    winning.slice(0, 3).map((place) => `${nameAt(advice, place)} (${percent(robots[place]?.rate ?? 0)})`),
  );
  return t(
    names
      ? {
          ja: `いまの機体では勝ち越せません。勝ち越せるのは、${names} です。`,
          en: `As it is, the robot loses more than it wins. These turn that round: ${names}.`,
        }
      : {
          ja: 'どの候補も、1 つだけでは勝ち越せません。いくつかを合わせた機体を候補にしてみてください。',
          en: 'No one candidate wins more than it loses. Try a robot that combines several.',
        },
  );
}

/** The verdict, and what it rests on. */
export function sentencesOf(advice: Advice): string[] {
  const early = advice.partial ? t({ ja: '途中経過: ', en: 'So far: ' }) : '';
  return [
    early + t(advice.verdict),
    advice.break_even && t(advice.break_even.text),
    wayToWin(advice),
  ].flatMap((it) => it || []);
}

/** The link holds the figures, so that nobody need search again. The plans' notes only repeat them. */
export function findingLink(finding: Finding): Promise<string> {
  const bare = JSON.stringify(finding, (key, value) => (key === 'notes' ? undefined : value));
  return linkTo('team', { finding: JSON.parse(bare) });
}

/** A finding that came by a link. Throws its problems. */
export function checkedFinding(stored: unknown): Finding {
  const { advice, basis } = Object(stored);
  const { robots, verdict, leaders, break_even } = Object(advice);
  const { game, settings, rivals, opponents = [], seeds, model, more = [] } = Object(basis);
  const isText = (it: unknown) => isRecord(it) && [it.ja, it.en].every((words) => typeof words === 'string');
  const isPair = (it: unknown, kind = 'number') =>
    Array.isArray(it) && it.length === 2 && it.every((end) => typeof end === kind);
  const hasFigures = (it: unknown) => {
    const { rate, interval, gain = 0, gain_interval = [0, 0], if_known = 0 } = Object(it);
    return [rate, gain, if_known].every(Number.isFinite) && isPair(interval) && isPair(gain_interval);
  };
  const plansOf = (robot: unknown): Record<string, unknown>[] =>
    Object.values(Object(Object(robot).readings));
  const isRobot = (it: unknown) =>
    isText(Object(it).name) && plansOf(it).length > 0 && [it, ...plansOf(it)].every(hasFigures);
  const isWhole =
    [robots, leaders, opponents, more].every(Array.isArray) &&
    robots.length > 0 &&
    robots.every(isRobot) &&
    isText(verdict) &&
    (!break_even || isText(break_even.text)) &&
    more.every((line: unknown) => isPair(line, 'string')) &&
    [model, seeds?.start, seeds?.end].every(Number.isFinite);
  if (!isWhole) throw refusal(FAULTS.damaged);

  const checked = (file: unknown): StrategyFile => {
    const strategy = fileOf('strategy', small.readText(JSON.stringify(file ?? null)));
    if (strategy.game === game) return strategy;
    throw refusal(FAULTS.damaged);
  };
  for (const plan of robots.flatMap(plansOf)) plan.strategy = checked(plan.strategy);
  return {
    advice,
    basis: {
      game,
      settings: checkedSettings(game, settings),
      rivals: rivals && core.readRivals(JSON.stringify(rivals)),
      opponents: opponents.map(checked),
      eachWay: true,
      seeds,
      model,
      partial: Boolean(advice.partial),
      more,
    },
  };
}
