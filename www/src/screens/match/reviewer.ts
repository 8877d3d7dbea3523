import { effect, signal, untracked } from '@preact/signals';
import {
  type MatchRequest,
  type Mistake,
  type Problem,
  type Proposal,
  problemsOf,
  type Review,
  type Side,
  type Suggestions,
} from '../../base/core';
import { sameJson } from '../../base/json';
import { library } from '../../shared/library';
import { editOpenStrategy } from '../../shared/library/editing';
import { type FindingsRun, review, suggest } from '../../shared/work/findings';
import { isSameMatch, spellsOf, takeoverOf } from './requests';
import type { Played, Viewer } from './viewer';

/** The better line begins to play this long before it leaves the match. */
const RUN_UP_MS = 2000;

type Reviewed = Played & { side: Side; run?: FindingsRun<Review>; problems: Problem[] };

/** The review of the match on show. While one of its better lines is on show, it stays. */
export class Reviewer {
  readonly current = signal<Reviewed | null>(null);
  /** The search for the edit that wins this match. */
  readonly edits = signal<FindingsRun<Suggestions> | null>(null);
  readonly #viewer: Viewer;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  /** Reviews each finished match that is shown, until the returned function is called. */
  watch(): () => void {
    const stop = effect(() => {
      const shown = this.#viewer.shown.value;
      if (!shown) return;
      untracked(() => {
        const current = this.current.peek();
        const isKnown = sameJson(current?.request, shown.request) && current?.run?.state.peek() !== 'paused';
        if (isKnown || this.isLine(shown.request)) return;
        this.#rest();
        this.current.value = null;
        if (!shown.summary.person?.waiting) this.start(shown, this.#usualSide());
      });
    });
    return () => {
      stop();
      this.#rest();
    };
  }

  start({ request, record }: Played, side: Side): void {
    this.#rest();
    this.edits.value = null;
    try {
      this.current.value = { request, record, side, run: review([request, record, side]), problems: [] };
    } catch (thrown) {
      this.current.value = { request, record, side, problems: problemsOf(thrown) };
    }
  }

  /** Whether `request` is a better line of the match that is reviewed. */
  isLine(request: MatchRequest): boolean {
    const current = this.current.peek();
    const lines = current?.run?.findings.peek().moments.map(({ line }) => line) ?? [];
    const isOne = lines.some((line) => line && sameJson(line, request.takeover));
    return isOne && current !== null && isSameMatch(current.request, request);
  }

  showLine({ line }: Mistake): void {
    if (!line) return;
    this.#viewer.studied.value = line.side;
    this.#viewer.drive(line, Math.max(0, line.from_ms - RUN_UP_MS), true);
  }

  /** Goes back to the match itself, at `ms` or else where the line on show left it. */
  leaveLine(ms?: number): void {
    const request = this.#viewer.setup.request.peek();
    const own = this.isLine(request)
      ? this.current.peek()?.request.takeover
      : takeoverOf(spellsOf(request.takeover).slice(0, -1));
    this.#viewer.drive(own, ms ?? request.takeover?.from_ms ?? 0, false);
  }

  /** Shows the decision in the match itself. */
  goTo({ ms }: Mistake): void {
    this.#viewer.studied.value = this.current.peek()?.side ?? 'red';
    if (this.isLine(this.#viewer.setup.request.peek())) this.leaveLine(ms);
    else this.#viewer.playback.stopAt(ms);
  }

  tryFrom({ ms }: Mistake): void {
    const current = this.current.peek();
    if (!current) return;
    this.#viewer.setup.drive(current.request.takeover);
    this.#viewer.driving.start(current.side, ms);
  }

  findEdit(): void {
    const current = this.current.peek();
    if (!current) return;
    const { request, side } = current;
    const { red_robot, blue_robot } = request.settings;
    const robots = side === 'red' ? {} : { red_robot: blue_robot, blue_robot: red_robot };
    this.edits.value = suggest({
      subject: request[side],
      opponents: [request[side === 'red' ? 'blue' : 'red']],
      settings: { ...request.settings, ...robots },
      seed: 0,
      turning: { seed: request.seed, side },
    });
  }

  /** Plays the match again with the edit, which goes into the open strategy if that is the one. Says if it is. */
  applyEdit({ strategy }: Proposal): boolean {
    const [current, { file }, { setup }] = [this.current.peek(), library.open.peek(), this.#viewer];
    if (!current) return false;
    const { request, side } = current;
    const isOpen = sameJson(file.blocks, request[side].blocks);
    if (isOpen) editOpenStrategy({ ...file, blocks: strategy.blocks });
    const plays =
      setup.lineup.peek()[side].from === 'open' ? {} : { [side]: { from: 'file', file: strategy } };
    setup.change({ ...plays, driven: undefined });
    return isOpen;
  }

  #rest(): void {
    this.current.peek()?.run?.pause();
    this.edits.peek()?.pause();
  }

  /** The side that a person played, or else ours, or in somebody else's match the loser. */
  #usualSide(): Side {
    const { setup, shown } = this.#viewer;
    const { person, outcome } = shown.peek()?.summary ?? {};
    const loser = outcome?.winner === 'red' ? 'blue' : 'red';
    return person?.side ?? setup.lineup.peek().us ?? (setup.visit.peek() ? loser : 'red');
  }
}
