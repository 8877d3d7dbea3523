import '../testing/core';
import { expect, test } from 'vitest';
import { core } from '../core';
import { Viewer } from './viewer';

const WAIT = { do: 'wait', seconds: 3 };

/** Red is taken over from the start, and has been told twice to wait 3 s. */
async function driven() {
  const viewer = new Viewer(
    async (request) => core.recordMatch(request),
    () => {},
  );
  viewer.watch();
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
