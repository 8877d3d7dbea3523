import { computed, signal } from '@preact/signals';
import {
  type Call,
  core,
  type MatchRecord,
  type MatchRequest,
  type Order,
  type Problem,
  problemsOf,
  type Replay,
} from '../../../base/core';
import { Playback, type RequestFrame } from '../playback';

type Recorder = (request: MatchRequest) => Promise<MatchRecord>;
type Course = { request: MatchRequest; record: MatchRecord; replay: Replay };

/**
 * A match that red drives while the clock runs. Each order plays the whole match anew, with the robot
 * standing after it. An order changes nothing before its moment, so the picture never jumps.
 */
export class Clocked {
  readonly clock: Playback;
  readonly course = signal<Course | null>(null);
  readonly orders = signal<Order[]>([]);
  readonly problems = signal<Problem[]>([]);
  readonly #pending = signal(0);
  readonly isOver = computed(
    () =>
      this.course.value !== null &&
      this.#pending.value === 0 &&
      this.clock.ms.value >= this.clock.duration.value,
  );

  readonly #match: MatchRequest;
  readonly #record: Recorder;
  #given: { call: Call; ms: number }[] = [];
  #isFreed = false;

  constructor(match: MatchRequest, record: Recorder, requestFrame: RequestFrame) {
    [this.#match, this.#record, this.clock] = [match, record, new Playback(requestFrame)];
    this.clock.speed.value = 1;
    void this.#play();
  }

  /** Gives an order at this moment, if the clock runs. */
  order(call: Call): void {
    if (!this.clock.playing.peek()) return;
    this.#given = [...this.#given, { call, ms: this.clock.position }];
    void this.#play();
  }

  free(): void {
    this.#isFreed = true;
    this.clock.pause();
    this.#show(null);
  }

  async #play(): Promise<void> {
    const given = this.#given;
    const [orders, at_ms] = [given.map(({ call }) => call), given.map(({ ms }) => ms)];
    const request: MatchRequest = {
      ...this.#match,
      takeover: { side: 'red', from_ms: 0, orders, at_ms, hand_back: false },
    };
    this.#pending.value += 1;
    try {
      const record = await this.#record(request);
      if (given !== this.#given || this.#isFreed) return;
      const replay = new core.Replay(request, record);
      if (given.length === 0) this.orders.value = replay.summary().orders;
      const hadEnded = given.length > 0 && this.clock.position >= this.clock.duration.peek();
      this.clock.duration.value = replay.duration();
      this.#show({ request, record, replay });
      if (hadEnded && this.clock.position < replay.duration()) this.clock.play();
    } catch (thrown) {
      this.clock.pause();
      this.problems.value = problemsOf(thrown);
    } finally {
      this.#pending.value -= 1;
    }
  }

  #show(course: Course | null): void {
    const before = this.course.peek();
    this.course.value = course;
    before?.replay.free();
  }
}
