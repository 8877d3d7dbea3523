import * as Blockly from 'blockly/core';
import type { Catalogue, StrategyFile } from '../../../base/core';
import { isRecord } from '../../../base/json';
import { OPERATORS } from '../../../shared/blocks/draft';
import { type Loose, nodes, type Point, readLayout } from '../../../shared/blocks/layout';
import { questionIn } from '../../../shared/blocks/question';
import { fits, setArgument } from './arguments';
import type { BranchShape } from './branchBlock';
import type { UnknownShape } from './definitions';
import type { Fold, FoldShape } from './foldBlock';
import { type JunctionShape, partName } from './junctionBlock';
import type { StickShape } from './memoryBlocks';
import { fitsNumber } from './NumberField';
import { TYPES } from './types';

/** A workspace, with the game of the blocks on it. */
export type GameWorkspace = { workspace: Blockly.Workspace; catalogue: Catalogue };

/** How much more may be shown before lists are folded. */
type Room = { blocks: number; conditions: number };

/** Few enough to be drawn and dragged at once, and more than people write by hand. */
const ROOM: Readonly<Room> = { blocks: 200, conditions: 500 };
const BLOCKS_IN_A_FOLD = 100;
const TOO_FEW_TO_FOLD = 20;

/** The loose stacks that were too many to draw, by the hat that was loaded with them. */
export const undrawn = new WeakMap<Blockly.Block, Loose[]>();

/** Puts a strategy, loose blocks and all, on an empty workspace. */
export function loadStrategy(target: GameWorkspace, file: StrategyFile) {
  const layout = readLayout(file.editor);
  const room = { ...ROOM };
  const hat = make(target, TYPES.hat);
  place(hat, layout);
  undrawn.set(hat, layout.excess);
  join(hat.nextConnection, loadList(target, file.blocks, room));
  for (const loose of layout.loose) loadLoose(target, loose, room);
}

/** Puts blocks on the workspace, joined to nothing, and returns the first. */
export function loadLoose(
  target: GameWorkspace,
  loose: Loose,
  room: Room = { ...ROOM },
): Blockly.Block | null {
  const block =
    'blocks' in loose
      ? loadList(target, loose.blocks, room)
      : 'condition' in loose
        ? loadLooseCondition(target, loose.condition, room)
        : loadValue(target, loose.value);
  place(block, loose);
  return block;
}

/**
 * Makes a stack and returns its first block. Blockly's own loader calls itself several times over
 * for each block of a stack, which is why this one exists: it goes deeper only where blocks nest.
 */
export function loadList(
  target: GameWorkspace,
  list: readonly unknown[],
  room: Room = { ...ROOM },
): Blockly.Block | null {
  const blocks: Blockly.Block[] = [];
  let at = 0;
  for (; at < list.length; at++) {
    const conditions = conditionsOf(list[at]);
    if (conditions > room.conditions || (room.blocks <= 0 && list.length - at > TOO_FEW_TO_FOLD)) break;
    room.blocks--;
    room.conditions -= conditions;
    blocks.push(loadStatement(target, list[at], room));
  }
  for (; at < list.length; at += BLOCKS_IN_A_FOLD) {
    blocks.push(make<FoldShape>(target, TYPES.fold, { list: list.slice(at, at + BLOCKS_IN_A_FOLD) }));
  }
  for (const [index, block] of blocks.entries()) join(block.nextConnection, blocks[index + 1] ?? null);
  return blocks[0] ?? null;
}

/** Replaces a fold with the blocks that it stands for. */
export function unfold(target: GameWorkspace, fold: Blockly.Block) {
  const { list } = (fold as Fold).shape;
  const first = loadList(target, list, { ...ROOM, conditions: ROOM.conditions + conditionsOf(list[0]) });
  const above = fold.previousConnection?.targetConnection;
  const below = fold.getNextBlock();
  place(first, fold.getRelativeToSurfaceXY());
  below?.unplug();
  fold.dispose();
  join(first?.lastConnectionInStack(false), below);
  join(above, first);
}

function conditionsOf(statement: unknown): number {
  return isRecord(statement) ? nodes(statement.if) : 0;
}

function loadStatement(target: GameWorkspace, json: unknown, room: Room): Blockly.Block {
  const block = isRecord(json) && loaderOf(json)(target, json, room);
  if (!block) return loadUnknown(target, { fills: 'statement', json });

  // The block remembers how it was spelled, and a copy of it does too.
  const { if: _if, then: _then, else: _else, times: _times, in_order: _steps, comment, ...spelling } = json;
  block.data = JSON.stringify(spelling);
  if (typeof comment === 'string') block.setCommentText(comment);
  if (json.disabled === true) block.setDisabledReason(true, Blockly.constants.MANUALLY_DISABLED);
  return block;
}

function loaderOf(json: Record<string, unknown>) {
  const kinds = ['do', 'if', 'times', 'in_order'].filter((key) => key in json);
  // A block that is of two kinds is carried along whole, to be listed as an error.
  if (kinds.length > 1) return () => null;
  return 'if' in json ? loadBranch : 'do' in json ? loadAction : loadMemory;
}

function loadMemory(target: GameWorkspace, json: Record<string, unknown>, room: Room): Blockly.Block | null {
  const [list, stray] = 'times' in json ? [json.then, json.else] : [json.in_order, json.then ?? json.else];
  if (!Array.isArray(list) || stray !== undefined || ('times' in json && !fitsNumber(json.times)))
    return null;
  const block = make(target, 'times' in json ? TYPES.times : TYPES.inOrder);
  if ('times' in json) block.setFieldValue(json.times, 'TIMES');
  fill(block, 'THEN', loadList(target, list, room));
  return block;
}

