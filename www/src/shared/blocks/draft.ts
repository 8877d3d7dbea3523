/** The strategy language as the editor holds it: unchecked, and with `null` for an empty socket. */

import type { Catalogue } from '../../base/core';

export const OPERATORS = { '>=': '≥', '<': '<', '>': '>', '<=': '≤', '==': '=', '!=': '≠' } as const;
export type Operator = keyof typeof OPERATORS;

/** A quantity's name, or a number. */
export type Value = string | number;
export type Comparison = [Value | null, Operator, Value | null];
export type Condition =
  Comparison | { all: (Condition | null)[] } | { any: (Condition | null)[] } | { not: Condition | null };

export type Argument = number | string | boolean | string[];
type Marks = { disabled?: boolean; comment?: string };
export type Action = Marks & { do: string; [argument: string]: Argument | undefined };
export type Branch = Marks & { if: Condition | null; then: Statement[]; else?: Statement[] };
export type Statement = Action | Branch;

export function isBranch(statement: Statement): statement is Branch {
  return 'if' in statement;
}

export type BlockSpec = Catalogue['blocks'][number];
