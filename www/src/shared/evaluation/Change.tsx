import './figures.css';
import { ArrowDown, ArrowUp } from 'lucide-preact';
import type { Difference } from '../../base/core';
import { signed } from '../../base/i18n/figures';
import { findingOf } from './findings';

/** A change of win rate in points. It has a colour and an arrow only if luck hardly explains it. */
export function Change({ difference, label }: { difference: Difference; label?: string }) {
  const finding = findingOf(difference);
  return (
    <span class="change numeric" data-finding={finding}>
      {finding === 'better' && <ArrowUp size={14} aria-hidden />}
      {finding === 'worse' && <ArrowDown size={14} aria-hidden />}
      {signed(difference.change)}
      {label && <span class="change-label"> {label}</span>}
    </span>
  );
}
