import type { Settings } from '../../base/core';
import { type Text, t } from '../../base/i18n';
import { changedParams } from '../../base/ui/params';
import { catalogue } from '../game';
import { robotName } from '../robots';

export const VARIATION: Text = { ja: '機体のばらつき', en: 'Robot variation' };

/** A fraction as a percentage, without the stray digits of binary arithmetic. */
export function percent(fraction: number): number {
  return Math.round(fraction * 1e6) / 1e4;
}

/** Each way in which `settings` differ from the defaults, in a few words. */
export function changesIn({ red_robot, blue_robot, variation, rules }: Settings): string[] {
  const changes = [
    red_robot && `${t({ ja: '赤の機体', en: 'Red robot' })}: ${robotName(red_robot)}`,
    blue_robot && `${t({ ja: '青の機体', en: 'Blue robot' })}: ${robotName(blue_robot)}`,
    variation !== undefined && `${t(VARIATION)}: ±${percent(variation)}%`,
    ...changedParams(rules ?? {}, catalogue.value.rules),
  ];
  return changes.filter((change) => typeof change === 'string');
}
