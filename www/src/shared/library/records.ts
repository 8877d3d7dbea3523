import type { RobotFile, StrategyFile } from '../../base/core';
import { isRecord } from '../../base/json';
import type { Reading } from '../../base/storage/trouble';
import { LISTS } from '../blocks/draft';

/** The shape of every stored record. To raise it, teach `readRecord` to bring older ones up to date. */
export const RECORD_VERSION = 1;

/** One of the user's robots. Unlike a robot file from elsewhere, it always names its game. */
export type OwnRobot = RobotFile & { game: string };

/** What a library can hold. */
export type OwnFile = StrategyFile | OwnRobot;

/** Whether something stored has the outline of a library's files. */
export type IsFile<File> = (file: unknown) => file is File;

/** The file in the editor. Immutable, so it doubles as a step of undo. */
export type Opened<File> = { id: string; file: File };
export type OpenStrategy = Opened<StrategyFile>;

/** One of the user's files as it is now. It may be a draft with errors. */
export type Entry<File = StrategyFile> = {
  version: typeof RECORD_VERSION;
  id: string;
  file: File;
  /** Rises with every change, even if the clock is put back. */
  updated: number;
  /** The tab that made the last change. */
  writer: string;
  trashed: boolean;
};

/** A file as it once was. A `rival` lost to another tab's edit and is never thinned out. */
export type Earlier<File = StrategyFile> = Entry<File> & {
  rival: boolean;
  /** Set on a rival that came from a backup rather than from another tab. */
  restored?: true;
};

/** An entry on its way to storage, with the stamp of the stored one that it grew from. */
export type Change<File = StrategyFile> = {
  version: typeof RECORD_VERSION;
  entry: Entry<File>;
  base: string | null;
  earlier: Earlier<File>[];
};

export function stampOf({ writer, updated }: Entry<unknown>): string {
  return `${writer}@${updated}`;
}

export const readEntry = <File>(stored: unknown, isFile: IsFile<File>) =>
  readRecord<Entry<File>>(stored, (record) => isEntry(record) && isFile(record.file));
export const readEarlier = <File>(stored: unknown, isFile: IsFile<File>) =>
  readEntry(stored, isFile) as Reading<Earlier<File>>;
export const readChange = <File>(stored: unknown, isFile: IsFile<File>) =>
  readRecord<Change<File>>(
    stored,
    ({ entry, base, earlier }) =>
      (base === null || typeof base === 'string') &&
      Array.isArray(earlier) &&
      [entry, ...earlier].every((it) => typeof readEntry(it, isFile) === 'object'),
  );

type Fields = Record<string, unknown>;

function readRecord<T>(stored: unknown, isWhole: (record: Fields) => boolean): Reading<T> {
  if (!isRecord(stored)) return 'damaged';
  if (typeof stored.version === 'number' && stored.version > RECORD_VERSION) return 'newer';
  return stored.version === RECORD_VERSION && isWhole(stored) ? (stored as T) : 'damaged';
}

function isEntry({ id, updated, writer, trashed }: Fields): boolean {
  return (
    typeof id === 'string' &&
    typeof writer === 'string' &&
    typeof trashed === 'boolean' &&
    typeof updated === 'number' &&
    !Number.isNaN(new Date(updated).getTime())
  );
}

/** Whether `file` has the outline of a strategy. What is wrong inside it is for the core to say. */
export function isDraft(file: unknown): file is StrategyFile {
  return hasHeader(file) && areBlocks(file.blocks, 0);
}

/** Whether `file` has the outline of a robot. */
export function isOwnRobot(file: unknown): file is OwnRobot {
  return hasHeader(file) && file.format === 'sakusen-robot';
}

function hasHeader(file: unknown): file is Fields {
  return isRecord(file) && typeof file.game === 'string' && isName(file.name) && isName(file.notes);
}

export function isName(name: unknown): boolean {
  return (isRecord(name) ? [name.ja, name.en] : [name]).every((text) => typeof (text ?? '') === 'string');
}

/** Far deeper than any draft; it ends the walk through a record that contains itself. */
const DEEPEST = 1000;

function areBlocks(blocks: unknown, depth: number): boolean {
  return (
    Array.isArray(blocks) &&
    depth < DEEPEST &&
    blocks.every((block) => isRecord(block) && LISTS.every((key) => areBlocks(block[key] ?? [], depth + 1)))
  );
}
