import type { StrategyFile } from '../../base/core';
import { type Lang, nameOf, type Text } from '../../base/i18n';
import { listsOf } from '../blocks/draft';
import type { OwnFile } from './records';

/** The core's `LONGEST_NAME`. Typing stops here, and a longer name that is stored stays whole. */
export const LONGEST_NAME = 200;

/** `name`, or else the first of `name (2)`, `name (3)`… that is free. */
export function freeName(name: string, taken: readonly string[]): string {
  let free = name;
  for (let count = 2; taken.includes(free); count += 1) free = `${name} (${count})`;
  return free;
}

/** Names for a list, which tell apart files that are called the same. */
export function distinctNames(files: OwnFile[], language: Lang): string[] {
  const names: string[] = [];
  for (const file of files) names.push(freeName(nameOf(file, language), names));
  return names;
}

export function copyName(file: OwnFile, others: OwnFile[], language: Lang): string {
  const name = nameOf(file, language);
  return freeName(
    { ja: `${name} のコピー`, en: `${name} copy` }[language],
    others.map((other) => nameOf(other, language)),
  );
}

function countBlocks(blocks: object[]): number {
  const inside = blocks.flatMap(listsOf).map(([, list]) => countBlocks(list));
  return inside.reduce((sum, count) => sum + count, blocks.length);
}

export function sizeOf(file: StrategyFile): Text {
  const count = countBlocks(file.blocks);
  return { ja: `ブロック ${count} 個`, en: count === 1 ? '1 block' : `${count} blocks` };
}

/** A moment as people say it: the time alone for today, and the year only if it is another. */
export function whenOf(moment: number, now: number, language: Lang): string {
  const [then, today] = [new Date(moment), new Date(now)];
  const time = { hour: 'numeric', minute: '2-digit' } as const;
  if (then.toDateString() === today.toDateString()) {
    return `${{ ja: '今日', en: 'Today' }[language]} ${then.toLocaleTimeString(language, time)}`;
  }
  const year = then.getFullYear() === today.getFullYear() ? undefined : 'numeric';
  return then.toLocaleString(language, { year, month: 'short', day: 'numeric', ...time });
}

/** The label of one of `versions`, newest first. Several are often made in one minute, hence the number. */
export function versionLabel<Version extends { updated: number }>(
  version: Version,
  versions: readonly Version[],
  language: Lang,
): string {
  const back = versions.indexOf(version) + 1;
  const place = { ja: `${back} 個前`, en: `${back} back` }[language];
  return `${place} · ${whenOf(version.updated, Date.now(), language)}`;
}
