import { type StrategyFile, small } from '../../base/core';
import { nameOf, type Text } from '../../base/i18n';
import { withoutLayout } from '../blocks/layout';
import { builtinStrategies, catalogue, catalogues } from '../game';
import { distinctNames } from '../library/labels';

type BuiltinGroup = 'top8' | 'presets' | 'standard';

/** The current game's strategies in a built-in group, as the CLI lists them. */
export function builtinIds(group: BuiltinGroup): string[] {
  return small.builtinGroup(catalogue.value.game, group);
}

export function builtinGroup(group: BuiltinGroup): StrategyFile[] {
  const files = new Map(builtinStrategies.value.map(({ id, file }) => [id, file]));
  return builtinIds(group).flatMap((id) => files.get(id) ?? []);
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
