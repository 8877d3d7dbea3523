import type * as Blockly from 'blockly/core';
import type { StrategyFile } from '../../../base/core';
import { sameJson } from '../../../base/json';
import type { Action, Argument } from '../../../shared/blocks/draft';
import {
  type Layout,
  type Loose,
  type Piece,
  PLAIN_LAYOUT,
  type Point,
  readLayout,
} from '../../../shared/blocks/layout';
import { comparisonFor, questionIn } from '../../../shared/blocks/question';
import { getArgument } from './arguments';
import type { UnknownShape } from './definitions';
import type { Fold } from './foldBlock';
import { type Junction, partName } from './junctionBlock';
import { type GameWorkspace, undrawn } from './load';
import { sticks } from './memoryBlocks';
import { TYPES, VALUE } from './types';

/** The blocks under the hat, by the paths that the core's problems use. */
export type Paths = Map<string, Blockly.Block>;
type Reading = GameWorkspace & { paths?: Paths };

/** `base` with the blocks and the layout that are on the workspace now. */
export function saveStrategy(
  target: GameWorkspace,
  base: StrategyFile,
): { file: StrategyFile; paths: Paths } {
  const tops = target.workspace.getTopBlocks(false).filter((block) => !block.isInsertionMarker());
  const hat = tops.find(({ type }) => type === TYPES.hat);
  if (!hat) throw new Error('the workspace has no strategy on it');
  const paths: Paths = new Map([['blocks', hat]]);
  const blocks = saveList({ ...target, paths }, hat.getNextBlock(), 'blocks');

  // Blockly reorders its top blocks as they are handled; reading order does not change with that.
  const loose = tops
    .filter((block) => block !== hat)
    .map((block) => saveLoose(target, block))
    .sort((a, b) => a.y - b.y || a.x - b.x);
  const layout: Layout = { ...position(hat), loose };

  const file = { ...base, blocks } as StrategyFile;
  const { excess: _excess, ...before } = readLayout(base.editor);
  const unmoved = sameJson(layout, {
    ...before,
    loose: before.loose.toSorted((a, b) => a.y - b.y || a.x - b.x),
  });
  if (unmoved) return { file, paths };
  const { editor: _editor, ...bare } = file;
  const editor: Layout = { ...layout, loose: [...loose, ...(undrawn.get(hat) ?? [])] };
  const plain = editor.loose.length === 0 && sameJson(layout, PLAIN_LAYOUT);
  return { file: plain ? bare : ({ ...bare, editor } as StrategyFile), paths };
}

/** The innermost block on `path`, which may go on into an argument or an empty socket. */
export function blockAt(paths: Paths, path: string): Blockly.Block | undefined {
  for (
    let rest = path;
    rest !== '';
    rest = rest.slice(0, Math.max(0, rest.lastIndexOf('.'), rest.lastIndexOf('[')))
  ) {
    const block = paths.get(rest);
    if (block) return block;
  }
  return undefined;
}

function position(block: Blockly.Block): Point {
  const { x, y } = block.getRelativeToSurfaceXY();
  return { x: Math.round(x), y: Math.round(y) };
}

function saveLoose(target: GameWorkspace, block: Blockly.Block): Loose {
  const piece = block.outputConnection ? savePiece(target, block) : { blocks: saveList(target, block, '') };
  return { ...position(block), ...piece };
}

/** One block with all that is inside it, and nothing that is below it. */
export function savePiece(target: GameWorkspace, block: Blockly.Block): Piece {
  if (block.type === TYPES.fold) return { blocks: [...(block as Fold).shape.list] };
  if (!block.outputConnection) return { blocks: [saveStatement(target, block, '')] };
  return block.outputConnection.getCheck()?.includes(VALUE)
    ? { value: saveValue(block) }
    : { condition: saveCondition(target, block, '') };
}

