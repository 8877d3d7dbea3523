import { core, type StrategyFile } from '../core';
import { nameOf } from '../i18n';
import { distinctNames } from '../library/labels';
import { withoutLayout } from '../links/link';
import { catalogue, presets } from '../shell/game';

export type BuiltinGroup = 'top8' | 'presets' | 'standard';

/** The current game's strategies in a built-in group, as the CLI lists them. */
export function builtinGroup(group: BuiltinGroup): StrategyFile[] {
  const files = new Map(presets.value.map(({ id, file }) => [id, file]));
  return core.builtinGroup(catalogue.value.game, group).flatMap((id) => files.get(id) ?? []);
}

/** The same strategies without their layouts, under names that tell them apart. */
export function toldApart(files: StrategyFile[]): StrategyFile[] {
  const [ja, en] = [distinctNames(files, 'ja'), distinctNames(files, 'en')];
  return files.map((file, index) => ({
    ...withoutLayout(file),
    name: { ja: ja[index] ?? nameOf(file, 'ja'), en: en[index] ?? nameOf(file, 'en') },
  }));
}
