import { batch, signal } from '@preact/signals';
import { type Problem, problemsOf, type RatedLog } from '../core';
import { refusal } from '../core/problems';
import type { Database } from './database';
import { GameList, type RatedGames } from './games';
import type { LogOrder } from './jobs';
import { USUAL_METHOD } from './setup';

const MOST_MEGABYTES = 256;

/** A game log that the user chose or typed, and its ratings. */
export class Log {
  readonly method = signal(USUAL_METHOD);
  readonly fromDatabase = signal(true);
  /** Empty for a typed log. */
  readonly fileName = signal('');
  readonly busy = signal(false);
  readonly games = signal<RatedGames | null>(null);
  /** Errors if there are no games, else warnings. */
  readonly problems = signal<Problem[]>([]);

  #source: Promise<Uint8Array> | undefined;
  /** The database as it was when the log was opened, so that storing does not count it twice. */
  #start: Promise<string> | undefined;
  #abort = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly work: (order: LogOrder, signal?: AbortSignal) => Promise<RatedLog>,
    readonly typed = signal(''),
  ) {}

  open(file: File): Promise<void> {
    this.fileName.value = file.name;
    this.#source = bytesOf(file);
    this.#start = this.database.load();
    return this.rate();
  }

  readTyped(): Promise<void> {
    this.fileName.value = '';
    this.#source = bytesOf(new Blob([this.typed.peek()]));
    this.#start = this.database.load();
    return this.rate();
  }

  cancel(): void {
    this.#abort.abort();
    this.busy.value = false;
  }

  /** Rates the last log again, as the options now say. */
  async rate(): Promise<void> {
    if (!this.#source) return;
    this.cancel();
    this.#abort = new AbortController();
    const { signal } = this.#abort;
    this.busy.value = true;
    const [games, problems] = await this.#rated(this.#source, signal).catch((thrown): [null, Problem[]] => [
      null,
      problemsOf(thrown),
    ]);
    if (signal.aborted) return;
    batch(() => {
      this.games.value = games;
      this.problems.value = problems;
      this.busy.value = false;
    });
  }

  async #rated(source: Promise<Uint8Array>, signal: AbortSignal): Promise<[RatedGames, Problem[]]> {
    const log = await source;
    const database = this.fromDatabase.peek() ? ((await this.#start) ?? '') : null;
    const order = { log, method: this.method.peek(), database: database ?? '' };
    const rated = await this.work({ ...order, query: { players: [], from: 0, most: 0 } }, signal);
    const games: RatedGames = {
      ratings: rated.report,
      database,
      list: new GameList(),
      finals: () => rated.finals,
      // Rating anew for each page spares holding a million games.
      page: async (query) => (await this.work({ ...order, query })).page,
    };
    return [games, rated.warnings];
  }
}

/** Throws if the file is too large to hold. */
export async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size <= MOST_MEGABYTES * 2 ** 20) return new Uint8Array(await file.arrayBuffer());
  throw refusal({
    ja: `${MOST_MEGABYTES} MB を超えるファイルはブラウザでは読めません。コマンドラインを使ってください。`,
    en: `A file of over ${MOST_MEGABYTES} MB cannot be read in the browser. Use the command line.`,
  });
}
