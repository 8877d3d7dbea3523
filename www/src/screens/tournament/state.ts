import { signal } from '@preact/signals';
import { core, type Problem, problemsOf, type TournamentPlayed } from '../../base/core';
import { asOf } from '../../base/core/model';
import { afterRestoring } from '../../base/storage/restorations';
import { type Database, databaseOf } from './database';
import { freshKey } from './drafts';
import { type AddedFile, formOf, formOfJournal } from './form';
import { type Beginning, Journal } from './journal';
import { Log } from './log';
import { TournamentRun } from './run';
import { Setup } from './setup';
import { typedLog } from './typed';

const FRESH_SEEDS = 1_000_000;

/** What a new tournament would replace, which the user is asked about first. */
export type Question = {
  /** The tournament on the screen, another that the browser keeps, and the user's plain players. */
  losses: ('shown' | 'kept' | 'players')[];
  goAhead: () => Promise<void>;
};

/** The Tournament screen's state for one game. It outlives the screen, and its tournament the page. */
export class Tournaments {
  readonly setup: Setup;
  readonly database: Database;
  readonly log: Log;
  readonly journal: Journal;
  readonly run = signal<TournamentRun | null>(null);
  /** The version of the simulation that began that tournament. */
  readonly model = signal(core.version().model);
  /** Why the last tournament could not begin. */
  readonly problems = signal<Problem[]>([]);
  readonly question = signal<Question | null>(null);
  /** How the tournament on the screen began. */
  #shown: Beginning | undefined;

  constructor(game: string) {
    this.database = databaseOf(game);
    this.setup = new Setup(formOf(game), () => this.database.content.value.csv);
    this.log = new Log(this.database, typedLog(game));
    void this.database.load();
    this.journal = new Journal(game);
    void this.#recall();
    afterRestoring(() => void this.#recall());
  }

  /** Begins the tournament that is set up, in place of the last. */
  async start(): Promise<void> {
    const carriesOver = this.setup.fromDatabase.value && this.setup.format.value !== 'sprt';
    const database = async () => (carriesOver ? this.database.load() : null);
    // A setup that cannot begin is refused before anything is asked.
    if (!this.#tries(() => new core.Tournament(JSON.stringify(this.setup.request(''))).free())) return;
    await this.#ask([], async (replaces) => this.#begin(await database(), false, replaces));
  }

  /** The same with luck that no stored tournament is likely to have had. */
  startAfresh(): Promise<void> {
    this.setup.seed.value = Math.floor(Math.random() * FRESH_SEEDS);
    return this.start();
  }

  /** Everyone in it starts level, whatever the database holds. */
  demonstrate(equal: boolean): Promise<void> {
    return this.#ask(this.setup.hasOwnPlayers ? ['players'] : [], async (replaces) => {
      this.setup.demonstrate(equal);
      this.#begin(null, true, replaces);
    });
  }

  /** Renames an added file, and with `keepsRating` its stored player. Throws if the name is taken. */
  async renameFile(added: AddedFile, typed: string, keepsRating: boolean): Promise<void> {
    const to = this.setup.freeFileName(added.key, typed);
    const player = this.setup.offers.value.find(({ key }) => key === added.key)?.player;
    if (keepsRating && player?.id) await this.database.change({ rename: { name: player.name, to } });
    this.setup.putFile({ ...added, name: to });
  }

  /** Calls `begin` with the id of the kept tournament, once the user has agreed to whatever is lost. */
  async #ask(others: Question['losses'], begin: (replaces?: string) => Promise<void>): Promise<void> {
    await this.#recall();
    const kept = await this.journal.beginning();
    const losses = [...others];
    if (kept && !kept.isDemonstration && kept.id !== this.#shown?.id) losses.unshift('kept');
    if (this.run.peek()?.ratings.games && !this.#shown?.isDemonstration) losses.unshift('shown');
    const goAhead = () => begin(kept?.id);
    if (losses.length === 0) await goAhead();
    else this.question.value = { losses, goAhead };
  }

  #begin(database: string | null, isDemonstration: boolean, replaces?: string): void {
    this.#tries(() => {
      const [request, id] = [this.setup.request(database ?? ''), freshKey()];
      const run = new TournamentRun(request, database !== null, { keep: this.#keeper(id) });
      this.run.peek()?.pause();
      const beginning = { id, model: core.version().model, request, database, isDemonstration };
      this.#show(run, beginning);
      void this.journal.begin(beginning, replaces);
    });
  }

  /** Shows the tournament that the browser keeps, unless one is shown already. */
  async #recall(): Promise<void> {
    const kept = this.run.peek() ? null : await this.journal.read();
    if (!kept || this.run.peek()) return;
    const { played, ...beginning } = kept;
    if (kept.form) this.setup.form.fill(formOfJournal(kept.form));
    const keeping = { keep: this.#keeper(kept.id), earlier: played };
    const request = { ...kept.request, settings: asOf(kept.model, kept.request.settings) };
    if (this.#tries(() => this.#show(new TournamentRun(request, kept.database !== null, keeping), beginning)))
      return;
    const message = { ja: '前回の大会を開けませんでした。', en: 'The last tournament could not be opened.' };
    this.problems.value = [{ severity: 'warning', path: '', message }, ...this.problems.peek()];
  }

  #show(run: TournamentRun, beginning: Beginning): void {
    this.#shown = beginning;
    this.run.value = run;
    this.model.value = beginning.model;
  }

  /** Says whether `work` succeeded, and shows its problems if not. */
  #tries(work: () => void): boolean {
    try {
      work();
      this.problems.value = [];
    } catch (thrown) {
      this.problems.value = problemsOf(thrown);
    }
    return this.problems.peek().length === 0;
  }

  #keeper(id: string) {
    return (played: TournamentPlayed[]) => void this.journal.add(id, played);
  }
}

const byGame = new Map<string, Tournaments>();

export function tournamentsOf(game: string): Tournaments {
  const tournaments = byGame.get(game) ?? new Tournaments(game);
  byGame.set(game, tournaments);
  return tournaments;
}
