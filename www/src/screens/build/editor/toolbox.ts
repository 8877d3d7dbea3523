import * as Blockly from 'blockly/core';
import type { Catalogue, Lang } from '../../../base/core';
import { COLOURS, shelfColour } from '../../../shared/blocks/colours';
import type { BlockSpec, Condition, Statement } from '../../../shared/blocks/draft';
import { comparisonFor } from '../../../shared/blocks/question';
import { words } from '../../../shared/blocks/words';
import { type GameWorkspace, loadCondition, loadList, loadValue } from './load';
import { modelsFor } from './models';

type Item = Blockly.utils.toolbox.ToolboxItemInfo;

/** A game's shelves, then the conditions, the values and the combinations. Define its blocks first. */
export function toolbox(
  catalogue: Catalogue,
  lang: Lang,
  helpWidth: number,
): Blockly.utils.toolbox.ToolboxInfo {
  // Each item is built by the loader of files, so that a shelf offers exactly what a file can hold.
  const target: GameWorkspace = { workspace: new Blockly.Workspace(), catalogue };
  const item = (block: Blockly.Block | null, gap = 12): Item[] =>
    block ? [{ kind: 'block', gap, ...Blockly.serialization.blocks.save(block, { saveIds: false }) }] : [];
  const statement = (json: Statement) => item(loadList(target, [json]));
  const condition = (json: Condition) => item(loadCondition(target, json));
  const shelf = (name: string, colour: string, contents: Item[]) => ({
    kind: 'category',
    name,
    colour,
    contents,
  });
  const labels = (help: string): Item[] =>
    helpLines(help, lang, helpWidth).flatMap((text) => [
      { kind: 'sep', gap: 0 },
      { kind: 'label', text, 'web-class': 'shelf-help' },
    ]);
  const comparison: Condition = [catalogue.quantities[0]?.name ?? 0, '>=', 1];
  const yesOrNo = catalogue.quantities.find(({ question }) => question);

  Blockly.Events.disable();
  try {
    const shelves = [
      ...catalogue.shelves.map(({ name, label }) =>
        shelf(
          label[lang],
          shelfColour(catalogue, name),
          catalogue.blocks
            .filter((spec) => spec.shelf === name)
            .flatMap((spec) => statement({ do: spec.name, ...firstModels(spec) })),
        ),
      ),
      shelf(words.conditions[lang], COLOURS.branch, [
        ...statement({ if: comparison, then: [] }),
        ...statement({ if: null, then: [] }),
        ...statement({ if: null, then: [], else: [] }),
        ...condition(comparison),
        ...(yesOrNo ? condition(comparisonFor(yesOrNo.name, 'yes')) : []),
        ...condition({ all: [null, null] }),
        ...condition({ any: [null, null] }),
        ...condition({ not: null }),
        ...condition({ ever: null }),
        ...statement({ times: 1, then: [] }),
        ...statement({ in_order: [] }),
        ...(catalogue.robot.length > 0 ? labels(words.stickHelp[lang]) : []),
      ]),
      shelf(
        words.values[lang],
        COLOURS.value,
        [0, ...catalogue.quantities.map(({ name }) => name)].flatMap((value) =>
          item(loadValue(target, value), 8),
        ),
      ),
      shelf(
        words.combinations[lang],
        COLOURS.combination,
        catalogue.combinations.flatMap(({ name, help, blocks }) => [
          { kind: 'label', text: name[lang], 'web-class': 'shelf-heading' },
          ...labels(help[lang]),
          { kind: 'sep', gap: 6 },
          ...item(loadList(target, blocks), 24),
        ]),
      ),
    ];
    return { kind: 'categoryToolbox', contents: shelves.filter(({ contents }) => contents.length > 0) };
  } finally {
    target.workspace.dispose();
    Blockly.Events.enable();
  }
}

/** The first model that fits each argument that needs one, so that a new block plays at once. */
function firstModels({ args }: BlockSpec): Record<string, string> {
  return Object.fromEntries(
    args.flatMap((arg) => {
      const [first] = arg.kind === 'model' && arg.options.length === 0 ? modelsFor(arg) : [];
      return first ? [[arg.name, first.id]] : [];
    }),
  );
}

/** A shelf's labels cannot wrap, so a sentence becomes a label a line. */
function helpLines(help: string, lang: Lang, width: number): string[] {
  const line = lang === 'ja' ? `.{1,${width}}[、。）」]?` : `\\S.{0,${2 * width}}(?=\\s|$)|\\S+`;
  return help.match(new RegExp(line, 'gu')) ?? [];
}
