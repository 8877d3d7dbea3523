import type { Choice, Rivals, RobotRef, Settings } from '../../base/core';
import { type Text, t, userText } from '../../base/i18n';
import { changedParams } from '../../base/ui/params';
import { robotName } from '../robots';
import { openRuleOf, ruleOptions } from './conditions';

export const OUR_TEAM: Text = { ja: 'うちのチーム', en: 'Our team' };
export const VARIATION: Text = { ja: '機体のばらつき', en: 'Robot variation' };

const SHORT_READINGS: Record<string, Text> = {
  dropped: { ja: '捨てるルール', en: 'if dropped' },
  held: { ja: '持ったままのルール', en: 'if held' },
};

export function readingName({ name, label }: Pick<Choice, 'name'> & Partial<Choice>): string {
  return t(SHORT_READINGS[name] ?? label ?? { ja: name, en: name });
}

export const listed = (parts: string[]) => parts.join(t({ ja: '、', en: ', ' }));

/** A fraction as a percentage, without the stray digits of binary arithmetic. */
export const inPercent = (fraction: number) => Math.round(fraction * 1e6) / 1e4;

export function ourRobotName(robot: RobotRef | undefined): string {
  return robot ? robotName(robot) : t({ ja: '標準機（仮）', en: 'Standard robot (stand-in)' });
}

export function rivalName({ name }: Rivals['teams'][number], index: number): string {
  return userText(name) || t({ ja: `ライバル ${index + 1}`, en: `Rival ${index + 1}` });
}

export function rivalsInWords({ teams, others }: Rivals): string {
  const [first] = teams;
  if (!first) return t({ ja: '想定のライバル', en: 'typical rivals' });
  const own =
    teams.length === 1
      ? rivalName(first, 0)
      : t({ ja: `ライバル ${teams.length} チーム`, en: `${teams.length} scouted rivals` });
  return others === 0 ? own : t({ ja: `${own}とその他`, en: `${own} and others` });
}

/** How the rules differ from the defaults. An unset open rule is played `eachWay`, or else by its default. */
export function rulesInWords(game: string, { rules, variation }: Settings, eachWay: boolean): string {
  const open = openRuleOf(game, rules);
  const [usual = { name: '' }] = open?.rule.options ?? [];
  const unset = eachWay
    ? { ja: '除去した桜は両方の読み方', en: 'both readings of removed sakura' }
    : { ja: `ルール未定（${readingName(usual)}で計算）`, en: `unset, so played as ${readingName(usual)}` };
  const parts = [
    ...(open ? [open.chosen ? readingName(open.chosen) : t(unset)] : []),
    ...changedParams(
      rules ?? {},
      ruleOptions(game).filter((it) => !it.open),
    ),
    ...(variation === undefined ? [] : [`${t(VARIATION)}: ±${inPercent(variation)}%`]),
  ];
  return listed(parts) || t({ ja: '標準のルール', en: 'standard rules' });
}
