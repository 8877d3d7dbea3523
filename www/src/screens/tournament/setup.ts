import { batch, computed, signal } from '@preact/signals';
import {
  core,
  type PlayerRecord,
  type RatingMethod,
  type StrategyFile,
  type TournamentFormat,
  type TournamentRequest,
} from '../../base/core';
import { reasonOf, refusal } from '../../base/core/problems';
import { folded, lang, nameOf } from '../../base/i18n';
import { sameJson } from '../../base/json';
import { withoutLayout } from '../../shared/blocks/layout';
import { catalogue, presets } from '../../shared/game';
import { chosenStrategy, type StrategyChoice } from '../../shared/library/choice';
import { type Refused, readStrategies } from '../../shared/library/files';
import { freeName } from '../../shared/library/labels';
import { errorsOf } from '../../shared/models/check';
import { builtinIds } from '../../shared/opponents/groups';
import { ours } from '../../shared/team';
import { driving, settingsOf } from '../../shared/team/conditions';
import { freshKey } from './drafts';
import type { AddedFile, KeptForm, PlainPlayer } from './form';
import { type Enrolled, enrolled, offersWith, originOf, playersOf } from './offers';

export const USUAL_METHOD: RatingMethod = { system: 'elo', k: 32, draws: 'count' };
const USUAL_ROUNDS = { round_robin: 10, random: 100, close: 100, cup: 100, sprt: 100_000 };
const USUAL_STRENGTH = 1000;

/** Which tournament to hold. */
export class Setup {
  readonly kind;
  readonly added;
  /** The keys of the offers that take part. */
  readonly ticked;
  /** The two of a sequential test: the new one, and the one to beat. */
  readonly duel;
  readonly plain;
  readonly format;
  readonly rounds;
  /** Null follows the number of entrants. */
  readonly ownGroups;
  readonly advance;
  readonly test;
  readonly method;
  readonly seed;
  readonly fromDatabase;
  /** Files that were chosen but cannot be entered. */
  readonly unread = signal<Refused[]>([]);

  /** `database` gives the text of the player database as it is now. */
  constructor(
    readonly form: KeptForm,
    private readonly database: () => string = () => '',
  ) {
    this.kind = form.field('kind', () => 'strategies');
    this.added = form.field('added', () => []);
    this.ticked = form.field('ticked', topEight);
    this.duel = form.field('duel', () => [{ from: 'open' }, secondPreset()]);
    this.plain = form.field('plain', () => plainPlayersOf(core.demonstration(false, lang.value)));
    this.format = form.field('format', () => 'round_robin');
    this.rounds = form.field('rounds', () => USUAL_ROUNDS);
    this.ownGroups = form.field('ownGroups', () => null);
    this.advance = form.field('advance', () => 2);
    this.test = form.field('test', () => ({ elo0: 0, elo1: 10, alpha: 0.05, beta: 0.05 }));
    this.method = form.field('method', () => USUAL_METHOD);
    this.seed = form.field('seed', () => 0);
    this.fromDatabase = form.field('fromDatabase', () => true);
  }

  readonly #offers = computed(() => offersWith(this.added.value));

