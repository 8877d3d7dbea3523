import type { StrategyFile } from '../../base/core';
import { builtinStrategies } from '../game';
import { library } from '.';
import { isDraft } from './records';

/** Where a screen takes a strategy from. Plain data, so that a screen can remember it. */
export type StrategyChoice =
  | { from: 'open' }
  | { from: 'preset' | 'library'; id: string }
  | { from: 'file' | 'link'; file: StrategyFile };

/** The chosen strategy as it is now, following edits. One that is gone gives way to the open one. */
export function chosenStrategy(choice: StrategyChoice): StrategyFile {
  if ('file' in choice) return choice.file;
  if (choice.from === 'open') return library.open.value.file;
  const listed = choice.from === 'preset' ? builtinStrategies.value : library.entries.value;
  return (listed.find(({ id }) => id === choice.id) ?? library.open.value).file;
}

/** Whether something stored is a choice. */
export function isChoice(stored: unknown): stored is StrategyChoice {
  const { from, id, file } = Object(stored);
  if (from === 'preset' || from === 'library') return typeof id === 'string';
  return from === 'file' || from === 'link' ? isDraft(file) : from === 'open';
}