function loadAction(target: GameWorkspace, json: Record<string, unknown>): Blockly.Block | null {
  const spec = target.catalogue.blocks.find(({ name }) => name === json.do);
  if (!spec?.args.every((param) => json[param.name] === undefined || fits(param, json[param.name])))
    return null;
  const block = make<StickShape>(target, TYPES.action(target.catalogue.game, spec.name), {
    stick: json.stick === true,
  });
  for (const param of spec.args) {
    const value = json[param.name];
    if (fits(param, value)) setArgument(block, param, value);
  }
  return block;
}

function loadBranch(target: GameWorkspace, json: Record<string, unknown>, room: Room): Blockly.Block | null {
  if (!Array.isArray(json.then) || !(json.else === undefined || Array.isArray(json.else))) return null;
  const block = make<BranchShape>(target, TYPES.branch, { else: json.else !== undefined });
  fill(block, 'IF', loadCondition(target, json.if));
  fill(block, 'THEN', loadList(target, json.then, room));
  fill(block, 'ELSE', loadList(target, json.else ?? [], room));
  return block;
}

/** A condition cannot be folded, so a huge one that is not even used is only carried along. */
function loadLooseCondition(target: GameWorkspace, json: unknown, room: Room): Blockly.Block | null {
  const size = nodes(json);
  if (size > Math.max(room.conditions, TOO_FEW_TO_FOLD))
    return loadUnknown(target, { fills: 'condition', json });
  room.conditions = Math.max(0, room.conditions - size);
  return loadCondition(target, json);
}

export function loadCondition(target: GameWorkspace, json: unknown): Blockly.Block | null {
  if (json === null || json === undefined) return null;
  const question = questionIn(target.catalogue, json);
  if (question) {
    const block = make(target, TYPES.question(target.catalogue.game));
    block.setFieldValue(question.quantity.name, 'QUANTITY');
    block.setFieldValue(question.answer, 'ANSWER');
    block.data = JSON.stringify(json);
    return block;
  }
  if (
    Array.isArray(json) &&
    json.length === 3 &&
    typeof json[1] === 'string' &&
    Object.hasOwn(OPERATORS, json[1])
  ) {
    const block = make(target, TYPES.comparison);
    block.setFieldValue(json[1], 'OPERATOR');
    fillValue(target, block, 'LEFT', json[0], target.catalogue.quantities[0]?.name ?? 0);
    fillValue(target, block, 'RIGHT', json[2], 0);
    return block;
  }
  const entries = isRecord(json) ? Object.entries(json) : [];
  const [kind, inner] = (entries.length === 1 && entries[0]) || [];
  if (kind === 'not' || kind === 'ever') {
    const block = make(target, TYPES[kind]);
    fill(block, 'PART', loadCondition(target, inner));
    return block;
  }
  if ((kind === 'all' || kind === 'any') && Array.isArray(inner)) {
    const block = make<JunctionShape>(target, TYPES.junction, { kind, parts: inner.length });
    for (const [index, part] of inner.entries()) fill(block, partName(index), loadCondition(target, part));
    return block;
  }
  return loadUnknown(target, { fills: 'condition', json });
}

/**
 * A comparison has a quantity built in on its left and a number on its right, so that neither side
 * is ever empty. A value of the other kind is a block of its own that lies on top.
 */
function fillValue(
  target: GameWorkspace,
  block: Blockly.Block,
  side: string,
  json: unknown,
  builtIn: string | number,
) {
  if (json === null) return;
  const type = valueType(target, builtIn);
  const sameKind = type === valueType(target, json);
  if (!sameKind) fill(block, side, loadValue(target, json));
  if (type)
    block.getInput(side)?.connection?.setShadowState({ type, fields: { VALUE: sameKind ? json : builtIn } });
}

/** Text that names no quantity is shown as a number that was mistyped. */
function valueType({ catalogue }: GameWorkspace, json: unknown): string | null {
  if (catalogue.quantities.some(({ name }) => name === json)) return TYPES.quantity(catalogue.game);
  return fitsNumber(json) ? TYPES.number : null;
}

export function loadValue(target: GameWorkspace, json: unknown): Blockly.Block {
  const type = valueType(target, json);
  if (!type) return loadUnknown(target, { fills: 'value', json });
  const block = make(target, type);
  block.setFieldValue(json, 'VALUE');
  return block;
}

function loadUnknown(target: GameWorkspace, shape: UnknownShape): Blockly.Block {
  return make(target, TYPES.unknown, shape);
}

function make<Shape>({ workspace }: GameWorkspace, type: string, shape?: Shape): Blockly.Block {
  const block = workspace.newBlock(type);
  if (shape) block.loadExtraState?.(shape);
  if (block instanceof Blockly.BlockSvg) {
    block.initSvg();
    block.queueRender();
  } else {
    block.initModel();
  }
  return block;
}

function fill(parent: Blockly.Block, input: string, child: Blockly.Block | null) {
  join(parent.getInput(input)?.connection, child);
}

function join(socket: Blockly.Connection | null | undefined, child: Blockly.Block | null) {
  const plug = child?.outputConnection ?? child?.previousConnection;
  if (plug) socket?.connect(plug);
}

function place(block: Blockly.Block | null, { x, y }: Point) {
  block?.moveBy(x, y);
}
