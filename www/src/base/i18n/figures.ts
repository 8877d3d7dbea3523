import type { Counts } from '../core';
import type { Text } from '.';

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

export function grouped(count: number): string {
  return count.toLocaleString('en');
}

export function record({ wins, draws, losses }: Counts): Text {
  return { ja: `${wins} 勝 ${draws} 分 ${losses} 敗`, en: `${wins} won, ${draws} drawn, ${losses} lost` };
}
