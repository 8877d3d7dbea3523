import type { StrategyFile } from '../../base/core';
import { isRecord } from '../../base/json';

export type Point = { x: number; y: number };

/** A part of a strategy, as unchecked as the file or the clipboard that it came from. */
export type Piece = { blocks: unknown[] } | { condition: unknown } | { value: unknown };

/** Blocks that are not joined to the hat. */
export type Loose = Point & Piece;

/** What a file's `editor` key holds: where the hat stands, and the loose blocks. */
export type Layout = Point & { loose: Loose[] };

export const PLAIN_LAYOUT: Layout = { x: 0, y: 0, loose: [] };

/** Beyond this distance a block could not be found by scrolling. */
const FARTHEST = 200_000;

/** The core does not look into `editor`, so these keep a hostile one from hanging the page. */
const MOST_LOOSE_STACKS = 500;
/** Room for the largest strategy, 2,000 blocks and 10,000 conditions, taken off its hat. */
export const MOST_NODES = 12_500;
const DEEPEST_NESTING = 200;

/** Reads what it can of an `editor` key, which may hold anything. `excess` is too much to draw. */
export function readLayout(editor: unknown): Layout & { excess: Loose[] } {
  if (!isRecord(editor)) return { ...PLAIN_LAYOUT, excess: [] };
  const loose: Loose[] = [];
  const excess: Loose[] = [];
  let room = MOST_NODES;
  for (const entry of Array.isArray(editor.loose) ? editor.loose.flatMap(readLoose) : []) {
    const size = nodes(entry);
    const fits = loose.length < MOST_LOOSE_STACKS && size <= room;
    if (fits) room -= size;
    (fits ? loose : excess).push(entry);
  }
  return { ...readPoint(editor), loose, excess };
}

function readLoose(entry: unknown): Loose[] {
  if (!isRecord(entry)) return [];
  const at = readPoint(entry);
  if (Array.isArray(entry.blocks) && entry.blocks.length > 0) return [{ ...at, blocks: entry.blocks }];
  if (entry.condition != null) return [{ ...at, condition: entry.condition }];
  return entry.value == null ? [] : [{ ...at, value: entry.value }];
}

function readPoint({ x, y }: Record<string, unknown>): Point {
  const near = (at: unknown) => (typeof at === 'number' && Math.abs(at) <= FARTHEST ? Math.round(at) : 0);
  return { x: near(x), y: near(y) };
}

/** How many blocks and conditions `json` holds; infinite if it is nested too deeply. */
export function nodes(json: unknown, depth = 0): number {
  if (depth > DEEPEST_NESTING) return Number.POSITIVE_INFINITY;
  if (Array.isArray(json)) {
    const isComparison = json.length === 3 && typeof json[1] === 'string';
    return json.reduce(
      (sum: number, item) => sum + Math.max(isComparison ? 0 : 1, nodes(item, depth + 1)),
      isComparison ? 1 : 0,
    );
  }
  if (!isRecord(json)) return 0;
  return Object.values(json).reduce((sum: number, member) => sum + nodes(member, depth + 1), 1);
}

/** Positions and loose blocks play no part, and would only lengthen a link. */
export function withoutLayout({ editor: _, ...file }: StrategyFile): StrategyFile {
  return file;
}
