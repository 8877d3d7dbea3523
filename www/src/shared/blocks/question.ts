import type { Catalogue, Lang } from '../../base/core';
import { small } from '../../base/core';
import type { Operator } from './draft';
import { words } from './words';

type Quantity = Catalogue['quantities'][number];

/** A comparison that only asks whether a yes/no quantity is 1, and the answer on which it holds. */
type Question = { quantity: Quantity; answer: 'yes' | 'no' };

/** The question that a condition asks, if it is one. `["first", ">=", 0]` always holds, and is none. */
export function questionIn({ game, quantities }: Catalogue, json: unknown): Question | undefined {
  const quantity =
    Array.isArray(json) && quantities.find(({ name, question }) => question && name === json[0]);
  const asked = quantity && small.questionIn(game, json);
  return asked ? { quantity, answer: asked.answer ? 'yes' : 'no' } : undefined;
}

/** What a file holds for a question that has no spelling of its own. */
export function comparisonFor(name: string, answer: Question['answer']): [string, Operator, number] {
  return [name, answer === 'yes' ? '>=' : '<', 1];
}

export function asking({ question, label }: Quantity, lang: Lang): string {
  return (question ?? label)[lang] + words.questionMark[lang];
}
