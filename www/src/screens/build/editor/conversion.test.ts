import '../../../testing/core';
import * as Blockly from 'blockly/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { type Catalogue, core, type Lang, type StrategyFile } from '../../../base/core';
import { StrategyMaker } from '../../../testing/strategies';
import { toyCatalogue } from '../../../testing/toyCatalogue';
import { clipText, readClip } from './clipboard';
import { defineBlocks } from './definitions';
import { loadLoose, loadStrategy, unfold } from './load';
import { blockAt, savePiece, saveStrategy } from './save';
import { toolbox } from './toolbox';
import { TYPES } from './types';

vi.setConfig({ testTimeout: 60_000 });
afterEach(() => {
  for (const workspace of Blockly.Workspace.getAll()) workspace.dispose();
});
Blockly.Events.disable();

function open(file: StrategyFile, catalogue: Catalogue = toyCatalogue, lang: Lang = 'ja') {
  defineBlocks(catalogue, lang);
  const target = { workspace: new Blockly.Workspace(), catalogue };
  loadStrategy(target, file);
  const { paths } = saveStrategy(target, file);
  return {
    target,
    workspace: target.workspace,
    at: (path: string) => blockAt(paths, path) as Blockly.Block,
    // The blocks must come from the workspace, so the base has none.
    save: () => saveStrategy(target, { ...file, blocks: [] }).file,
  };
}

function toy(blocks: unknown[], more = {}): StrategyFile {
  return { format: 'sakusen-strategy', version: 1, game: 'toy', blocks, ...more } as StrategyFile;
}

/** Folds and unknown blocks would carry anything through, so it must hold without them too. */
function expectUnchanged(file: StrategyFile, catalogue: Catalogue, lang: Lang) {
  const { target, workspace, save } = open(file, catalogue, lang);
  expect(save()).toStrictEqual(file);
  const nextFold = () => workspace.getBlocksByType(TYPES.fold)[0];
  for (let fold = nextFold(); fold; fold = nextFold()) unfold(target, fold);
  expect(workspace.getBlocksByType(TYPES.unknown)).toEqual([]);
  expect(save()).toStrictEqual(file);
}

describe.each([toyCatalogue, ...core.games()])('$game', (catalogue) => {
  test('any valid strategy goes file → blocks → file unchanged', () => {
    const maker = new StrategyMaker(catalogue, 1);
    for (let round = 0; round < 300; round++) {
      const file = maker.any();
      if (catalogue !== toyCatalogue) core.writeFile({ kind: 'strategy', file });
      expectUnchanged(file, catalogue, round % 2 ? 'ja' : 'en');
    }
  });

  test.each(['longest', 'deepest'] as const)('so does the %s that the limits allow', (extreme) => {
    const file = new StrategyMaker(catalogue, 2)[extreme]();
    if (catalogue !== toyCatalogue) core.writeFile({ kind: 'strategy', file });
    expectUnchanged(file, catalogue, 'ja');
  });

  test.each(['ja', 'en'] as const)('the shelves offer every block, each with a tooltip (%s)', (lang) => {
    const { workspace } = open({ ...toy([]), game: catalogue.game }, catalogue, lang);
    const items = toolbox(catalogue, lang, 27).contents.flatMap((shelf) =>
      'contents' in shelf ? shelf.contents : [],
    );
    for (const item of items.filter((each) => each?.kind === 'block')) {
      Blockly.serialization.blocks.append(item as Blockly.serialization.blocks.State, workspace);
    }
    const offered = workspace.getAllBlocks();
    const types = offered.map(({ type }) => type);
    expect(types).toEqual(
      expect.arrayContaining(catalogue.blocks.map(({ name }) => TYPES.action(catalogue.game, name))),
    );
    expect(types).not.toContain(TYPES.unknown);
    expect(offered.filter((block) => block.getTooltip() === '')).toEqual([]);
  });
});

test('every built-in strategy is unchanged', () => {
  for (const { game, document } of core.builtins()) {
    const catalogue = core.games().find((each) => each.game === game);
    if (catalogue && document.kind === 'strategy') expectUnchanged(document.file, catalogue, 'en');
  }
});

describe('a yes/no quantity', () => {
  const [robocon] = core.games() as [Catalogue];
  const asking = (condition: unknown) => {
    const { at, save } = open(toy([{ if: condition, then: [] }], { game: robocon.game }), robocon);
    return { block: at('blocks[0].if'), saved: () => (save().blocks[0] as { if: unknown }).if };
  };

  test.each([
    ['>=', 1, '相手はリトライ中？ はい'],
    ['!=', 0, '相手はリトライ中？ はい'],
    ['>', 0.5, '相手はリトライ中？ はい'],
    ['==', 0, '相手はリトライ中？ いいえ'],
    ['<', 1, '相手はリトライ中？ いいえ'],
    ['>=', 0, '相手がリトライ中 ≥ 0'],
  ])('compared by %s with %d reads as “%s”, and keeps its spelling', (operator, number, expected) => {
    const { block, saved } = asking(['foe.stopped', operator, number]);
    expect(block.toString()).toBe(expected);
    expect(saved()).toEqual(['foe.stopped', operator, number]);
  });

  test('can be given another question and the other answer', () => {
    const { block, saved } = asking(['foe.stopped', '==', 1]);
    block.setFieldValue('foe.placing', 'QUANTITY');
    expect(saved()).toEqual(['foe.placing', '==', 1]);
    block.setFieldValue('no', 'ANSWER');
    expect(saved()).toEqual(['foe.placing', '<', 1]);
  });
});

