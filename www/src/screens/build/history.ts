import { computed, signal } from '@preact/signals';

const MOST_STEPS = 200;

/** Steps to undo and redo. */
export class History<Step> {
  private readonly line = signal<{ steps: Step[]; at: number }>({ steps: [], at: 0 });
  private gesture: string | undefined;

  readonly canUndo = computed(() => this.line.value.at > 0);
  readonly canRedo = computed(() => this.line.value.at < this.line.value.steps.length - 1);

  /** Adds a step and forgets what was undone. Steps in a row of one `gesture` become one. */
  record(step: Step, gesture?: string): void {
    const { steps, at } = this.line.peek();
    const goesOn = gesture !== undefined && gesture === this.gesture;
    const kept = [...steps.slice(0, goesOn ? at : at + 1), step].slice(-MOST_STEPS);
    this.gesture = gesture;
    this.line.value = { steps: kept, at: kept.length - 1 };
  }

  /** Goes back (−1) or forward (1), and gives the step there if there is one. */
  move(by: -1 | 1): Step | undefined {
    const { steps, at } = this.line.peek();
    const step = steps[at + by];
    if (step === undefined) return undefined;
    this.gesture = undefined;
    this.line.value = { steps, at: at + by };
    return step;
  }
}
