import '../../testing/core';
import { expect, test } from 'vitest';
import { core, type TournamentPlayed, type TournamentRequest } from '../../base/core';
import { fakeWorkers } from '../../testing/workers';
import { KeptForm } from './form';
import { TournamentRun } from './run';
import { Setup } from './setup';
import type { FormatKind } from './words';

function plain(format: FormatKind): TournamentRequest {
  const setup = new Setup(new KeptForm('robocon'));
  setup.demonstrate(false);
  setup.format.value = format;
  setup.rounds.value = { ...setup.rounds.value, [format]: format === 'sprt' ? 1000 : 12 };
  return setup.request('');
}

async function done(run: TournamentRun): Promise<TournamentRun> {
  await run.rested;
  expect(run.state.value).toBe('done');
  return run;
}

test.each<FormatKind>(['round_robin', 'random', 'close', 'cup', 'sprt'])(
  '%s gives the same log on any workers, and across a pause',
  async (format) => {
    fakeWorkers(1);
    const one = await done(new TournamentRun(plain(format), false));
    fakeWorkers(5, (job) => job === 2 && many.pause());
    const many = new TournamentRun(plain(format), false);
    await many.rested;
    expect([many.state.value, many.fraction < 1]).toEqual(['paused', true]);
    void many.start();
    expect((await done(many)).log()).toBe(one.log());
    expect(one.log().trim().split('\n')).toHaveLength(one.report.value.games + 1);
  },
  60_000,
);

test.each<FormatKind>(['close', 'cup', 'sprt'])(
  '%s goes on from what was kept, whichever results are missing or there twice',
  async (format) => {
    fakeWorkers(3);
    const kept: TournamentPlayed[] = [];
    const whole = await done(new TournamentRun(plain(format), false, { keep: (it) => kept.push(...it) }));
    expect(new TournamentRun(plain(format), false, { earlier: kept }).state.value).toBe('done');
    const earlier = [...kept, ...kept].filter(({ number }) => number !== 7).toReversed();
    const again = new TournamentRun(plain(format), false, { earlier });
    expect([again.state.value, again.report.value.games]).toEqual(['paused', 7]);
    void again.start();
    expect((await done(again)).log()).toBe(whole.log());
  },
  60_000,
);

test('a listed game of two strategies is the one that its replay shows', async () => {
  fakeWorkers(2);
  const setup = new Setup(new KeptForm('robocon'));
  setup.choosePresets('none');
  setup.tick(
    setup.offers.value.slice(0, 3).map(({ key }) => key),
    true,
  );
  setup.rounds.value = { ...setup.rounds.value, round_robin: 1 };
  const run = await done(new TournamentRun(setup.request(''), false));
  const { total, rows } = await run.page({ players: [2], from: 1, most: 2 });
  expect([total, rows.length]).toEqual([4, 2]);
  for (const { number, score } of rows) {
    const match = run.matchOf?.(number);
    expect(match && new core.Replay(match, core.recordMatch(match)).summary().outcome.score).toEqual(score);
  }
}, 60_000);

test('an entrant starts from the rating stored under its name', () => {
  const setup = new Setup(new KeptForm('robocon'));
  setup.kind.value = 'strengths';
  setup.plain.value = ['Ａ', 'B'].map((name) => ({ name, strength: 500 }));
  const { entrants } = setup.request('id,display_name,rating\n1,a,2345\n');
  expect(entrants.map(({ player }) => player.rating)).toEqual([2345, 2000]);
});

test('a name that states its strength follows a change of it', () => {
  const setup = new Setup(new KeptForm('robocon'));
  setup.plain.value = ['A（強さ 50）', 'Class 50'].map((name) => ({ name, strength: 50 }));
  setup.setStrength(0, 7);
  setup.setStrength(1, 7);
  expect(setup.plain.value.map(({ name }) => name)).toEqual(['A（強さ 7）', 'Class 50']);
});