describe('editing', () => {
  test('an argument is written once it leaves its default, and a spelled one stays', () => {
    const { at, save } = open(toy([{ do: 'hop' }, { do: 'hop', steps: 5 }, { do: 'sing' }]));
    at('blocks[0]').setFieldValue('left', 'way');
    at('blocks[1]').setFieldValue(2, 'steps');
    at('blocks[2]').setFieldValue(true, 'notes.do');
    at('blocks[2]').setFieldValue(false, 'loudly');
    expect(save().blocks).toEqual([
      { do: 'hop', way: 'left' },
      { do: 'hop', steps: 2 },
      { do: 'sing', notes: ['do', 're'], loudly: false },
    ]);
  });

  test.each([
    ['３', 3],
    ['1,500', 1500],
    ['1.5', 1.5],
    ['', ''],
    ['3 歩', '3 歩'],
    ['Infinity', 'Infinity'],
  ])('%j typed into a number from 1 to 6 is saved as %j, and opens as that number again', (typed, steps) => {
    const { at, save } = open(toy([{ do: 'hop' }, { if: ['turn', '<', 3], then: [] }]));
    at('blocks[0]').setFieldValue(typed, 'steps');
    at('blocks[1].if').getInputTargetBlock('RIGHT')?.setFieldValue(typed, 'VALUE');
    expect(save().blocks).toEqual([
      { do: 'hop', steps },
      { if: ['turn', '<', steps], then: [] },
    ]);
    expectUnchanged(save(), toyCatalogue, 'ja');
  });

  test('a copied block goes through text with all that is inside it, and nothing below it', () => {
    const branch = { if: ['turn', '<', 3], then: [{ do: 'hop' }, { do: 'rest' }], comment: 'あ' };
    const from = open(toy([branch, { do: 'sing' }]));
    const to = open(toy([]));
    for (const [y, path] of ['blocks[0]', 'blocks[0].if'].entries()) {
      const piece = readClip(clipText(savePiece(from.target, from.at(path)), 'toy'), 'toy');
      if (piece) loadLoose(to.target, { ...piece, x: 0, y });
    }
    expect(to.save().editor).toMatchObject({ loose: [{ blocks: [branch] }, { condition: branch.if }] });
  });

  test('blocks of another game are not pasted, and other text is not taken for blocks', () => {
    expect(() => readClip(clipText({ value: 1 }, 'janken'), 'toy')).toThrow();
    expect(() => readClip(clipText({ blocks: [] }, 'toy'), 'toy')).toThrow();
    for (const text of ['null', 'こんにちは', JSON.stringify(toy([{ do: 'hop' }]))])
      expect(readClip(text, 'toy')).toBeUndefined();
  });

  test('removing a comment or enabling a block leaves no key behind', () => {
    const marked = { do: 'rest', disabled: true, comment: 'あ' };
    const { at, save } = open(toy([marked, marked]));
    at('blocks[0]').setCommentText('い');
    at('blocks[1]').setCommentText(null);
    at('blocks[1]').setDisabledReason(false, Blockly.constants.MANUALLY_DISABLED);
    expect(save().blocks).toStrictEqual([{ ...marked, comment: 'い' }, { do: 'rest' }]);
  });

  test('changing one joining word changes them all', () => {
    const { at, save } = open(toy([{ if: { all: [null, null, null] }, then: [] }]));
    at('blocks[0].if').setFieldValue('any', 'KIND2');
    expect(at('blocks[0].if').getFieldValue('KIND1')).toBe('any');
    expect(save().blocks).toEqual([{ if: { any: [null, null, null] }, then: [] }]);
  });

  test('− takes an empty socket before a part, which it leaves loose, and + adds a socket', () => {
    const [one, two] = [
      [1, '<', 2],
      [3, '<', 4],
    ];
    const { at, save } = open(toy([{ if: { all: [null, one, two] }, then: [] }]));
    const press = (button: string) => {
      at('blocks[0].if').getField(button)?.showEditor();
      return save().blocks;
    };
    expect(press('REMOVE')).toEqual([{ if: { all: [one, two] }, then: [] }]);
    expect(press('REMOVE')).toEqual([{ if: { all: [one] }, then: [] }]);
    expect(save().editor).toMatchObject({ loose: [{ condition: two }] });
    expect(press('ADD')).toEqual([{ if: { all: [one, null] }, then: [] }]);
  });

  test('taking a value out of a comparison uncovers the built-in one', () => {
    const { at, save } = open(toy([{ if: ['me.height', '>', 'foe.height'], then: [] }]));
    at('blocks[0].if').getInputTargetBlock('RIGHT')?.dispose();
    expect(save().blocks).toEqual([{ if: ['me.height', '>', 0], then: [] }]);
  });

  test('a path leads to its innermost block', () => {
    const { at } = open(toy([{ if: { all: [[1, '<', 2], null] }, then: [{ do: 'hop' }] }]));
    expect(at('blocks[0].then[0].steps').type).toBe(TYPES.action('toy', 'hop'));
    expect(at('blocks[0].if.all[0][2]').type).toBe(TYPES.comparison);
    expect(at('blocks[0].if.all[1]').type).toBe(TYPES.junction);
    expect(at('blocks').type).toBe(TYPES.hat);
    expect(at('robot.speed')).toBeUndefined();
  });

  test('a long list opens folded, and a path into a fold leads to the fold', () => {
    const { workspace, at } = open(toy(Array(450).fill({ do: 'hop' })));
    expect(workspace.getBlocksByType(TYPES.action('toy', 'hop'))).toHaveLength(200);
    expect(at('blocks[449].steps').toString()).toContain('50 ブロック');
  });

  test('an if with a huge condition opens folded too, and unfolds', () => {
    const file = toy([{ do: 'rest' }, { if: { any: Array(600).fill([1, '<', 2]) }, then: [] }]);
    expect(open(file).at('blocks[1].if').type).toBe(TYPES.fold);
    expectUnchanged(file, toyCatalogue, 'en');
  });

  test('blocks that the game lacks are kept as they are', () => {
    const file = toy([
      { do: 'fly' },
      { do: 'hop', way: 'under' },
      7,
      { if: { xor: [] }, then: [] },
      { if: [['luck'], '<', 1], then: [] },
    ]);
    const { workspace, save } = open(file);
    expect(workspace.getBlocksByType(TYPES.unknown)).toHaveLength(5);
    expect(save()).toStrictEqual(file);
  });
});

