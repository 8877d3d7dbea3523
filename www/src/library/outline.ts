import type { Catalogue, Param, StrategyFile } from '../core';
import type { Lang } from '../i18n';

/** One block in words, `depth` levels inside `if`s. */
export type Line = { depth: number; text: string; shelf?: string };

type Fields = Record<string, unknown>;

const SIGNS: Fields = { '>=': '≥', '<=': '≤', '==': '=', '!=': '≠' };
const EMPTY_SOCKET = '＿';

/** A strategy or a draft as the sentences of its blocks, leaving out the disabled ones. */
export function outline(blocks: StrategyFile['blocks'], catalogue: Catalogue, lang: Lang): Line[] {
  function value(it: unknown): string {
    return catalogue.quantities.find(({ name }) => name === it)?.label[lang] ?? String(it ?? EMPTY_SOCKET);
  }

  function condition(it: unknown, nested = false): string {
    if (Array.isArray(it)) return `${value(it[0])} ${SIGNS[it[1]] ?? it[1]} ${value(it[2])}`;
    const { all, any, not }: Fields = Object(it);
    const parts = all ?? any;
    if (Array.isArray(parts)) {
      const joint = (all ? { ja: ' かつ ', en: ' and ' } : { ja: ' または ', en: ' or ' })[lang];
      const joined = parts.map((part) => condition(part, true)).join(joint);
      return nested ? `(${joined})` : joined;
    }
    if (not === undefined) return EMPTY_SOCKET;
    return { ja: `(${condition(not)}) でない`, en: `not (${condition(not)})` }[lang];
  }

  function action(block: Fields, depth: number): Line {
    const entry = catalogue.blocks.find(({ name }) => name === block.do);
    if (!entry) return { depth, text: String(block.do) };
    const text = entry.sentence[lang].replace(/\{(\w+)\}/g, (whole, key: string) => {
      const param = entry.args.find(({ name }) => name === key);
      return param ? paramText(param, block[key] ?? param.default, lang) : whole;
    });
    return { depth, text, shelf: entry.shelf };
  }

  function lines(list: unknown, depth: number): Line[] {
    return (Array.isArray(list) ? list : []).flatMap((block: Fields) => {
      if (block.disabled) return [];
      if ('do' in block) return [action(block, depth)];
      const test = condition(block.if);
      const otherwise = lines(block.else, depth + 1);
      return [
        { depth, text: { ja: `もし ${test} なら`, en: `if ${test}` }[lang] },
        ...lines(block.then, depth + 1),
        ...(otherwise.length > 0 ? [{ depth, text: { ja: 'でなければ', en: 'else' }[lang] }] : []),
        ...otherwise,
      ];
    });
  }

  return lines(blocks, 0);
}

/** A parameter's value as the app shows it. */
export function paramText(param: Param, value: unknown, lang: Lang): string {
  if (param.kind === 'flag') return (value ? { ja: 'はい', en: 'yes' } : { ja: 'いいえ', en: 'no' })[lang];
  if (!('options' in param)) return String(value);
  const labels = [value].flat().map((it) => param.options.find(({ name }) => name === it)?.label[lang] ?? it);
  return labels.join({ ja: '、', en: ', ' }[lang]) || { ja: 'なし', en: 'none' }[lang];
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
