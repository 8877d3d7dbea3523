import type { Param } from '../core';
import { t } from '../i18n';
import { isRecord } from '../json';

export type ParamValue = Param['default'];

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

/** The parameters that have any effect, given the choices in `values`. */
export function applying(params: Param[], values: object): Param[] {
  return params.filter(({ only_with }) => {
    const choice = params.find(({ name }) => name === only_with?.name);
    return !choice || only_with?.options.includes(String(paramValue(values, choice)));
  });
}

/** How `value` reads, without its unit. */
export function valueWords(param: Param, value: ParamValue): string {
  if (param.kind === 'flag') return t(value ? { ja: 'はい', en: 'yes' } : { ja: 'いいえ', en: 'no' });
  const options = 'options' in param ? param.options : [];
  const words = [value].flat().map((it) => {
    const label = options.find(({ name }) => name === it)?.label;
    return label ? t(label) : it;
  });
  return words.join(t({ ja: '・', en: ', ' })) || t({ ja: 'なし', en: 'none' });
}

/** The unit that follows `value`: "1 bottle" and "2 bottles", but "1 s" and "1 m/s". */
export function unitWords({ unit }: Param, value: ParamValue): string {
  return unit ? t({ ...unit, en: value === 1 ? unit.en.replace(/(?<=[a-z]{3})s$/, '') : unit.en }) : '';
}

/** A parameter with what `values` gives for it, such as "Top speed: 2 m/s". */
export function paramWords(values: object, param: Param): string {
  const value = paramValue(values, param);
  return `${t(param.label)}: ${valueWords(param, value)} ${unitWords(param, value)}`.trimEnd();
}

/** Each way in which `values` differ from the defaults, in words. */
export function changedParams(values: object, params: Param[]): string[] {
  return applying(params, values)
    .filter((param) => !isDefault(param, paramValue(values, param)))
    .map((param) => paramWords(values, param));
}