describe('the editor key', () => {
  test('keeps positions and loose blocks, which are no part of the strategy', () => {
    const first = open(toy([{ do: 'rest' }, { if: ['turn', '<', 3], then: [{ do: 'hop' }] }]));
    for (const [path, y] of [
      ['blocks[1].if', 100],
      ['blocks[1]', 200],
    ] as const) {
      first.at(path).unplug();
      first.at(path).moveBy(300, y);
    }
    first.at('blocks').moveBy(-10, 20);
    const saved = first.save();
    expect(saved.blocks).toEqual([{ do: 'rest' }]);
    expect(saved.editor).toEqual({
      x: -10,
      y: 20,
      loose: [
        { x: 300, y: 100, condition: ['turn', '<', 3] },
        { x: 300, y: 200, blocks: [{ if: null, then: [{ do: 'hop' }] }] },
      ],
    });
    const second = open(saved);
    expect(second.workspace.getTopBlocks()).toHaveLength(3);
    expect(second.save()).toStrictEqual(saved);
  });

  test('keeps the loose stacks that are too many to draw, once each, through every edit', () => {
    const loose = Array.from({ length: 620 }, (_, y) => ({ x: 300, y, value: y }));
    const { workspace, at, save } = open(toy([{ do: 'rest' }], { editor: { x: 0, y: 0, loose } }));
    expect(workspace.getTopBlocks()).toHaveLength(1 + 500);
    at('blocks').moveBy(5, 0);
    expect(save().editor).toEqual({ x: 5, y: 0, loose });
  });

  const tooDeep = JSON.parse(`${'{"not":'.repeat(5000)}null${'}'.repeat(5000)}`);
  test.each([
    ['text', 'x', 0],
    ["another program's", { zoom: 2, blocks: { languageVersion: 0 } }, 0],
    ['wrong types', { x: 'far', y: 1e300, loose: [null, 3, {}, { blocks: 'no' }, { blocks: [] }] }, 0],
    [
      'nonsense blocks',
      { loose: [{ blocks: [{ do: '__proto__' }, null] }, { value: {} }, { condition: [1, 'toString', 2] }] },
      3,
    ],
    ['a condition nested too deeply', { loose: [{ condition: tooDeep }, { value: 1 }] }, 1],
    ['too many parts', { loose: [{ condition: { all: Array(50_000).fill(null) } }] }, 0],
    ['too many stacks', { loose: Array(50_000).fill({ value: 1 }) }, 500],
  ])('that holds %s does no harm, and stays until something moves', (_, editor, stacks) => {
    const { workspace, at, save } = open(toy([{ do: 'rest' }], { editor }));
    expect(workspace.getTopBlocks()).toHaveLength(1 + stacks);
    expect(at('blocks').getRelativeToSurfaceXY()).toEqual({ x: 0, y: 0 });
    expect(save().blocks).toEqual([{ do: 'rest' }]);
    expect(save().editor).toBe(editor);
  });
});
