import held from '../../../../strategies/top8-held.txt?raw';
import { type Settings, type StrategyFile, small } from '../../base/core';
import { nameOf, type Text } from '../../base/i18n';
import { withoutLayout } from '../blocks/layout';
import { builtinStrategies, catalogue, catalogues } from '../game';
import { distinctNames } from '../library/labels';

import { ours } from '../team';
import { openRuleOf } from '../team/conditions';

type BuiltinGroup = 'top8' | 'presets' | 'standard';

/** The current game's strategies in a built-in group. The top eight are those of the reading in force. */
export function builtinIds(group: BuiltinGroup, { rules }: Settings = ours.value): string[] {
  const { game } = catalogue.value;
  const isHeld = group === 'top8' && openRuleOf(game, rules)?.chosen?.name === 'held';
  return isHeld ? (held.match(/^presets\/\d+/gm) ?? []) : small.builtinGroup(game, group);
}

export function builtinGroup(group: BuiltinGroup, settings?: Settings): StrategyFile[] {
  const files = new Map(builtinStrategies.value.map(({ id, file }) => [id, file]));
  return builtinIds(group, settings).flatMap((id) => files.get(id) ?? []);
}

/** What a group is called. One that holds just the game's presets is called that. */
export function groupLabel(group: BuiltinGroup): Text {
  const [count, all] = [builtinIds(group).length, builtinIds('presets').length];
  if (count === all) return { ja: `すべての見本（${count}）`, en: `All ${count} presets` };
  if (group === 'standard') return { ja: `標準の ${count} 作戦`, en: `The ${count} standard strategies` };
  // Only the default game's presets are ranked by a league.
  return catalogue.value === catalogues.value[0]
    ? { ja: `見本の上位 ${count}`, en: `Top ${count} presets` }
    : { ja: `おもな見本 ${count}`, en: `${count} main presets` };
}

/** The same strategies without their layouts, under names that tell them apart. */
export function toldApart(files: StrategyFile[]): StrategyFile[] {
  const [ja, en] = [distinctNames(files, 'ja'), distinctNames(files, 'en')];
  return files.map((file, index) => ({
    ...withoutLayout(file),
    name: { ja: ja[index] ?? nameOf(file, 'ja'), en: en[index] ?? nameOf(file, 'en') },
  }));
}
