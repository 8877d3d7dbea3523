/** The strategy language as the editor holds it: unchecked, and with `null` for an empty socket. */

import type { Catalogue } from '../../base/core';

export const OPERATORS = { '>=': '≥', '<': '<', '>': '>', '<=': '≤', '==': '=', '!=': '≠' } as const;
export type Operator = keyof typeof OPERATORS;

/** A quantity's name, or a number. */
export type Value = string | number;
export type Comparison = [Value | null, Operator, Value | null];
export type Condition =
  | Comparison
  | { all: (Condition | null)[] }
  | { any: (Condition | null)[] }
  | { not: Condition | null }
  | { ever: Condition | null };

export type Argument = number | string | boolean | string[];
type Marks = { disabled?: boolean; comment?: string };
export type Action = Marks & { do: string; [argument: string]: Argument | undefined };
export type Branch = Marks & { if: Condition | null; then: Statement[]; else?: Statement[] };
export type Times = Marks & { times: number | string; then: Statement[] };
export type InOrder = Marks & { in_order: Statement[] };
export type Statement = Action | Branch | Times | InOrder;

/** The keys under which a block holds others. */
export const LISTS = ['then', 'else', 'in_order'] as const;

export function isAction(statement: Statement): statement is Action {
  return !['if', 'times', 'in_order'].some((key) => key in statement);
}

/** The lists inside a block, each with its key. */
export function listsOf(statement: object): [(typeof LISTS)[number], Statement[]][] {
  return LISTS.flatMap((key) => {
    const list: unknown = Object(statement)[key];
    return Array.isArray(list) ? [[key, list]] : [];
  });
}

export type BlockSpec = Catalogue['blocks'][number];
