import type { Call, Side, Takeover } from '../../base/core';
import { spellsOf, takeoverOf, waitsForOrders } from './requests';
import type { Viewer } from './viewer';

/** What a person does to a match that they take over. */
export class Driving {
  readonly #viewer: Viewer;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  /** Takes `side` over at `ms`. Whatever was played before then stays, on either side. */
  start(side: Side, ms: number): void {
    const { takeover, orderedAt } = this.#now();
    if (takeover?.side === side && takeover.from_ms <= ms && waitsForOrders(takeover)) {
      const orders = takeover.orders.slice(0, orderedAt.filter((time) => time < ms).length);
      this.#viewer.drive({ ...takeover, orders, hand_back: false }, ms, true);
      return;
    }
    const earlier = spellsOf(takeover).filter(({ from_ms }) => from_ms < ms);
    this.#viewer.drive(
      takeoverOf([...earlier, { side, from_ms: ms, orders: [], hand_back: false }]),
      ms,
      true,
    );
  }

  /** Gives the order that the match waits for, and plays on to the next. */
  order(call: Call): void {
    this.#playOn(({ orders }) => ({ orders: [...orders, call] }));
  }

  /** Lets the strategy play the rest. */
  handBack(): void {
    this.#playOn(() => ({ hand_back: true }));
  }

  /** Takes back the hand-back, or else the last order, or else the change of sides. */
  undo(): void {
    const before = undone(this.#now().takeover);
    if (before) this.#revise(before, Number.POSITIVE_INFINITY, false);
  }

  get canUndo(): boolean {
    return undone(this.#viewer.setup.request.value.takeover) !== undefined;
  }

  /** Back to the strategies' own match, at the moment where the person stepped in. */
  stop(): void {
    this.#viewer.drive(undefined, spellsOf(this.#now().takeover)[0]?.from_ms ?? 0, false);
  }

  #playOn(change: (takeover: Takeover) => Partial<Takeover>): void {
    const { takeover, summary } = this.#now();
    // While the next match is being played, the orders on show are no longer the ones on offer.
    if (!takeover || !summary?.person?.waiting || this.#viewer.busy.peek()) return;
    this.#revise({ ...takeover, ...change(takeover) }, summary.duration_ms, true);
  }

  /** A match that was played to its end stays kept beside whatever is made of it. */
  #revise(takeover: Takeover, ms: number, playing: boolean): void {
    const request = this.#viewer.setup.request.peek();
    const isOver = !this.#now().summary?.person?.waiting;
    this.#viewer.handPlayed.keep({ ...request, takeover }, isOver ? undefined : request);
    this.#viewer.drive(takeover, ms, playing);
  }

  #now() {
    const summary = this.#viewer.shown.peek()?.summary;
    const { takeover } = this.#viewer.setup.request.peek();
    return { takeover, summary, orderedAt: summary?.person?.ordered_at ?? [] };
  }
}

function undone(takeover: Takeover | undefined): Takeover | undefined {
  if (takeover && !waitsForOrders(takeover)) return undefined;
  if (takeover?.hand_back) return { ...takeover, hand_back: false };
  if (takeover?.orders.length) return { ...takeover, orders: takeover.orders.slice(0, -1) };
  return takeoverOf(takeover?.earlier ?? []);
}
