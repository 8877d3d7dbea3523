import 'fake-indexeddb/auto';
import '../../testing/core';
import { openDB } from 'idb';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { core } from '../../base/core';
import { toasts } from '../../base/ui/toast';
import { presets } from '../../shared/game';
import { library } from '../../shared/library';
import { memoryStorage } from '../../testing/tabs';
import { HandPlayed, keptMatches, MOST_KEPT } from './handPlayed';
import { countOrders } from './requests';
import { Viewer } from './viewer';

const WAIT = { do: 'wait', seconds: 3 };

beforeEach(async () => {
  vi.stubGlobal('sessionStorage', memoryStorage());
  toasts.value = [];
  for (const { file } of presets.value.slice(0, 1)) library.start(file);
  await keptMatches.keys();
  await (await openDB('sakusen-matches')).clear('matches');
});

/** How many orders each kept match has, as another tab would find them. */
async function keptOrders({ handPlayed }: Viewer): Promise<number[]> {
  const elsewhere = new HandPlayed('robocon');
  await handPlayed.load();
  await elsewhere.load();
  return elsewhere.entries.value.map(({ request }) => countOrders(request));
}

/** Red is taken over from the start, and has been told twice to wait 3 s. */
async function driven() {
  const viewer = new Viewer(
    'robocon',
    async (request) => core.recordMatch(request),
    () => {},
  );
  const stop = viewer.watch();
  onTestFinished(async () => {
    stop();
    await viewer.handPlayed.load();
  });
  const after = async (step: () => void) => {
    step();
    await new Promise((resolve) => setTimeout(resolve));
    const summary = viewer.shown.value?.summary;
    return {
      waitsAt: summary?.person?.waiting ? summary.duration_ms : null,
      orders: summary?.person?.ordered_at,
    };
  };
  await after(() => {});
  await after(() => viewer.driving.start('red', 0));
  await after(() => viewer.driving.order(WAIT));
  expect(await after(() => viewer.driving.order(WAIT))).toEqual({ waitsAt: 6000, orders: [0, 3000] });
  return { viewer, driving: viewer.driving, after };
}

test('an order plays on from where the match waited', async () => {
  const { viewer } = await driven();
  expect([viewer.playback.position, viewer.playback.playing.value]).toEqual([3000, true]);
});

test('a second press before the answer gives no second order', async () => {
  const { driving, after } = await driven();
  const pressTwice = () => [driving.order(WAIT), driving.order(WAIT)];
  expect((await after(pressTwice)).waitsAt).toBe(9000);
});

test('undo takes back the hand-back first, and then an order', async () => {
  const { viewer, driving, after } = await driven();
  expect(await after(() => driving.handBack())).toEqual({ waitsAt: null, orders: [0, 3000] });
  expect((await after(() => driving.undo())).waitsAt).toBe(6000);
  expect(await after(() => driving.undo())).toEqual({ waitsAt: 3000, orders: [0] });
  expect([viewer.playback.position, viewer.playback.playing.value]).toEqual([3000, false]);
});

test('taking over again at an earlier moment keeps the orders before it', async () => {
  const { driving, after } = await driven();
  expect(await after(() => driving.start('red', 1000))).toEqual({ waitsAt: 3000, orders: [0] });
  expect((await after(() => driving.start('blue', 1000))).orders).toEqual([]);
});

test('orders belong to their match: another seed starts afresh, and going back finds them', async () => {
  const { viewer, driving, after } = await driven();
  expect(await after(() => viewer.setup.change({ seed: 5 }))).toEqual({ waitsAt: 0, orders: [] });
  expect((await after(() => viewer.setup.change({ seed: 0 }))).waitsAt).toBe(6000);
  expect(await after(() => driving.stop())).toEqual({ waitsAt: null, orders: undefined });
});

test('a visit leaves the match that the user was playing alone', async () => {
  const { viewer, after } = await driven();
  const { takeover: _, ...plain } = viewer.setup.request.value;
  expect((await after(() => viewer.visit(plain, 0))).orders).toBeUndefined();
  expect((await after(() => viewer.setup.leaveVisit())).waitsAt).toBe(6000);
});

test('a name, a note or a comment leaves the orders in force', async () => {
  const { after } = await driven();
  const { file } = library.open.value;
  const blocks = file.blocks.map((block) => ({ ...block, comment: 'あとで' }));
  const edited = { ...file, name: '改名', notes: 'メモ', blocks };
  expect(await after(() => library.start(edited))).toEqual({ waitsAt: 6000, orders: [0, 3000] });
  expect(toasts.value).toEqual([]);
});

test('taking the other side over keeps the position, and can be undone', async () => {
  const { viewer, driving, after } = await driven();
  const position = () => viewer.shown.value?.replay.at(4000);
  const before = position();
  await after(() => driving.start('blue', 4001));
  expect([position(), viewer.shown.value?.summary.person?.side]).toEqual([before, 'blue']);
  expect(await after(() => driving.undo())).toEqual({ waitsAt: 6000, orders: [0, 3000] });
});

test.each<[string, (viewer: Viewer) => void]>([
  ['another seed', ({ setup }) => setup.change({ seed: 5 })],
  ['a swap', ({ setup }) => setup.swapSides()],
  ['other blocks', () => library.start({ ...library.open.value.file, blocks: [WAIT] })],
  ['playing the open strategy', ({ setup }) => setup.playOwn({ from: 'open' })],
  ['starting again', ({ driving }) => driving.start('red', 0)],
  ['stopping', ({ driving }) => driving.stop()],
])('a hand-played match is kept after %s, with a way back', async (_, leave) => {
  const { viewer, after } = await driven();
  const hash = viewer.shown.value?.summary.hash;
  expect((await after(() => leave(viewer))).waitsAt).not.toBe(6000);
  expect(await keptOrders(viewer)).toEqual([2]);
  expect(await after(() => toasts.value[0]?.action?.run())).toEqual({ waitsAt: 6000, orders: [0, 3000] });
  expect(viewer.shown.value?.summary.hash).toBe(hash);
});

test('undo changes the kept match, unless that was played to its end', async () => {
  const { viewer, driving, after } = await driven();
  await after(() => driving.undo());
  expect(await keptOrders(viewer)).toEqual([1]);
  await after(() => driving.handBack());
  await after(() => driving.undo());
  await after(() => driving.order(WAIT));
  expect([await keptOrders(viewer), toasts.value]).toEqual([[2, 1], []]);
});

test('the oldest match gives way at the limit', async () => {
  const { viewer } = await driven();
  for (let seed = 1; seed <= MOST_KEPT; seed++)
    viewer.handPlayed.keep({ ...viewer.setup.request.value, seed });
  expect(await keptOrders(viewer)).toHaveLength(MOST_KEPT);
  expect(viewer.handPlayed.holds(viewer.setup.request.value)).toBe(false);
});
