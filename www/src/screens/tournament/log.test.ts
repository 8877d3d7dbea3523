import '../../testing/core';
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, test, vi } from 'vitest';
import { memoryStorage } from '../../testing/tabs';
import { fakeWorkers } from '../../testing/workers';
import { Database } from './database';
import { Log } from './log';
import { TypedLog } from './typed';

fakeWorkers(2);

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', memoryStorage());
  vi.stubGlobal('sessionStorage', memoryStorage());
});

/** The log page of a new tab. */
function tab() {
  const database = new Database('game');
  const log = new Log(database, new TypedLog('game'));
  const type = (...rows: string[]) => {
    log.typed.value = ['player1,player2,winner', ...rows].join('\n');
  };
  const ratings = () => database.content.value.players.map(({ name, rating }) => `${name} ${rating}`);
  return { database, log, type, ratings };
}

test('what is stored is the log as it was last corrected, or nothing if that cannot be read', async () => {
  const { log, type, ratings } = tab();
  type('A,B,1');
  await log.readTyped();
  type('A,B,9');
  expect([await log.store(), ratings()]).toEqual([null, []]);
  type('A,B,2');
  log.method.value = { ...log.method.value, k: 10 };
  await log.store();
  expect([ratings(), log.isOutdated]).toEqual([['A 1995', 'B 2005'], false]);
});

test.each(['elo', 'stepped', 'glicko2', 'fit'] as const)(
  'under %s a stored 2400 who wins does not drop, whatever the log says of them',
  async (system) => {
    const { database, log } = tab();
    await database.change({ add: { name: 'A', rating: 2400 } });
    log.method.value = { ...log.method.value, system };
    log.typed.value = 'player1,player1rating,player2,player2rating,winner\nA,2000,B,2000,1';
    await log.readTyped();
    await log.store();
    expect(database.content.value.players[0]?.rating).toBeGreaterThan(2400);
  },
);

test('a game counts once, from whichever tab, unless the user says that it is another', async () => {
  const [one, other] = [tab(), tab()];
  one.type('A,B,1');
  other.type('A,B,1');
  await Promise.all([one.log.readTyped(), other.log.readTyped()]);
  const both = await Promise.all([one.log.store(), other.log.store()]);
  expect([both.map((it) => it?.added).sort(), other.ratings()]).toEqual([
    [0, 1],
    ['A 2016', 'B 1984'],
  ]);
  one.log.again.value = true;
  await one.log.store();
  await one.log.store();
  expect(one.ratings()).toEqual(['A 2031', 'B 1969']);
});

test('a stored log that grew and was then corrected takes the place of both, after a restart too', async () => {
  const first = tab();
  first.type('A,B,1');
  await first.log.readTyped();
  await first.log.store();
  first.type('A,B,1', 'C,D,1');
  await first.log.current();
  expect([await first.log.mayCorrect(), (await first.log.store())?.added]).toEqual([false, 1]);

  const { log, type, ratings } = tab();
  type('A,B,2', 'C,D,1');
  await log.readTyped();
  expect(await log.mayCorrect()).toBe(true);
  await log.store(true);
  expect(ratings()).toEqual(['A 1984', 'B 2016', 'C 2016', 'D 1984']);
});

test('a correction never takes back a later change', async () => {
  const { database, log, type, ratings } = tab();
  type('A,B,1');
  await log.readTyped();
  await log.store();
  await database.change({ rate: { name: 'A', rating: 2500 } });
  type('A,B,2');
  await expect(log.store(true)).rejects.toHaveProperty('problems');
  expect([await log.mayCorrect(), ratings()]).toEqual([false, ['A 2500', 'B 1984']]);
});

const textsOf = (typed: TypedLog) => [typed.value, ...typed.aside.value.map(({ text }) => text)];

test('a tab that has not heard of another’s typing sets it aside, and both outlive the browser', () => {
  const [one, other] = [new TypedLog('game'), new TypedLog('game')];
  one.value = 'one';
  other.value = 'o';
  other.value = 'other';
  const later = new TypedLog('game');
  expect(textsOf(later)).toEqual(['other', 'one']);
  later.swap(later.aside.value[0]?.key ?? '');
  expect([textsOf(later), textsOf(new TypedLog('another game'))]).toEqual([['one', 'other'], ['']]);
});

test('the logs that version 0.1 left in two tabs are both taken over, once', () => {
  for (const text of ['one', 'other']) {
    sessionStorage.setItem('sakusen.typed-log.game', text);
    new TypedLog('game');
  }
  expect([textsOf(new TypedLog('game')), sessionStorage.length]).toEqual([['one', 'other'], 0]);
});

test('a log that storage refuses stays in the page, which says so', () => {
  const typed = new TypedLog('game');
  typed.value = 'kept';
  const full = vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  typed.value = 'refused';
  expect([typed.value, typed.unsaved, new TypedLog('game').value]).toEqual(['refused', true, 'kept']);
  full.mockRestore();
  typed.value = 'kept again';
  expect([textsOf(new TypedLog('game')), typed.unsaved]).toEqual([['kept again'], false]);
});
