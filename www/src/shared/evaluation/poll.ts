import { computed, type Signal, signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { core, type PollRequest, type StrategyFile } from '../../base/core';
import { withoutLayout } from '../blocks/layout';
import { type Conditions, settingsOf } from '../team/conditions';
import { Driver } from '../work/driver';
import { workersFor } from '../work/workers';

/** The live win rate meets each rival so many times. Its error is mostly in who the rivals are. */
export const MATCHES_A_RIVAL = 2;

/** One poll, played on workers from the moment it is made. It cannot go on after a pause. */
export class PollRun extends Driver {
  /** For each plan that has met every rival, its points by match and then by rival. */
  readonly points: Signal<(number[][] | null)[]>;
  readonly rates = computed(() => this.points.value.map((points) => points && core.rateOf(points)));
  readonly #poll: core.Poll;

  /** Throws the request's problems. */
  constructor(request: PollRequest) {
    const json = JSON.stringify(request);
    const poll = new core.Poll(json);
    super(poll, workersFor('poll', json));
    this.#poll = poll;
    this.points = signal(poll.points());
    // The collector cannot see how much wasm memory a poll holds, and would let them pile up.
    void this.start().then(() => poll.free());
  }

  protected override show(): void {
    this.points.value = this.#poll.points();
  }
}

/** The readings in force: the one that is set, or else each. None in a game without an open rule. */
export const readingsOf = (conditions: Conditions) =>
  core.openReadings(conditions.game, settingsOf(conditions));

/** Each of `strategies` on our robot against our rivals, under each reading in turn. */
export function pollOf(strategies: StrategyFile[], conditions: Conditions): PollRequest {
  const readings = readingsOf(conditions);
  const plans = strategies.flatMap((file) =>
    readings.map(({ settings }) => ({ strategy: withoutLayout(file), settings })),
  );
  return { plans, rivals: conditions.rivals, matches: MATCHES_A_RIVAL };
}

/** Plays `request` for as long as the component asks for it. Its plans must have no errors. */
export function usePoll(request: PollRequest): PollRun {
  const run = useMemo(() => new PollRun(request), [JSON.stringify(request)]);
  useEffect(() => () => run.pause(), [run]);
  return run;
}
