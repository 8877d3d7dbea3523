import { batch, computed, signal } from '@preact/signals';
import {
  core,
  type Problem,
  problemsOf,
  type RatingMethod,
  type Sprt,
  type StrategyFile,
  type TournamentFormat,
  type TournamentRequest,
} from '../core';
import { isRefusal, refusal } from '../core/problems';
import { lang, nameOf } from '../i18n';
import { library } from '../library';
import { chosenStrategy, type StrategyChoice } from '../library/choice';
import { readStrategy } from '../library/files';
import { distinctNames, freeName } from '../library/labels';
import { withoutLayout } from '../links/link';
import { ownSettings } from '../settings/remembered';
import { catalogue, foundTrees, presets } from '../shell/game';

export type FormatKind = TournamentFormat['kind'];
type PlainPlayer = { name: string; strength: number };

/** A strategy that can be entered. */
export type Offer = { key: string; shelf: 'own' | 'file' | 'preset' | 'tree'; file: StrategyFile };

const FIELDS = [
  'kind',
  'files',
  'ticked',
  'duel',
  'plain',
  'format',
  'rounds',
  'ownGroups',
  'advance',
  'test',
  'method',
  'seed',
  'fromDatabase',
] as const;

/** What the user has entered, as data that storage takes. */
export type Form = { [Field in (typeof FIELDS)[number]]?: Setup[Field]['value'] };

export const USUAL_METHOD: RatingMethod = { system: 'elo', k: 32, draws: 'count' };
const USUAL_ROUNDS = { round_robin: 10, random: 100, close: 100, cup: 100, sprt: 100_000 };
const USUAL_STRENGTH = 1000;

/** Which tournament to hold. */
export class Setup {
  readonly kind = signal<'strategies' | 'strengths'>('strategies');
  readonly files = signal<StrategyFile[]>([]);
  /** Files that were chosen but cannot be entered. */
  readonly unread = signal<{ name: string; problems: Problem[] }[]>([]);
  /** The keys of the offers that take part. */
  readonly ticked = signal<ReadonlySet<string>>(new Set(topEight()));
  /** The two of a sequential test: the new one, and the one to beat. */
  readonly duel = signal<[StrategyChoice, StrategyChoice]>([{ from: 'open' }, secondPreset()]);
  readonly plain = signal(plainPlayersOf(core.demonstration(false, lang.peek())));

  readonly format = signal<FormatKind>('round_robin');
  readonly rounds = signal<Record<FormatKind, number>>(USUAL_ROUNDS);
  /** Null follows the number of entrants. */
  readonly ownGroups = signal<number | null>(null);
  readonly advance = signal(2);
  readonly test = signal<Sprt>({ elo0: 0, elo1: 10, alpha: 0.05, beta: 0.05 });
  readonly method = signal(USUAL_METHOD);
  readonly seed = signal(0);
  readonly fromDatabase = signal(true);

  readonly offers = computed((): Offer[] => [
    ...library.entries.value
      .map(({ id, file }): Offer => ({ key: `own:${id}`, shelf: 'own', file }))
      .toSorted((a, b) => nameOf(a.file).localeCompare(nameOf(b.file)) || a.key.localeCompare(b.key)),
    ...this.files.value.map((file, index): Offer => ({ key: `file:${index}`, shelf: 'file', file })),
    ...presets.value.map(({ id, file }): Offer => ({ key: id, shelf: 'preset', file })),
    ...foundTrees.value.map(({ id, file }): Offer => ({ key: id, shelf: 'tree', file })),
  ]);