function saveList(reading: Reading, first: Blockly.Block | null, path: string): unknown[] {
  const list: unknown[] = [];
  for (let block = first; block; block = block.getNextBlock()) {
    if (block.isInsertionMarker()) continue;
    if (block.type !== TYPES.fold) {
      list.push(saveStatement(reading, block, `${path}[${list.length}]`));
      continue;
    }
    for (const json of (block as Fold).shape.list) {
      reading.paths?.set(`${path}[${list.length}]`, block);
      list.push(json);
    }
  }
  return list;
}

function saveStatement(reading: Reading, block: Blockly.Block, path: string): unknown {
  reading.paths?.set(path, block);
  if (block.type === TYPES.unknown) return unknownJson(block);
  const spelling: Partial<Action> = JSON.parse(block.data ?? '{}');
  const json = {
    ...(block.getInput('THEN')
      ? { ...saveHolder(reading, block, path), ...spelling }
      : saveAction(reading, block, spelling)),
    disabled: block.isEnabled() ? (spelling.disabled === false ? false : undefined) : true,
    comment: block.getCommentText() ?? undefined,
  };
  return Object.fromEntries(Object.entries(json).filter(([, value]) => value !== undefined));
}

function saveAction({ catalogue }: Reading, block: Blockly.Block, spelling: Partial<Action>) {
  const spec = catalogue.blocks.find(({ name }) => TYPES.action(catalogue.game, name) === block.type);
  if (!spec) throw new Error(`${block.type} is not a block of ${catalogue.game}`);
  const json: Partial<Action> = { do: spec.name, ...spelling };
  for (const param of spec.args) {
    json[param.name] = getArgument(block, param, spelling[param.name] as Argument | undefined);
  }
  if (sticks(block) !== (spelling.stick === true)) json.stick = sticks(block) || undefined;
  return json;
}

function saveHolder(reading: Reading, block: Blockly.Block, path: string) {
  const list = (key: string) => saveList(reading, block.getInputTargetBlock('THEN'), `${path}.${key}`);
  if (block.type === TYPES.inOrder) return { in_order: list('in_order') };
  if (block.type === TYPES.times) return { times: block.getFieldValue('TIMES'), then: list('then') };
  return {
    if: saveCondition(reading, block.getInputTargetBlock('IF'), `${path}.if`),
    then: list('then'),
    else: block.getInput('ELSE')
      ? saveList(reading, block.getInputTargetBlock('ELSE'), `${path}.else`)
      : undefined,
  };
}

function saveCondition(reading: Reading, block: Blockly.Block | null, path: string): unknown {
  if (!block) return null;
  reading.paths?.set(path, block);
  const inside = (input: string) => block.getInputTargetBlock(input);
  switch (block.type) {
    case TYPES.comparison:
      return [saveValue(inside('LEFT')), block.getFieldValue('OPERATOR'), saveValue(inside('RIGHT'))];
    case TYPES.question(reading.catalogue.game):
      return saveQuestion(reading, block);
    case TYPES.not:
      return { not: saveCondition(reading, inside('PART'), `${path}.not`) };
    case TYPES.ever:
      return { ever: saveCondition(reading, inside('PART'), `${path}.ever`) };
    case TYPES.junction: {
      const { kind, parts } = (block as Junction).shape;
      const part = (index: number) =>
        saveCondition(reading, inside(partName(index)), `${path}.${kind}[${index}]`);
      return { [kind]: Array.from({ length: parts }, (_, index) => part(index)) };
    }
    default:
      return unknownJson(block);
  }
}

/** Of the many comparisons that give one answer, the one that the file had stays. */
function saveQuestion({ catalogue }: Reading, block: Blockly.Block): unknown {
  const [name, answer] = [block.getFieldValue('QUANTITY'), block.getFieldValue('ANSWER')];
  const spelled = JSON.parse(block.data ?? 'null');
  return questionIn(catalogue, spelled)?.answer === answer
    ? [name, ...spelled.slice(1)]
    : comparisonFor(name, answer);
}

function saveValue(block: Blockly.Block | null): unknown {
  if (!block) return null;
  return block.type === TYPES.unknown ? unknownJson(block) : block.getFieldValue('VALUE');
}

function unknownJson(block: Blockly.Block): unknown {
  const shape: UnknownShape = block.saveExtraState?.();
  return shape.json;
}
