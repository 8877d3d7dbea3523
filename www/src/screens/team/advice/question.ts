import { signal } from '@preact/signals';
import type { SearchRequest } from '../../../base/core';
import { withoutLayout } from '../../../shared/blocks/layout';
import { library } from '../../../shared/library';
import { errorsOf } from '../../../shared/models/check';
import { type Group, Opponents } from '../../../shared/opponents/opponents';
import { ours } from '../../../shared/team';
import { settingsOf } from '../../../shared/team/conditions';
import { candidates } from './options';

/** Enough for a rough look at every small improvement. */
export const QUICK_MATCHES = 2_000_000;

/** The most plans that the core takes to start from. */
const MOST_STARTS = 200;

export const opponents = new Opponents(signal<Group>('rivals'));
/** With 0, the budget that suits the number of candidates. */
export const matches = signal(0);
export const startsFromOwn = signal(false);
export const seed = signal(0);

/** The question as it is asked now. Left as it is at first, it is that of `sakusen advise`. Throws its problems. */
export function adviceRequest(): SearchRequest {
  const { red_robot: _, ...settings } = settingsOf(ours.value);
  const own = startsFromOwn.value ? library.entries.value.map(({ file }) => withoutLayout(file)) : [];
  return {
    search: 'advise',
    game: ours.value.game,
    robots: candidates(),
    ...opponents.under(settings),
    starts: own.filter((file) => errorsOf(file).length === 0).slice(0, MOST_STARTS),
    settings,
    matches: matches.value || undefined,
    seed: seed.value,
  };
}
