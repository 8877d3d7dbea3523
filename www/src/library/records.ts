import type { StrategyFile } from '../core';

/** The shape of every stored record. To raise it, teach `readRecord` to bring older ones up to date. */
export const RECORD_VERSION = 1;

/** The strategy in the editor. Immutable, so it doubles as a step of undo. */
export type OpenStrategy = { id: string; file: StrategyFile };

/** One of the user's strategies as it is now. It may be a draft with errors. */
export type Entry = {
  version: typeof RECORD_VERSION;
  id: string;
  file: StrategyFile;
  /** Rises with every change, even if the clock is put back. */
  updated: number;
  /** The tab that made the last change. */
  writer: string;
  trashed: boolean;
};

/** A strategy as it once was. A `rival` lost to another tab's edit and is never thinned out. */
export type Earlier = Entry & { rival: boolean };

/** An entry on its way to storage, with the stamp of the stored one that it grew from. */
export type Change = {
  version: typeof RECORD_VERSION;
  entry: Entry;
  base: string | null;
  earlier: Earlier[];
};

export function stampOf({ writer, updated }: Entry): string {
  return `${writer}@${updated}`;
}

export type Reading<T> = T | 'newer' | 'damaged';

export const readEntry = (stored: unknown) => readRecord<Entry>(stored, isEntry);
export const readEarlier = (stored: unknown) => readRecord<Earlier>(stored, isEntry);
export const readChange = (stored: unknown) =>
  readRecord<Change>(
    stored,
    ({ entry, base, earlier }) =>
      (base === null || typeof base === 'string') &&
      Array.isArray(earlier) &&
      [entry, ...earlier].every((it) => typeof readEntry(it) === 'object'),
  );

type Fields = Record<string, unknown>;

function readRecord<T>(stored: unknown, isWhole: (record: Fields) => boolean): Reading<T> {
  if (!isObject(stored)) return 'damaged';
  if (typeof stored.version === 'number' && stored.version > RECORD_VERSION) return 'newer';
  return stored.version === RECORD_VERSION && isWhole(stored) ? (stored as T) : 'damaged';
}

function isEntry({ id, file, updated, writer, trashed }: Fields): boolean {
  return (
    typeof id === 'string' &&
    typeof writer === 'string' &&
    typeof trashed === 'boolean' &&
    typeof updated === 'number' &&
    !Number.isNaN(new Date(updated).getTime()) &&
    isDraft(file)
  );
}

/** Whether `file` has the outline of a strategy. What is wrong inside it is for the core to say. */
export function isDraft(file: unknown): file is StrategyFile {
  return (
    isObject(file) &&
    typeof file.game === 'string' &&
    isName(file.name) &&
    isName(file.notes) &&
    areBlocks(file.blocks, 0)
  );
}

function isName(name: unknown): boolean {
  return (isObject(name) ? [name.ja, name.en] : [name]).every((text) => typeof (text ?? '') === 'string');
}

/** Far deeper than any draft; it ends the walk through a record that contains itself. */
const DEEPEST = 1000;

function areBlocks(blocks: unknown, depth: number): boolean {
  return (
    Array.isArray(blocks) &&
    depth < DEEPEST &&
    blocks.every(
      (block) => isObject(block) && [block.then, block.else].every((it) => areBlocks(it ?? [], depth + 1)),
    )
  );
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
