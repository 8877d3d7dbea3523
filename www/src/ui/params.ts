import type { Param } from '../core';

export type ParamValue = Param['default'];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What `values` gives for a parameter, whose name may be dotted, or else its default. */
export function paramValue(values: object, param: Param): ParamValue {
  const found = param.name
    .split('.')
    .reduce<unknown>((inside, key) => (isRecord(inside) ? inside[key] : undefined), values);
  return (found ?? param.default) as ParamValue;
}

/** A copy of `values` with the dotted `name` set. */
export function withParam<T extends object>(values: T, name: string, value: ParamValue): T {
  const [key = '', ...rest] = name.split('.');
  const inside = (values as Record<string, unknown>)[key];
  return {
    ...values,
    [key]: rest.length ? withParam(isRecord(inside) ? inside : {}, rest.join('.'), value) : value,
  };
}

export function isDefault(param: Param, value: ParamValue): boolean {
  const normal = (it: ParamValue) => (Array.isArray(it) ? it.toSorted().join() : it);
  return normal(value) === normal(param.default);
}
