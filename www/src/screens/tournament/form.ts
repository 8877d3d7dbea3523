// How a tournament's setup is kept: each field as JSON under a key of its own, so that two tabs
// that change different fields both have their way.

import { computed } from '@preact/signals';
import type { RatingMethod, Sprt, StrategyFile } from '../../base/core';
import { parseJson } from '../../base/json';
import type { StrategyChoice } from '../../shared/library/choice';
import { isDraft } from '../../shared/library/records';
import { Drafts } from './drafts';
import { FORMATS, type FormatKind, SYSTEMS } from './words';

export type PlainPlayer = { name: string; strength: number };

/** A strategy from the file called `origin`. Once it has a `name`, that stays whoever else enters. */
export type AddedFile = { key: string; file: StrategyFile; origin: string; name?: string };

export type Form = {
  kind: 'strategies' | 'strengths';
  added: AddedFile[];
  ticked: string[];
  duel: [StrategyChoice, StrategyChoice];
  plain: PlainPlayer[];
  format: FormatKind;
  rounds: Record<FormatKind, number>;
  ownGroups: number | null;
  advance: number;
  test: Sprt;
  method: RatingMethod;
  seed: number;
  fromDatabase: boolean;
};

export type Field<Value> = { value: Value };

type Test = (value: unknown) => boolean;

const isText: Test = (it) => typeof it === 'string';
const isNumber: Test = Number.isFinite;
const oneOf =
  (...allowed: unknown[]): Test =>
  (it) =>
    allowed.includes(it);
const either =
  (...tests: Test[]): Test =>
  (it) =>
    tests.some((test) => test(it));
const listOf =
  (test: Test): Test =>
  (it) =>
    Array.isArray(it) && it.every(test);
const having =
  (tests: Record<string, Test>): Test =>
  (it) =>
    Object.entries(tests).every(([key, test]) => test(Object(it)[key]));
const numbers = (...keys: string[]) => having(Object.fromEntries(keys.map((key) => [key, isNumber])));

const isChoice = either(
  having({ from: oneOf('open'), file: oneOf(undefined) }),
  having({ from: oneOf('preset', 'library'), id: isText, file: oneOf(undefined) }),
  having({ from: oneOf('file', 'link'), file: isDraft }),
);

/** The outline of each field. The core checks the rest when a tournament begins. */
const OUTLINES: Record<keyof Form, Test> = {
  kind: oneOf('strategies', 'strengths'),
  added: listOf(
    having({ key: isText, file: isDraft, origin: isText, name: either(isText, oneOf(undefined)) }),
  ),
  ticked: listOf(isText),
  duel: (it) => listOf(isChoice)(it) && Object(it).length === 2,
  plain: listOf(having({ name: isText, strength: isNumber })),
  format: oneOf(...Object.keys(FORMATS)),
  rounds: numbers(...Object.keys(FORMATS)),
  ownGroups: either(isNumber, oneOf(null)),
  advance: isNumber,
  test: numbers('elo0', 'elo1', 'alpha', 'beta'),
  method: having({ system: oneOf(...Object.keys(SYSTEMS)), k: isNumber, draws: oneOf('count', 'ignore') }),
  seed: isNumber,
  fromDatabase: oneOf(true, false),
};

/** The fields of one game's setup that the user has changed. */
export class KeptForm {
  readonly #drafts: Drafts;

  constructor(game: string) {
    this.#drafts = new Drafts(`tournament.${game}.`);
  }

  get unsaved(): boolean {
    return this.#drafts.unsaved.value;
  }

  field<Name extends keyof Form>(name: Name, usual: () => Form[Name]): Field<Form[Name]> {
    const drafts = this.#drafts;
    const text = computed(() => drafts.get(name));
    const value = computed(() => formIn({ [name]: parseJson(text.value) })[name] ?? usual());
    return {
      get value() {
        return value.value;
      },
      set value(next) {
        drafts.set(name, JSON.stringify(next));
      },
    };
  }

  changed(): Partial<Form> {
    return formIn(
      Object.fromEntries([...this.#drafts.texts.value].map(([name, it]) => [name, parseJson(it)])),
    );
  }

  /** Takes the files of `form` that are new, and its other fields where the user has changed nothing. */
  fill(form: Partial<Form>): 'added' | 'same' | 'other' {
    const here = this.changed();
    const files = (form.added ?? []).filter(({ key }) => !here.added?.some((it) => it.key === key));
    const merged = {
      ...form,
      ...here,
      ...(files.length > 0 && { added: [...(here.added ?? []), ...files] }),
    };
    const differing = (one: Partial<Form>, other: Partial<Form>) =>
      Object.entries(one).filter(([name, it]) => JSON.stringify(it) !== JSON.stringify(Object(other)[name]));
    const news = differing(merged, here);
    for (const [name, value] of news) this.#drafts.set(name, JSON.stringify(value));
    if (news.length > 0) return 'added';
    return differing(form, here).length === 0 ? 'same' : 'other';
  }
}

/** Those fields of `stored` that have their outline. */
export function formIn(stored: Record<string, unknown>): Partial<Form> {
  const whole = Object.entries(OUTLINES).filter(([name, isWhole]) => isWhole(stored[name]));
  return Object.fromEntries(whole.map(([name]) => [name, stored[name]]));
}

/** The setup that version 0.1 kept with its tournament, where a file's key was its place. */
export function formOfJournal({ files, ticked, ...others }: Record<string, unknown>): Partial<Form> {
  return formIn({
    ...others,
    added: Array.isArray(files) && files.map((file, index) => ({ key: `file:${index}`, file, origin: '' })),
    ticked: ticked instanceof Set && [...ticked],
  });
}

const forms = new Map<string, KeptForm>();

export function formOf(game: string): KeptForm {
  const form = forms.get(game) ?? new KeptForm(game);
  forms.set(game, form);
  return form;
}
