import { signal } from '@preact/signals';
import { core, type Problem, problemsOf, type TournamentPlayed } from '../core';
import { runJob, WORKERS } from '../core/workers';
import { afterRestoring } from '../storage/restorations';
import { type Database, databaseOf } from './database';
import { Journal } from './journal';
import { Log } from './log';
import { type Crew, Run } from './run';
import { Setup } from './setup';
import { typedLog } from './typed';

const crew: Crew = { size: WORKERS, play: (order, signal) => runJob('playFixtures', order, { signal }) };

/** The Tournament screen's state for one game. It outlives the screen, and its tournament the page. */
export class Hall {
  readonly setup = new Setup();
  readonly database: Database;
  readonly log: Log;
  readonly journal: Journal;
  readonly run = signal<Run | null>(null);
  /** Whether another version of the simulation began that tournament. */
  readonly isOutdated = signal(false);
  /** Why the last tournament could not begin. */
  readonly problems = signal<Problem[]>([]);

  constructor(game: string) {
    this.database = databaseOf(game);
    this.log = new Log(
      this.database,
      (order, signal) => runJob('rateLog', order, { signal }),
      typedLog(game),
    );
    void this.database.load();
    this.journal = new Journal(game);
    void this.#recall();
    afterRestoring(() => void this.#recall());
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
      const [request, id] = [this.setup.request(database ?? ''), `${Date.now()} ${Math.random()}`];
      const run = new Run(request, database, crew, { keep: this.#keeper(id) });
      this.run.peek()?.pause();
      void this.journal.begin(id, {
        model: core.version().model,
        request,
        database,
        form: this.setup.form(),
      });
      this.run.value = run;
      this.isOutdated.value = false;
      this.problems.value = [];
    } catch (thrown) {
      this.problems.value = problemsOf(thrown);
    }
  }

  /** Shows the tournament from before the page was loaded, unless the user has been quicker. */
  async #recall(): Promise<void> {
    const untouched = this.setup.form();
    const kept = await this.journal.read();
    if (!kept || this.run.peek()) return;
    try {
      const keeping = { keep: this.#keeper(kept.id), earlier: kept.played };
      this.run.value = new Run(kept.request, kept.database, crew, keeping);
      this.isOutdated.value = kept.model !== core.version().model;
      const now = Object.values(this.setup.form());
      if (Object.values(untouched).every((value, at) => value === now[at])) this.setup.fillIn(kept.form);
    } catch (thrown) {
      const message = {
        ja: '前回の大会を開けませんでした。',
        en: 'The last tournament could not be opened.',
      };
      this.problems.value = [{ severity: 'warning', path: '', message }, ...problemsOf(thrown)];
    }
  }

  #keeper(id: string) {
    return (played: TournamentPlayed[]) => void this.journal.add(id, played);
  }
}

const halls = new Map<string, Hall>();

export function hallOf(game: string): Hall {
  const hall = halls.get(game) ?? new Hall(game);
  halls.set(game, hall);
  return hall;
}
