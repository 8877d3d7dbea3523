import { expect, test } from 'vitest';
import type { EvaluationRequest } from '../../base/core';
import { refusal } from '../../base/core/problems';
import { type Found, Study } from './study';

const about = (curve: string) => ({ improve: { curve } }) as EvaluationRequest;
const found = (text: string) => ({ csv: { ja: text, en: text } }) as Found;

function study() {
  const runs: { signal: AbortSignal; end: (found: Found) => void; fail: (thrown: unknown) => void }[] = [];
  return { runs, it: new Study((_, signal) => new Promise((end, fail) => runs.push({ signal, end, fail }))) };
}

test('the answer to an earlier question is never shown for a later one', async () => {
  const { runs, it } = study();
  const asked = [it.ask(about('speed')), it.ask(about('grab'))];
  runs[1]?.end(found('grab'));
  runs[0]?.end(found('speed'));
  await Promise.all(asked);
  expect(runs.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  expect(it.state.value).toEqual({ is: 'done', ...found('grab') });
});

test('a question that was answered is not played again, but one that was stopped or failed is', async () => {
  const { runs, it } = study();
  void it.ask(about('speed'));
  it.stop();
  expect([it.state.value.is, runs[0]?.signal.aborted]).toEqual(['stopped', true]);

  const failing = it.ask(about('speed'));
  runs[1]?.fail(refusal({ ja: 'だめ', en: 'no' }));
  await failing;
  expect(it.state.value).toMatchObject({ is: 'failed', problems: [{ message: { en: 'no' } }] });

  const asked = it.ask(about('speed'));
  runs[2]?.end(found('speed'));
  await asked;
  it.stop();
  await it.ask(about('speed'));
  expect([it.state.value.is, runs.length]).toEqual(['done', 3]);
});
