import type { Difference } from '../core';

/** A share in percentage points, rounded as the CLI rounds it. */
export function points(share: number): string {
  return (Math.round(Math.abs(share) * 1000) / 10).toFixed(1);
}

export function percent(rate: number): string {
  return `${points(rate)}%`;
}

/** `+3.2 ± 1.1`. */
export function changeWords({ change, standard_error }: Difference): string {
  return `${change <= -0.0005 ? '−' : '+'}${points(change)} ± ${points(standard_error)}`;
}
