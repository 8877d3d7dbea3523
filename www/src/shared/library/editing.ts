import type { StrategyFile } from '../../base/core';
import { type Lang, nameOf, type Text } from '../../base/i18n';
import { sameJson } from '../../base/json';
import { builtinStrategies } from '../game';
import { library } from '.';
import { freeName } from './labels';

/** Saves an edit of the open strategy, errors and all. Build can undo it, whichever screen made it. */
export function editOpenStrategy(file: StrategyFile): void {
  const before = library.open.peek().file;
  // Two strategies of one name could not be told apart in a match against the preset.
  const copiesPreset = file.name === before.name && isPreset(before);
  library.edit(copiesPreset ? { ...file, name: copyName(before) } : file);
}

function isPreset(file: StrategyFile): boolean {
  return builtinStrategies
    .peek()
    .some((preset) => sameJson(preset.file.name, file.name) && sameJson(preset.file, file));
}

function copyName(preset: StrategyFile): Text {
  const others = library.entries.peek().filter(({ id }) => id !== library.open.peek().id);
  const free = (language: Lang, ending: string) =>
    freeName(
      nameOf(preset, language) + ending,
      others.map(({ file }) => nameOf(file, language)),
    );
  return { ja: free('ja', '・改'), en: free('en', ' (my version)') };
}
