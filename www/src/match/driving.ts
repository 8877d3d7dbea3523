import type { Call, Side, Takeover } from '../core';
import type { Viewer } from './viewer';

/** What a person does to a match that they take over. */
export class Driving {
  readonly #viewer: Viewer;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  /** Takes `side` over at `ms`. Orders already given to it before then stay. */
  start(side: Side, ms: number): void {
    const { takeover, orderedAt } = this.#now();
    const from = takeover?.side === side && takeover.from_ms <= ms ? takeover : undefined;
    const orders = from?.orders.slice(0, orderedAt.filter((time) => time < ms).length) ?? [];
    this.#viewer.drive({ side, from_ms: from?.from_ms ?? ms, orders, hand_back: false }, ms, true);
  }

  /** Gives the order that the match waits for, and plays on to the next. */
  order(call: Call): void {
    this.#playOn(({ orders }) => ({ orders: [...orders, call] }));
  }

  /** Lets the strategy play the rest. */
  handBack(): void {
    this.#playOn(() => ({ hand_back: true }));
  }

  /** Takes back the hand-back, or else the last order, and waits there. */
  undo(): void {
    const { takeover } = this.#now();
    if (!takeover) return;
    const orders = takeover.hand_back ? takeover.orders : takeover.orders.slice(0, -1);
    this.#viewer.drive({ ...takeover, orders, hand_back: false }, Number.POSITIVE_INFINITY, false);
  }

  /** Back to the strategies' own match, at the moment where the person stepped in. */
  stop(): void {
    this.#viewer.drive(undefined, this.#now().takeover?.from_ms ?? 0, false);
  }

  #playOn(change: (takeover: Takeover) => Partial<Takeover>): void {
    const { takeover, summary } = this.#now();
    // While the next match is being played, the orders on show are no longer the ones on offer.
    if (!takeover || !summary?.person?.waiting || this.#viewer.busy.peek()) return;
    this.#viewer.drive({ ...takeover, ...change(takeover) }, summary.duration_ms, true);
  }

  #now() {
    const summary = this.#viewer.shown.peek()?.summary;
    const { takeover } = this.#viewer.setup.request.peek();
    return { takeover, summary, orderedAt: summary?.person?.ordered_at ?? [] };
  }
}
