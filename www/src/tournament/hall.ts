import { signal } from '@preact/signals';
import { type Problem, problemsOf } from '../core';
import { runJob, WORKERS } from '../core/workers';
import { Database } from './database';
import { Log } from './log';
import { type Crew, Run } from './run';
import { Setup } from './setup';

const crew: Crew = { size: WORKERS, play: (order, signal) => runJob('playFixtures', order, { signal }) };

/** The Tournament screen's state for one game. It outlives the screen. */
export class Hall {
  readonly setup = new Setup();
  readonly database: Database;
  readonly log: Log;
  readonly run = signal<Run | null>(null);
  /** Why the last tournament could not begin. */
  readonly problems = signal<Problem[]>([]);

  constructor(game: string) {
    const otherTabs = new BroadcastChannel(`sakusen-players-${game}`);
    this.database = new Database(game, () => otherTabs.postMessage(null));
    this.log = new Log(this.database, (order, signal) => runJob('rateLog', order, { signal }));
    otherTabs.addEventListener('message', () => this.database.unsaved.peek() || void this.database.load());
    addEventListener('beforeunload', (event) => this.database.unsaved.peek() && event.preventDefault());
    void this.database.load();
  }

  /** Begins the tournament that is set up, in place of the last. */
  async start(): Promise<void> {
    const carriesOver = this.setup.fromDatabase.peek() && this.setup.format.peek() !== 'sprt';
    this.#begin(carriesOver ? await this.database.load() : null);
  }

  /** Everyone in it starts level, whatever the database holds. */
  demonstrate(equal: boolean): void {
    this.setup.demonstrate(equal);
    this.#begin(null);
  }

  #begin(database: string | null): void {
    try {
      const run = new Run(this.setup.request(database ?? ''), database, crew);
      this.run.peek()?.pause();
      this.run.value = run;
      this.problems.value = [];
    } catch (thrown) {
      this.problems.value = problemsOf(thrown);
    }
  }
}

const halls = new Map<string, Hall>();

export function hallOf(game: string): Hall {
  const hall = halls.get(game) ?? new Hall(game);
  halls.set(game, hall);
  return hall;
}
