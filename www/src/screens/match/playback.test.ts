import { effect } from '@preact/signals';
import { expect, test } from 'vitest';
import { Playback } from './playback';

/** A playback of 10 s at real speed, and a display whose frames the test hands out. */
function tenSeconds() {
  const waiting: ((now: number) => void)[] = [];
  const playback = new Playback((draw) => waiting.push(draw));
  playback.load(10_000, 0);
  playback.speed.value = 1;
  let now = 5000;
  const frame = (after = 20) => {
    now += after;
    for (const draw of waiting.splice(0)) draw(now);
    return playback.ms.value;
  };
  return { playback, frame, waiting };
}

test('playing moves by real time multiplied by the speed', () => {
  const { playback, frame } = tenSeconds();
  playback.play();
  expect([frame(), frame(), frame()]).toEqual([0, 20, 40]);
  playback.speed.value = 8;
  expect(frame()).toBe(200);
});

test('slow motion loses no fraction of a ms', () => {
  const { playback, frame } = tenSeconds();
  playback.speed.value = 0.25;
  playback.play();
  expect([frame(), frame(2), frame(2), frame(2), frame(2)]).toEqual([0, 0, 1, 1, 2]);
});

test('time spent paused or in a hidden tab is not played', () => {
  const { playback, frame } = tenSeconds();
  playback.play();
  frame();
  expect(frame(60_000)).toBe(250);
  playback.pause();
  frame();
  playback.play();
  expect(frame(200)).toBe(250);
});

test('playing stops at the end, asks for no more frames, and starts again from the beginning', () => {
  const { playback, frame, waiting } = tenSeconds();
  playback.seek(9990);
  playback.play();
  expect([frame(), frame()]).toEqual([9990, 10_000]);
  expect([playback.playing.value, waiting.length]).toEqual([false, 0]);
  playback.toggle();
  expect([frame(), playback.playing.value]).toEqual([0, true]);
});

test('many seeks within a frame are drawn once', () => {
  const { playback, frame, waiting } = tenSeconds();
  const drawn: number[] = [];
  effect(() => void drawn.push(playback.ms.value));
  for (const ms of [9000, 100, 4000]) playback.seek(ms);
  expect(waiting).toHaveLength(1);
  frame();
  expect(drawn).toEqual([0, 4000]);
});

test('a seek or a load stays within the replay', () => {
  const { playback, frame } = tenSeconds();
  playback.seek(-5);
  expect(frame()).toBe(0);
  playback.load(3000, 99_000);
  expect(playback.ms.value).toBe(3000);
});

test('a step pauses at the next or previous time, and past the last goes to the end', () => {
  const { playback, frame } = tenSeconds();
  const step = (direction: 1 | -1) => {
    playback.step([1000, 1001, 7000], direction);
    return frame();
  };
  playback.play();
  expect([step(1), step(1), step(1), step(1)]).toEqual([1000, 1001, 7000, 10_000]);
  expect([step(-1), step(-1), step(-1), step(-1)]).toEqual([7000, 1001, 1000, 0]);
  expect(playback.playing.value).toBe(false);
});

test('two steps within a frame go two steps', () => {
  const { playback, frame } = tenSeconds();
  playback.step([1000, 2000], 1);
  playback.step([1000, 2000], 1);
  expect(frame()).toBe(2000);
});

test('the speed stops at its slowest', () => {
  const { playback } = tenSeconds();
  for (let presses = 0; presses < 5; presses++) playback.changeSpeed(-1);
  expect(playback.speed.value).toBe(0.25);
  playback.changeSpeed(1);
  expect(playback.speed.value).toBe(0.5);
});
