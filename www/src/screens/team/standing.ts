import type { Param } from '../../base/core';
import { isDefault, type ParamValue } from '../../base/ui/params';

type Standing = 'standard' | 'better' | 'worse' | 'other';

/** How a robot's value compares with the standard robot's. */
export function standingOf(param: Param, value: ParamValue): Standing {
  if (isDefault(param, value)) return 'standard';
  const { improve, sign } = param;
  if (sign) return sign === '+' ? 'better' : 'worse';
  if (!improve) return 'other';
  if ('to' in improve) return improve.to === value ? 'better' : 'other';
  const moreIsBetter = 'times' in improve ? improve.times > 1 : improve.plus > 0;
  return value > param.default === moreIsBetter ? 'better' : 'worse';
}
