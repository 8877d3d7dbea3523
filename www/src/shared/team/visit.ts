import { computed } from '@preact/signals';
import { tabMemory } from '../../base/storage/preference';
import { library } from '../library';
import { ours } from '.';
import { type Conditions, checkedConditions } from './conditions';

/** The id of a strategy, with the conditions that it came with. */
const memory = tabMemory<unknown>('visit', (stored) => stored);

/** Conditions that a tab has remembered, if they can still be read. */
export function recalled(stored: unknown): Conditions | undefined {
  try {
    return stored ? checkedConditions(stored) : undefined;
  } catch {
    return undefined;
  }
}

const visited = computed(() => recalled(Object(memory.value).conditions));

/** Another team's conditions, while the strategy that came with them is open. */
export const openVisit = computed(() =>
  Object(memory.value).id === library.open.value.id ? visited.value : undefined,
);

/** What the strategy that is open in Build plays under. */
export const openConditions = computed(() => openVisit.value ?? ours.value);

/** Shows the open strategy under `conditions`, and changes nothing of ours. */
export function beginVisit(conditions: Conditions): void {
  memory.value = { id: library.open.peek().id, conditions };
}

export function endVisit(): void {
  memory.value = null;
}
