import { batch, signal } from '@preact/signals';
import { timeAfter, timeBefore } from './times';

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];

/** Fast enough that three minutes don't drag, slow enough to follow what each side does. */
const FIRST_SPEED = 4;

/** A hidden tab gets no frames; without this, coming back to it would skip the match. */
const LONGEST_FRAME_MS = 250;

/** Calls `draw` once, before the next paint, with the time. */
export type RequestFrame = (draw: (now: number) => void) => void;

/** The moment of a replay that is on show, and its movement. */
export class Playback {
  /** Changes at most once a frame, however many seeks came, and so does all that is drawn from it. */
  readonly ms = signal(0);
  readonly duration = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(FIRST_SPEED);

  #position = 0;
  #lastFrame: number | null = null;
  #framePending = false;
  readonly #requestFrame: RequestFrame;

  constructor(requestFrame: RequestFrame) {
    this.#requestFrame = requestFrame;
  }

  /** The moment that the next frame will show. */
  get position(): number {
    return Math.floor(this.#position);
  }

  /** Turns to a replay of this length, paused at `ms`. */
  load(duration: number, ms: number): void {
    batch(() => {
      this.pause();
      this.duration.value = duration;
      this.#moveTo(ms);
      this.ms.value = this.position;
    });
  }

  /** Plays on from here, or from the start if the replay is at its end. */
  play(): void {
    if (this.#position >= this.duration.peek()) this.#position = 0;
    this.#lastFrame = null;
    this.playing.value = true;
    this.#wantFrame();
  }

  pause(): void {
    this.playing.value = false;
  }

  toggle(): void {
    if (this.playing.peek()) this.pause();
    else this.play();
  }

  seek(ms: number): void {
    this.#moveTo(ms);
    this.#wantFrame();
  }

  /** Stops at `ms`, to look at it. */
  stopAt(ms: number): void {
    this.pause();
    this.seek(ms);
  }

  /** Stops at the next or previous of the ascending `times`, or else at that end of the replay. */
  step(times: readonly number[], direction: 1 | -1): void {
    const next = direction === 1 ? timeAfter : timeBefore;
    this.stopAt(next(times, this.position) ?? direction * Number.POSITIVE_INFINITY);
  }

  changeSpeed(direction: 1 | -1): void {
    const now = SPEEDS.indexOf(this.speed.peek());
    this.speed.value = SPEEDS[now + direction] ?? this.speed.peek();
  }

  #moveTo(ms: number): void {
    this.#position = Math.min(Math.max(ms, 0), this.duration.peek());
  }

  #wantFrame(): void {
    if (this.#framePending) return;
    this.#framePending = true;
    this.#requestFrame((now) => this.#drawFrame(now));
  }

  #drawFrame(now: number): void {
    this.#framePending = false;
    if (this.playing.peek()) {
      const passed = Math.min(now - (this.#lastFrame ?? now), LONGEST_FRAME_MS);
      this.#lastFrame = now;
      this.#moveTo(this.#position + passed * this.speed.peek());
      if (this.#position < this.duration.peek()) this.#wantFrame();
      else this.pause();
    }
    this.ms.value = this.position;
  }
}