  readonly offers = computed(() => enrolled(this.#offers.value, this.database()));

  readonly #plain = computed((): PlainPlayer[] =>
    this.plain.value.slice(0, this.format.value === 'sprt' ? 2 : undefined),
  );

  readonly size = computed((): number => {
    if (this.kind.value === 'strengths') return this.#plain.value.length;
    return this.format.value === 'sprt' ? 2 : this.#entered(this.#offers.value).length;
  });

  readonly groups = computed((): number => this.ownGroups.value ?? core.usualGroups(this.size.value));

  /** Whether the plain players are the user's own, which a demonstration would replace. */
  get hasOwnPlayers(): boolean {
    const usual = (['ja', 'en'] as const).flatMap((language) =>
      [true, false].map((equal) => JSON.stringify(plainPlayersOf(core.demonstration(equal, language)))),
    );
    return this.plain.value.length > 0 && !usual.includes(JSON.stringify(this.plain.value));
  }

  tick(keys: string[], on: boolean): void {
    const others = this.ticked.value.filter((key) => !keys.includes(key));
    this.ticked.value = on ? [...others, ...keys] : others;
  }

  /** Enters a built-in group in place of the presets that were entered. */
  choosePresets(group: 'top8' | 'all' | 'none'): void {
    const all = presets.peek().map(({ id }) => id);
    batch(() => {
      this.tick(all, group === 'all');
      if (group === 'top8') this.tick(topEight(), true);
    });
  }

  /** Enters these files. One that is on offer already is not offered twice. */
  async addFiles(files: File[]): Promise<void> {
    for (const { name, strategy: file } of await this.#read(files)) {
      const origin = originOf(name, file);
      const same = this.added.value.find((it) => it.origin === origin && sameJson(it.file, file));
      this.putFile(same ?? { key: `file:${freshKey()}`, file, origin });
    }
  }

  /** Enters an added file, in place of the one with its key. */
  putFile(file: AddedFile): void {
    const files = this.added.value;
    const at = files.findIndex(({ key }) => key === file.key);
    this.added.value = at < 0 ? [...files, file] : files.with(at, file);
    this.tick([file.key], true);
  }

  removeFile(key: string): void {
    this.added.value = this.added.value.filter((it) => it.key !== key);
    this.tick([key], false);
  }

  /** `typed` as a name for the file `key`. Throws if it is empty or another entrant's. */
  freeFileName(key: string, typed: string): string {
    const bare = (name: string) => folded(name).replace(/\s/g, '');
    if (!bare(typed)) throw refusal({ ja: '名前を入れてください。', en: 'Enter a name.' });
    const names = this.offers.value
      .filter((it) => it.key !== key)
      .flatMap(({ player, file, name }) => [
        player.name,
        name ?? nameOf(file, 'ja'),
        name ?? nameOf(file, 'en'),
      ]);
    if (!names.some((name) => bare(name) === bare(typed))) return typed.trim();
    throw refusal({
      ja: `「${typed}」はほかの作戦の名前です。別の名前にしてください。`,
      en: `Another strategy is called “${typed}”. Choose another name.`,
    });
  }

  /** Gives an entrant another strategy, under the name and so the rating that it has. Says whether it could. */
  async replaceFile(added: AddedFile, chosen: File): Promise<boolean> {
    const name = this.offers.value.find(({ key }) => key === added.key)?.player.name;
    const [read] = await this.#read([chosen]);
    if (read)
      this.putFile({ key: added.key, file: read.strategy, origin: originOf(read.name, read.strategy), name });
    return read !== undefined;
  }

  addPlainPlayer(name: string): void {
    const players = this.plain.value;
    const free = freeName(
      name,
      players.map((player) => player.name),
    );
    this.plain.value = [...players, { name: free, strength: USUAL_STRENGTH }];
  }

  /** A name that ends by stating the strength in brackets, as the demonstration's do, follows it. */
  setStrength(index: number, strength: number): void {
    this.plain.value = this.plain.value.map((player, at) => {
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
      this.rounds.value = { ...this.rounds.value, [kind]: rounds };
    });
  }

  /** The tournament, with its entrants' ratings from `database`. The user's own drive our robot. Throws a strategy's errors. */
  request(database: string): TournamentRequest {
    const common = { format: this.#format(), seed: this.seed.value, method: this.method.value };
    if (this.kind.value === 'strengths') {
      const plain = this.#plain.value;
      const names = plain.map(({ name }) => name);
      const players = core.entrantsOf(database, names);
      const entrants = plain.map(({ strength }, at) => ({ player: players[at] as PlayerRecord, strength }));
      return { ...common, entrants };
    }
    const entered =
      this.format.value === 'sprt'
        ? this.#duellists()
        : this.#entered(enrolled(this.#offers.value, database));
    const { red_robot: _, ...settings } = settingsOf(ours.value);
    const entrants = entered.map(({ player, file, section }) => {
      const robot = section === 'own' ? ours.value.robot : (file.robot ?? ours.value.their_robot);
      return { player, strategy: playable(driving(file, robot), player.name) };
    });
    return { ...common, game: catalogue.value.game, settings, entrants };
  }

  async #read(files: File[]) {
    const { read, refused } = await readStrategies(files, catalogue.peek().game);
    this.unread.value = refused;
    return read;
  }

  #entered<Offer extends { key: string }>(offers: Offer[]): Offer[] {
    return offers.filter(({ key }) => this.ticked.value.includes(key));
  }

  #duellists(): Pick<Enrolled, 'player' | 'file' | 'section'>[] {
    const entries = this.duel.value.map((choice) => ({
      file: chosenStrategy(choice),
      origin: '',
      from: choice.from,
    }));
    const players = playersOf(entries, '');
    return entries.map(({ file, from }, at) => ({
      file,
      player: players[at] as PlayerRecord,
      section: from === 'open' || from === 'library' ? 'own' : 'file',
    }));
  }

  #format(): TournamentFormat {
    const kind = this.format.value;
    const rounds = this.rounds.value[kind];
    if (kind === 'cup') return { kind, rounds, groups: this.groups.value, advance: this.advance.value };
    return kind === 'sprt' ? { kind, rounds, test: this.test.value } : { kind, rounds };
  }
}

/** Names the strategy that has errors, where the core could only number it. */
function playable(file: StrategyFile, name: string): StrategyFile {
  const bare = withoutLayout(file);
  const problems = errorsOf(bare);
  if (problems.length === 0) return bare;
  const why = reasonOf({ problems });
  throw refusal({
    ja: `「${name}」にはエラーがあります（${why.ja}）。「作戦を作る」で直すか、参加者から外してください。`,
    en: `“${name}” has errors (${why.en}). Mend it in Build, or leave it out.`,
  });
}

function topEight(): string[] {
  return builtinIds('top8');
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
