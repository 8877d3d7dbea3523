import { signal } from '@preact/signals';
import { core, type Diagram, type Problem, problemsOf } from '../../../base/core';

/** A position that the user sets up. The core knows the rules; this keeps its text and the way back. */
export class Position {
  readonly diagram;
  /** The last text that was typed, if it is no position. */
  readonly refused = signal<{ typed: string; problems: Problem[] } | null>(null);
  /** The positions that Clear or a typed text replaced, the latest last. */
  readonly #replaced = signal<string[]>([]);

  constructor(private readonly game: string) {
    this.diagram = signal<Diagram>(core.diagram(game, ''));
  }

  /** The xfen of its start, if it has one, and then its moves. */
  get text(): string {
    const { start, moves } = this.diagram.value;
    return [start, ...moves].join(' ').trim();
  }

  get canUndo(): boolean {
    return this.diagram.value.moves.length > 0 || this.#replaced.value.length > 0;
  }

  play(cell: string): void {
    this.#show(`${this.text} ${cell}`);
  }

  /** Takes back the last move, or where there is none, returns to the position that was replaced. */
  undo(): void {
    const { start, moves } = this.diagram.peek();
    const replaced = this.#replaced.peek();
    if (moves.length > 0) {
      this.#show([start, ...moves.slice(0, -1)].join(' '));
    } else if (replaced.length > 0) {
      this.#replaced.value = replaced.slice(0, -1);
      this.#show(replaced.at(-1) ?? '');
    }
  }

  /** Sets up what `typed` says. If that is no position, the board stays as it is. */
  replace(typed: string): void {
    const before = this.text;
    if (this.#show(typed) && before && before !== this.text) {
      this.#replaced.value = [...this.#replaced.peek(), before];
    }
  }

  #show(typed: string): boolean {
    try {
      this.diagram.value = core.diagram(this.game, typed);
      this.refused.value = null;
      return true;
    } catch (thrown) {
      this.refused.value = { typed, problems: problemsOf(thrown) };
      return false;
    }
  }
}

const positions = new Map<string, Position>();

/** The position that is set up for `game`. It outlives the screen. */
export function positionOf(game: string): Position {
  const position = positions.get(game) ?? new Position(game);
  positions.set(game, position);
  return position;
}
