import { diffArrays } from 'diff';
import type { Catalogue, StrategyFile } from '../../base/core';
import { small } from '../../base/core';
import type { Lang } from '../../base/i18n';
import { isRecord } from '../../base/json';
import { type Action, isAction, listsOf, OPERATORS, type Statement } from '../blocks/draft';
import { asking, questionIn } from '../blocks/question';
import { words } from '../blocks/words';

/** One block in words, `depth` levels inside others. */
export type Line = { depth: number; text: string };

const EMPTY_SOCKET = '…';

/**
 * A strategy or a draft as the sentences of its blocks, leaving out the disabled ones. What is no
 * block or condition, which only a damaged record holds, is shown as its JSON.
 */
export function outline(file: StrategyFile, catalogue: Catalogue, lang: Lang): Line[] {
  function value(it: unknown): string {
    return catalogue.quantities.find(({ name }) => name === it)?.label[lang] ?? plain(it ?? EMPTY_SOCKET);
  }

  function condition(it: unknown): string {
    if (!it) return EMPTY_SOCKET;
    const question = questionIn(catalogue, it);
    if (question) return `${asking(question.quantity, lang)} ${words[question.answer][lang]}`;
    if (Array.isArray(it)) {
      const sign = Object.entries(OPERATORS).find(([typed]) => typed === it[1])?.[1];
      return sign ? `${value(it[0])} ${sign} ${value(it[2])}` : plain(it);
    }
    if (!isRecord(it)) return plain(it);
    if ('not' in it) return `${words.not[lang]} (${condition(it.not)}) ${words.notEnd[lang]}`.trim();
    if ('ever' in it) return `${words.ever[lang]} (${condition(it.ever)}) ${words.everEnd[lang]}`.trim();
    const [parts, joint] = 'all' in it ? [it.all, words.and] : [it.any, words.or];
    return Array.isArray(parts) ? `(${parts.map(condition).join(` ${joint[lang]} `)})` : plain(it);
  }

  function action(statement: Action): string {
    const spec = catalogue.blocks.find(({ name }) => name === statement.do);
    if (!spec) return plain(statement.do ?? statement);
    const isPlain = (it: unknown) => typeof it !== 'object' || it === null;
    const canBeSaid = spec.args.every(({ name }) => [statement[name]].flat().every(isPlain));
    return canBeSaid ? small.sentenceOf(catalogue.game, spec.name, statement, lang).text : plain(statement);
  }

  function head(statement: Statement): string {
    if (isAction(statement)) return action(statement) + (statement.stick ? ` ${words.stick[lang]}` : '');
    if ('if' in statement) return `${words.if[lang]} ${condition(statement.if)} ${words.ifEnd[lang]}`;
    if ('in_order' in statement) return words.inOrder[lang];
    return `${words.times[lang]} ${plain(statement.times)} ${words.timesEnd[lang]}`.trim();
  }

  function lines(statements: Statement[], depth: number): Line[] {
    return statements.flatMap((statement) => {
      if (statement.disabled) return [];
      const inside = listsOf(statement).flatMap(([key, list]) => [
        ...(key === 'else' ? [{ depth, text: words.else[lang] }] : []),
        ...lines(list, depth + 1),
      ]);
      return [{ depth, text: head(statement) }, ...inside];
    });
  }

  return lines(file.blocks as Statement[], 0);
}

function plain(json: unknown): string {
  return typeof json === 'object' ? JSON.stringify(json) : String(json);
}

type Difference = Line & { change: 'same' | 'added' | 'removed' };

/** How to get from one outline to another in the fewest changes. */
export function differences(from: Line[], to: Line[]): Difference[] {
  const comparator = (a: Line, b: Line) => a.depth === b.depth && a.text === b.text;
  return diffArrays(from, to, { comparator }).flatMap(({ value, added, removed }) =>
    value.map((line): Difference => ({ ...line, change: added ? 'added' : removed ? 'removed' : 'same' })),
  );
}
