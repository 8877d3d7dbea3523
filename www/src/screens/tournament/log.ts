import { batch, signal } from '@preact/signals';
import { type Problem, problemsOf, type RatingMethod } from '../../base/core';
import { refusal } from '../../base/core/problems';
import { runJob } from '../../shared/work/workers';
import type { Database, Recorded } from './database';
import { GameList, type RatedGames } from './games';
import { USUAL_METHOD } from './setup';
import type { TypedLog } from './typed';

const MOST_MEGABYTES = 256;

/** All that the ratings on the screen follow from, besides the database. */
type Asked = { source: File | string; method: RatingMethod; fromDatabase: boolean; again: boolean };

/** A game log that the user chose or typed, and its ratings. */
export class Log {
  readonly method = signal(USUAL_METHOD);
  readonly fromDatabase = signal(true);
  /** Whether results like those that the database holds are new games. */
  readonly again = signal(false);
  /** Null for the typed log. */
  readonly file = signal<File | null>(null);
  readonly busy = signal(false);
  readonly games = signal<RatedGames | null>(null);
  /** Errors if there are no games, else warnings. */
  readonly problems = signal<Problem[]>([]);

  /** What was last rated to its end. */
  readonly #answered = signal<Asked | null>(null);
  /** The log that was last read. A file cannot be read again once it has been edited. */
  #bytes: Promise<Uint8Array> | undefined;
  #abort = new AbortController();

  constructor(
    private readonly database: Database,
    readonly typed: TypedLog,
  ) {}

  /** Whether the text or the options on the screen are no longer those that were rated. */
  get isOutdated(): boolean {
    const answered = this.#answered.value;
    return Object.entries(this.#asked()).some(([key, value]) => Object(answered)[key] !== value);
  }

  open(file: File): Promise<void> {
    this.file.value = file;
    this.again.value = false;
    this.#bytes = bytesOf(file);
    return this.#rate();
  }

  readTyped(): Promise<void> {
    this.file.value = null;
    return this.#rate();
  }

  cancel(): void {
    this.#abort.abort();
    this.busy.value = false;
  }

  /** Rates the last file again, or the typed log as it is now, if either has been read. */
  async rateAgain(): Promise<void> {
    if (this.#bytes) await this.#rate();
  }

  async #rate(): Promise<void> {
    const { source } = this.#asked();
    if (typeof source === 'string') {
      // That the last text held new games says nothing of this one.
      if (source !== this.#answered.peek()?.source) this.again.value = false;
      // The mark says that it is UTF-8, so that its encoding is never guessed.
      this.#bytes = bytesOf(new Blob(['\ufeff', source.replace(/^\ufeff/, '')]));
    }
    if (!this.#bytes) return;
    this.cancel();
    this.#abort = new AbortController();
    const [{ signal }, asked] = [this.#abort, this.#asked()];
    this.busy.value = true;
    const [games, problems] = await this.#rated(this.#bytes, asked, signal).catch(
      (thrown): [null, Problem[]] => [null, problemsOf(thrown)],
    );
    if (signal.aborted) return;
    batch(() => {
      this.#answered.value = asked;
      this.games.value = games;
      this.problems.value = problems;
      this.busy.value = false;
    });
  }

  /** The games of what is on the screen now. Null if that cannot be read, or the user stopped it. */
  async current(): Promise<RatedGames | null> {
    if (this.isOutdated) await this.rateAgain();
    return this.isOutdated ? null : this.games.peek();
  }

  /** Whether this may be a correction of the log that was just stored, rather than more games. */
  async mayCorrect(): Promise<boolean> {
    const [log, last] = [await this.#bytes, await this.database.lastLog()];
    if (!log || !last || this.again.peek()) return false;
    return last.name === this.file.peek()?.name && !continues(log, last.log);
  }

  /** Stores what is on the screen, with `corrects` in place of the log that was just stored. Throws its problems. */
  async store(corrects = false): Promise<Recorded | null> {
    if (!(await this.current()) || !this.#bytes) return null;
    const bytes = this.#bytes;
    const { method, again } = this.#asked();
    // Else a second press would count the games once more.
    batch(() => {
      this.again.value = false;
      this.#answered.value = this.#asked();
    });
    const [log, last, name] = [await bytes, await this.database.lastLog(), this.file.peek()?.name];
    const recorded = await this.database.record((now) => {
      if (corrects && now !== last?.after) throw refusal(CHANGED_SINCE);
      return runJob('storeLog', { log, method, again, database: corrects && last ? last.before : now });
    }, corrects);
    if (recorded.undo) {
      const goesOn =
        last && last.after === recorded.before && (corrects || (!again && continues(log, last.log)));
      await this.database.noteLog({
        name,
        log,
        before: goesOn ? last.before : recorded.before,
        after: recorded.database.csv,
      });
    }
    return recorded;
  }

  #asked(): Asked {
    return {
      source: this.file.value ?? this.typed.value,
      method: this.method.value,
      fromDatabase: this.fromDatabase.value,
      again: this.again.value,
    };
  }

  async #rated(
    bytes: Promise<Uint8Array>,
    { method, fromDatabase, again }: Asked,
    signal: AbortSignal,
  ): Promise<[RatedGames, Problem[]]> {
    const order = {
      log: await bytes,
      method,
      again,
      database: fromDatabase ? await this.database.load() : '',
    };
    const rated = await runJob('rateLog', { ...order, query: { players: [], from: 0, most: 0 } }, { signal });
    const games: RatedGames = {
      ratings: rated.report,
      list: new GameList(),
      finals: () => rated.finals,
      // Rating anew for each page spares holding a million games.
      page: async (query) => (await runJob('rateLog', { ...order, query })).page,
    };
    // The standings show their own.
    const shown = rated.report.warnings.map(({ message }) => message.en);
    return [games, rated.warnings.filter(({ message }) => !shown.includes(message.en))];
  }
}

const CHANGED_SINCE = {
  ja: '前に記録したあとで名簿が変わったので、その記録は取り消せません。',
  en: 'The players have changed since that log was stored, so it cannot be taken back.',
};

const SPACE = 32;

/** Whether `log` is `earlier`, with or without more rows. */
function continues(log: Uint8Array, earlier: Uint8Array): boolean {
  const end = earlier.findLastIndex((byte) => byte > SPACE) + 1;
  return earlier.subarray(0, end).every((byte, at) => byte === log[at]) && (log[end] ?? 0) <= SPACE;
}

/** Throws if the file is too large to hold. */
export async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size <= MOST_MEGABYTES * 2 ** 20) return new Uint8Array(await file.arrayBuffer());
  throw refusal({
    ja: `${MOST_MEGABYTES} MB を超えるファイルはブラウザでは読めません。コマンドラインを使ってください。`,
    en: `A file of over ${MOST_MEGABYTES} MB cannot be read in the browser. Use the command line.`,
  });
}
