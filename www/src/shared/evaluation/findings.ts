import type { Difference, Verdict } from '../../base/core';
import type { Text } from '../../base/i18n';
import { signed, tenths } from '../../base/i18n/figures';

/** `+3.2 ± 1.1`. No change has no sign here, so that only one ± is read. */
export function withError({ change, standard_error }: Difference): string {
  return `${signed(change).replace('±', '')} ± ${tenths(standard_error)}`;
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
