import { type Condition, isBranch, OPERATORS, type Statement, type Value } from '../blocks/draft';
import { asking, questionIn } from '../blocks/question';
import { sentenceText } from '../blocks/sentence';
import { words } from '../blocks/words';
import type { Catalogue, StrategyFile } from '../core';
import type { Lang } from '../i18n';

/** One block in words, `depth` levels inside `if`s. */
export type Line = { depth: number; text: string };

const EMPTY_SOCKET = '…';

/** A strategy or a draft as the sentences of its blocks, leaving out the disabled ones. */
export function outline(file: StrategyFile, catalogue: Catalogue, lang: Lang): Line[] {
  function value(it: Value | null): string {
    return catalogue.quantities.find(({ name }) => name === it)?.label[lang] ?? String(it ?? EMPTY_SOCKET);
  }

  function condition(it: Condition | null): string {
    if (!it) return EMPTY_SOCKET;
    const question = questionIn(catalogue, it);
    if (question) return `${asking(question.quantity, lang)} ${words[question.answer][lang]}`;
    if (Array.isArray(it)) return `${value(it[0])} ${OPERATORS[it[1]]} ${value(it[2])}`;
    if ('not' in it) return `${words.not[lang]} (${condition(it.not)}) ${words.notEnd[lang]}`.trim();
    const [parts, joint] = 'all' in it ? [it.all, words.and] : [it.any, words.or];
    return `(${parts.map(condition).join(` ${joint[lang]} `)})`;
  }

  function lines(statements: Statement[], depth: number): Line[] {
    return statements.flatMap((statement) => {
      if (statement.disabled) return [];
      if (!isBranch(statement)) {
        const spec = catalogue.blocks.find(({ name }) => name === statement.do);
        return [{ depth, text: spec ? sentenceText(spec, statement, lang) : statement.do }];
      }
      return [
        { depth, text: `${words.if[lang]} ${condition(statement.if)} ${words.ifEnd[lang]}` },
        ...lines(statement.then, depth + 1),
        ...(statement.else ? [{ depth, text: words.else[lang] }, ...lines(statement.else, depth + 1)] : []),
      ];
    });
  }

  return lines(file.blocks as Statement[], 0);
}

export type Difference = Line & { change: 'same' | 'added' | 'removed' };

/** How to get from one outline to another, keeping their longest common run of lines. */
export function differences(from: Line[], to: Line[]): Difference[] {
  const same = (a?: Line, b?: Line) => a?.depth === b?.depth && a?.text === b?.text;
  const width = to.length + 1;
  const table = new Uint16Array((from.length + 1) * width);
  const common = (i: number, j: number) => table[i * width + j] ?? 0;
  for (let i = from.length - 1; i >= 0; i -= 1) {
    for (let j = to.length - 1; j >= 0; j -= 1) {
      table[i * width + j] = same(from[i], to[j])
        ? common(i + 1, j + 1) + 1
        : Math.max(common(i + 1, j), common(i, j + 1));
    }
  }
  const result: Difference[] = [];
  for (let i = 0, j = 0; ; ) {
    const [old, fresh] = [from[i], to[j]];
    if (old && same(old, fresh)) {
      result.push({ ...old, change: 'same' });
      i += 1;
      j += 1;
    } else if (old && (!fresh || common(i + 1, j) >= common(i, j + 1))) {
      result.push({ ...old, change: 'removed' });
      i += 1;
    } else if (fresh) {
      result.push({ ...fresh, change: 'added' });
      j += 1;
    } else return result;
  }
}
