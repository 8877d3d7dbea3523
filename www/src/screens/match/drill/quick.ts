import { batch, computed, signal } from '@preact/signals';
import {
  type Briefing,
  core,
  type DrillOption,
  type Order,
  type Problem,
  problemsOf,
  type Replay,
  type Situation,
} from '../../../base/core';
import { runJob } from '../../../shared/work/workers';
import { Playback } from '../playback';
import { keepDrill, toRepeat } from './progress';

export const SITUATIONS = 10;
export const TIME_TO_CHOOSE_MS = 6000;

/** With no option, the time ran out. */
export type Answer = { situation: Situation; option?: DrillOption; ms: number };

/** A smaller difference between two orders is within the noise of their playouts. */
export const NOISE = 0.05;

export function isCostly({ situation, option }: Answer): boolean {
  return !option || situation.options.some(({ is_plan, rate }) => is_plan && rate - option.rate >= NOISE);
}

/** One round of quick situations. Those that were missed last time come first. */
export class Quick {
  /** Counts the time to choose. */
  readonly clock = new Playback((draw) => requestAnimationFrame(draw));
  readonly situations = signal<Situation[] | null>(null);
  readonly shown = signal<{ situation: Situation; replay: Replay; ms: number; orders: Order[] } | null>(null);
  readonly answers = signal<Answer[]>([]);
  /** The answer to the situation on show. */
  readonly answer = computed(() =>
    this.answers.value.find((it) => it.situation === this.shown.value?.situation),
  );
  readonly isOver = signal(false);
  readonly problems = signal<Problem[]>([]);
  readonly #left = new AbortController();
  readonly #stopTiming = this.clock.ms.subscribe((ms) => ms >= TIME_TO_CHOOSE_MS && this.choose(undefined));

  constructor(private readonly briefing: Briefing) {
    this.clock.speed.value = 1;
    void this.#attempt(async () => {
      const missed = toRepeat(briefing);
      const order = {
        briefing,
        seed: Math.floor(Math.random() * 2 ** 31),
        count: SITUATIONS - missed.length,
      };
      this.situations.value = [
        ...missed,
        ...(await runJob('drawSituations', order, { signal: this.#left.signal })),
      ];
    });
  }

  get figures() {
    const answers = this.answers.value;
    const agreed = answers.filter(({ option }) => option?.is_plan).length;
    return { agreed, asked: answers.length, lost_ms: answers.reduce((sum, { ms }) => sum + ms, 0) };
  }

  get missed(): Answer[] {
    return this.answers.value.filter(isCostly);
  }

  choose(option: DrillOption | undefined): void {
    const situation = this.shown.peek()?.situation;
    if (!situation || this.answer.peek()) return;
    this.clock.pause();
    this.answers.value = [...this.answers.peek(), { situation, option, ms: this.clock.position }];
  }

  /** Shows the next situation and starts its time, or ends the round. */
  next(): Promise<void> {
    const { strategy: red, settings } = this.briefing;
    const situation = this.situations.peek()?.[this.answers.peek().length];
    return this.#attempt(async () => {
      if (!situation) return this.#end();
      const { rival: blue, seed, ms } = situation;
      const request = {
        red,
        blue,
        seed,
        settings,
        takeover: { side: 'red' as const, from_ms: ms, orders: [], hand_back: false },
      };
      const replay = new core.Replay(
        request,
        await runJob('recordMatch', request, { signal: this.#left.signal }),
      );
      const before = this.shown.peek();
      batch(() => {
        this.clock.load(TIME_TO_CHOOSE_MS, 0);
        this.shown.value = { situation, replay, ms, orders: replay.summary().orders };
        this.clock.play();
      });
      before?.replay.free();
    });
  }

  free(): void {
    const replay = this.shown.peek()?.replay;
    this.#left.abort();
    this.#stopTiming();
    this.clock.pause();
    this.shown.value = null;
    replay?.free();
  }

  #end(): void {
    if (this.isOver.peek()) return;
    const repeat = { briefing: this.briefing, situations: this.missed.map(({ situation }) => situation) };
    keepDrill(this.briefing, { kind: 'quick', ...this.figures, repeat });
    this.isOver.value = true;
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (thrown) {
      if (!this.#left.signal.aborted) this.problems.value = problemsOf(thrown);
    }
  }
}