  readonly #strategies = computed(() =>
    this.format.value === 'sprt'
      ? this.duel.value.map(chosenStrategy)
      : this.offers.value.filter(({ key }) => this.ticked.value.has(key)).map(({ file }) => file),
  );

  readonly #plain = computed(() => this.plain.value.slice(0, this.format.value === 'sprt' ? 2 : undefined));

  readonly size = computed(
    () => (this.kind.value === 'strategies' ? this.#strategies : this.#plain).value.length,
  );

  readonly groups = computed(() => this.ownGroups.value ?? core.usualGroups(this.size.value));

  form(): Form {
    return Object.fromEntries(FIELDS.map((field) => [field, this[field].peek()]));
  }

  fillIn(form: Form): void {
    batch(() => {
      for (const field of FIELDS) this[field].value = form[field] ?? this[field].peek();
    });
  }

  tick(keys: string[], on: boolean): void {
    const others = [...this.ticked.peek()].filter((key) => !keys.includes(key));
    this.ticked.value = new Set(on ? [...others, ...keys] : others);
  }

  /** Enters a built-in group in place of the presets that were entered. */
  choosePresets(group: 'top8' | 'all' | 'none'): void {
    const all = presets.peek().map(({ id }) => id);
    batch(() => {
      this.tick(all, group === 'all');
      if (group === 'top8') this.tick(topEight(), true);
    });
  }

  async addFiles(files: File[]): Promise<void> {
    const [unread, { game }] = [[] as { name: string; problems: Problem[] }[], catalogue.peek()];
    for (const file of files) {
      try {
        const strategy = await readStrategy(file, game);
        this.files.value = [...this.files.peek(), strategy];
        this.tick([`file:${this.files.peek().length - 1}`], true);
      } catch (thrown) {
        unread.push({ name: file.name, problems: problemsOf(thrown) });
      }
    }
    this.unread.value = unread;
  }

  addPlainPlayer(name: string): void {
    const players = this.plain.peek();
    const free = freeName(
      name,
      players.map((player) => player.name),
    );
    this.plain.value = [...players, { name: free, strength: USUAL_STRENGTH }];
  }

  /** A name that ends by stating the strength in brackets, as the demonstration's do, follows it. */
  setStrength(index: number, strength: number): void {
    this.plain.value = this.plain.peek().map((player, at) => {
      const stated = new RegExp(`\\b${player.strength}(?=[)）]$)`);
      return at === index ? { name: player.name.replace(stated, String(strength)), strength } : player;
    });
  }

  /** Sets up the six plain players, of equal or of unequal strength. */
  demonstrate(equal: boolean): void {
    const demonstration = core.demonstration(equal, lang.peek());
    const { kind, rounds } = demonstration.format;
    batch(() => {
      this.kind.value = 'strengths';
      this.plain.value = plainPlayersOf(demonstration);
      this.format.value = kind;
      this.rounds.value = { ...this.rounds.peek(), [kind]: rounds };
    });
  }

  /** The tournament, with its entrants' ratings from `database`. Throws a strategy's errors. */
  request(database: string): TournamentRequest {
    const common = { format: this.#format(), seed: this.seed.value, method: this.method.value };
    const entered = <Entry>(names: string[], entries: Entry[]) =>
      core.entrantsOf(database, names).map((player, index) => ({ player, ...(entries[index] as Entry) }));
    if (this.kind.value === 'strengths') {
      const plain = this.#plain.value;
      const strengths = plain.map(({ strength }) => ({ strength }));
      return {
        ...common,
        entrants: entered(
          plain.map(({ name }) => name),
          strengths,
        ),
      };
    }
    const strategies = this.#strategies.value.map((file) => ({ strategy: playable(file) }));
    const entrants = entered(distinctNames(this.#strategies.value, lang.value), strategies);
    return { ...common, game: catalogue.value.game, settings: ownSettings.value, entrants };
  }

  #format(): TournamentFormat {
    const kind = this.format.value;
    const rounds = this.rounds.value[kind];
    if (kind === 'cup') return { kind, rounds, groups: this.groups.value, advance: this.advance.value };
    return kind === 'sprt' ? { kind, rounds, test: this.test.value } : { kind, rounds };
  }
}

/** Names the strategy that has errors, where the core could only number it. */
function playable(file: StrategyFile): StrategyFile {
  const bare = withoutLayout(file);
  try {
    core.writeFile({ kind: 'strategy', file: bare });
    return bare;
  } catch (thrown) {
    if (!isRefusal(thrown)) throw thrown;
    throw refusal({
      ja: `「${nameOf(file, 'ja')}」にはエラーがあります。「作戦を作る」で直すか、参加者から外してください。`,
      en: `“${nameOf(file, 'en')}” has errors. Mend it in Build, or leave it out.`,
    });
  }
}

function topEight(): string[] {
  return core.builtinGroup(catalogue.peek().game, 'top8');
}

function secondPreset(): StrategyChoice {
  const preset = presets.peek()[1];
  return preset ? { from: 'preset', id: preset.id } : { from: 'open' };
}

function plainPlayersOf({ entrants }: TournamentRequest): PlainPlayer[] {
  return entrants.flatMap((it) =>
    'strength' in it ? [{ name: it.player.name, strength: it.strength }] : [],
  );
}
