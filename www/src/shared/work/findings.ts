import { type Signal, signal } from '@preact/signals';
import {
  core,
  type Progress,
  type Review,
  type ReviewRequest,
  type Suggestions,
  type SuggestRequest,
  type WorkKind,
} from '../../base/core';
import { Driver } from './driver';
import { workersFor } from './workers';

type Finder<Findings> = {
  take(): string | undefined;
  handIn(done: string): void;
  progress(): Progress;
  findings(): Findings;
  free(): void;
};

/** Short work whose findings fill in. It runs from the moment it is made, and cannot go on after a pause. */
export class FindingsRun<Findings> extends Driver {
  readonly findings: Signal<Findings>;
  readonly #finder: Finder<Findings>;

  constructor(kind: WorkKind, request: string, finder: Finder<Findings>) {
    super(finder, workersFor(kind, request));
    this.#finder = finder;
    this.findings = signal(finder.findings());
    // The collector cannot see how much wasm memory it holds, and would let them pile up.
    void this.start().then(() => finder.free());
  }

  protected override show(): void {
    this.findings.value = this.#finder.findings();
  }
}

/** Throws the request's problems. */
export function suggest(request: SuggestRequest): FindingsRun<Suggestions> {
  const json = JSON.stringify(request);
  return new FindingsRun('suggest', json, new core.Suggesting(json));
}

/** Throws the request's problems. */
export function review(request: ReviewRequest): FindingsRun<Review> {
  const json = JSON.stringify(request);
  return new FindingsRun('review', json, new core.Reviewing(json));
}
