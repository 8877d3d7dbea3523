import type { Difference, Verdict } from '../core';
import type { Text } from '../i18n';

/** A share in tenths of a per cent, without its sign, rounded as the CLI rounds it. */
export function tenths(share: number): string {
  return (Math.round(Math.abs(share) * 1000) / 10).toFixed(1);
}

export function percent(rate: number): string {
  return `${tenths(rate)}%`;
}

/** A change in percentage points, with its sign. */
export function signed(change: number): string {
  const size = tenths(change);
  return `${size === '0.0' ? '±' : change > 0 ? '+' : '−'}${size}`;
}

/** `+3.2 ± 1.1`. No change has no sign here, so that only one ± is read. */
export function withError({ change, standard_error }: Difference): string {
  return `${signed(change).replace('±', '')} ± ${tenths(standard_error)}`;
}

export function grouped(count: number): string {
  return count.toLocaleString('en');
}

/** A verdict, or that no seed told the two apart at all. */
export type Finding = Verdict | 'equal';

export function findingOf({ verdict, interval }: Difference): Finding {
  return interval.every((end) => end === 0) ? 'equal' : verdict;
}

export const FINDINGS: Record<Finding, Text> = {
  better: { ja: '上がる', en: 'higher' },
  worse: { ja: '下がる', en: 'lower' },
  too_close: { ja: '誤差の範囲', en: 'within the error' },
  equal: { ja: '変化なし', en: 'no change' },
};
