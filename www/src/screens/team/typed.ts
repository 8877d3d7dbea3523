/** A robot's numbers as people write them down. */
import type { Param } from '../../base/core';
import { refusal } from '../../base/core/problems';
import type { Text } from '../../base/i18n';
import { parseNumber } from '../../base/ui/numbers';

export type Numeric = Extract<Param, { kind: 'integer' | 'number' }>;

/** `spread` is how far the runs lie either side, as a share. With `metres`, `value` is the seconds that they took. */
export type Reading = { value: number; spread?: number; metres?: number };

const NUMBER = String.raw`\d*\.?\d+`;
const ANY = { min: 0, max: Number.MAX_VALUE };

const HOW: Record<ReturnType<typeof kindOf>, Text> = {
  time: { ja: '「4」「3〜5」「3.8 4.1 4.6」', en: '4, as 3-5, or as 3.8 4.1 4.6' },
  speed: { ja: '「0.8」「3 m 4.2 秒」', en: '0.8, or as 3 m in 4.2 s' },
  share: { ja: '「7/8」「87.5%」', en: '7/8 or 87.5%' },
  plain: { ja: '数字', en: 'a number' },
};

export const isNumeric = (param: Param): param is Numeric =>
  param.kind === 'integer' || param.kind === 'number';

export function kindOf({ unit, max }: Numeric) {
  if (!unit) return max <= 1 ? 'share' : 'plain';
  return unit.en === 's' ? 'time' : unit.en === 'm/s' ? 'speed' : 'plain';
}

/** Throws what to write instead. */
export function readTyped(param: Numeric, typed: string): Reading {
  const text = typed.normalize('NFKC').toLowerCase().replaceAll('。', '.').trim();
  const kind = kindOf(param);
  const reading = { time: times, speed, share, plain }[kind](text);
  if (reading) return reading;
  throw refusal({ ja: `${HOW[kind].ja}のように入れてください`, en: `Write it as ${HOW[kind].en}` });
}

function plain(text: string): Reading | undefined {
  const value = parseNumber(text.replace(/本|mm|bottles?|m\/s2?/, ''), ANY);
  return value === undefined ? value : { value };
}

/** One time, a range, or several runs. */
function times(text: string): Reading | undefined {
  const parts = text
    .replace(/秒|sec(ond)?s?|s/g, ' ')
    .trim()
    .split(/\s*(?:[〜~ー–,、-]|to|から)\s*|\s+/);
  const runs = parts.map((part) => parseNumber(part, ANY) ?? Number.NaN);
  const value = runs.reduce((sum, run) => sum + run) / runs.length;
  if (Number.isNaN(value)) return undefined;
  const reach = (Math.max(...runs) - Math.min(...runs)) / 2;
  return { value, spread: runs.length > 1 && value > 0 ? reach / value : undefined };
}

function speed(text: string): Reading | undefined {
  const [, metres, rest] =
    new RegExp(String.raw`^(${NUMBER})\s*m(?!\s*/\s*s)\s*(?:in|を|で|[/,、])?(.+)$`).exec(text) ?? [];
  if (rest === undefined) return plain(text);
  const time = times(rest.replace(/で$/, ''));
  return time && { ...time, metres: Number(metres) };
}

function share(text: string): Reading | undefined {
  const groups = [
    String.raw`(?<hits>${NUMBER})\s*(?:/|of|in)\s*(?<tries>${NUMBER})`,
    String.raw`(?<tries>\d+)\s*[回本]中\s*(?<hits>\d+)\s*[回本]?`,
    String.raw`(?<hits>${NUMBER})\s*%`,
  ]
    .map((pattern) => new RegExp(`^${pattern}$`).exec(text)?.groups)
    .find(Boolean);
  const value = groups ? Number(groups.hits) / Number(groups.tries ?? 100) : plain(text)?.value;
  return value !== undefined && value <= 1 ? { value } : undefined;
}
