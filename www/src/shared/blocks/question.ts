import type { Catalogue, Lang } from '../../base/core';
import type { Operator } from './draft';
import { words } from './words';

type Quantity = Catalogue['quantities'][number];

/** A comparison that only asks whether a yes/no quantity is 1, and the answer on which it holds. */
export type Question = { quantity: Quantity; answer: 'yes' | 'no' };

const HOLDS: Record<Operator, (value: number, number: number) => boolean> = {
  '>=': (value, number) => value >= number,
  '<': (value, number) => value < number,
  '>': (value, number) => value > number,
  '<=': (value, number) => value <= number,
  '==': (value, number) => value === number,
  '!=': (value, number) => value !== number,
};

/** The question that a condition asks, if it is one. `["first", ">=", 0]` always holds, and is none. */
export function questionIn({ quantities }: Catalogue, json: unknown): Question | undefined {
  if (!Array.isArray(json) || json.length !== 3) return undefined;
  const [name, operator, number] = json;
  const quantity = quantities.find((it) => it.name === name);
  const known = typeof operator === 'string' && Object.hasOwn(HOLDS, operator);
  if (!quantity?.question || !known || !Number.isFinite(number)) return undefined;
  const [onNo, onYes] = [0, 1].map((value) => HOLDS[operator as Operator](value, number));
  return onNo === onYes ? undefined : { quantity, answer: onYes ? 'yes' : 'no' };
}

/** What a file holds for a question that has no spelling of its own. */
export function comparisonFor(name: string, answer: Question['answer']): [string, Operator, number] {
  return [name, answer === 'yes' ? '>=' : '<', 1];
}

export function asking({ question, label }: Quantity, lang: Lang): string {
  return (question ?? label)[lang] + words.questionMark[lang];
}
