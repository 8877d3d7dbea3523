import '../../testing/core';
import { expect, test, vi } from 'vitest';
import { core, type TournamentPlayed, type TournamentRequest } from '../../base/core';
import { refusal } from '../../base/core/problems';
import { playFixtures } from '../../shared/work/logJobs';
import { KeptForm } from './form';
import { type Crew, TournamentRun } from './run';
import { Setup } from './setup';
import type { FormatKind } from './words';

/** Workers that manage at most `games` at a time, and answer the latest order first. */
function crewOf(size: number, games = Infinity): Crew {
  const waiting: (() => void)[] = [];
  return {
    size,
    async play({ request, fixtures }) {
      await new Promise<void>((turn) => {
        waiting.push(turn);
        setImmediate(() => waiting.pop()?.());
      });
      return playFixtures({ request, fixtures: fixtures.slice(0, games) });
    },
  };
}

function plain(format: FormatKind): TournamentRequest {
  const setup = new Setup(new KeptForm('robocon'));
  setup.demonstrate(false);
  setup.format.value = format;
  setup.rounds.value = { ...setup.rounds.value, [format]: format === 'sprt' ? 1000 : 12 };
  return setup.request('');
}

async function done(run: TournamentRun): Promise<TournamentRun> {
  await vi.waitFor(() => expect(run.state.value).toBe('done'), { timeout: 30_000 });
  return run;
}

test.each<FormatKind>(['round_robin', 'random', 'close', 'cup', 'sprt'])(
  '%s gives the same log on any workers, and across a pause',
  async (format) => {
    const one = await done(new TournamentRun(plain(format), false, crewOf(1)));
    const many = new TournamentRun(plain(format), false, crewOf(5, 3));
    for (let turn = 0; turn < 2; turn += 1) await new Promise(setImmediate);
    many.pause();
    expect([many.state.value, many.progress < 1]).toEqual(['paused', true]);
    many.resume();
    expect((await done(many)).log()).toBe(one.log());
    expect(one.log().trim().split('\n')).toHaveLength(one.report.value.games + 1);
  },
  60_000,
);

test.each<FormatKind>(['close', 'cup', 'sprt'])(
  '%s goes on from what was kept, whichever results are missing or there twice',
  async (format) => {
    const kept: TournamentPlayed[] = [];
    const whole = await done(
      new TournamentRun(plain(format), false, crewOf(3, 2), { keep: (it) => kept.push(...it) }),
    );
    expect(new TournamentRun(plain(format), false, crewOf(0), { earlier: kept }).state.value).toBe('done');
    const earlier = [...kept, ...kept].filter(({ number }) => number !== 7).toReversed();
    const again = new TournamentRun(plain(format), false, crewOf(2), { earlier });
    expect([again.state.value, again.report.value.games]).toEqual(['paused', 7]);
    again.resume();
    expect((await done(again)).log()).toBe(whole.log());
  },
  60_000,
);

test('a worker that dies pauses the tournament, which then goes on with no game lost', async () => {
  const [crew, failures] = [crewOf(2), [refusal({ ja: '停止', en: 'died' })]];
  const play: Crew['play'] = (...order) =>
    failures.length > 0 ? Promise.reject(failures.pop()) : crew.play(...order);
  const run = new TournamentRun(plain('round_robin'), false, { size: 2, play });
  await vi.waitFor(() => expect(run.problems.value[0]?.message.en).toBe('died'));
  run.resume();
  expect((await done(run)).report.value.games).toBe(12 * 6 * 5);
});

test('a listed game of two strategies is the one that its replay shows', async () => {
  const setup = new Setup(new KeptForm('robocon'));
  setup.choosePresets('none');
  setup.tick(
    setup.offers.value.slice(0, 3).map(({ key }) => key),
    true,
  );
  setup.rounds.value = { ...setup.rounds.value, round_robin: 1 };
  const run = await done(new TournamentRun(setup.request(''), false, crewOf(2)));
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
