import '../../testing/core';
import { expect, test } from 'vitest';
import { problemsOf, type RulesFile } from '../../base/core';
import { fileOf } from '../../base/core/documents';
import { lang } from '../../base/i18n';
import { exampleDesign, inFull, robotName } from '../robots';
import { changesIn } from './changes';
import { ownSettings, parseStored, rememberSettings } from './remembered';
import { checkedSettings } from './settings';

const rules = (options: object) => ({ format: 'sakusen-rules', version: 1, ...options }) as RulesFile;

function refusalOf(action: () => unknown): string {
  try {
    action();
    return '';
  } catch (thrown) {
    return problemsOf(thrown)
      .map(({ path, message }) => `${path}: ${message.en}`)
      .join('\n');
  }
}

test('settings start at the defaults and are remembered', () => {
  expect(ownSettings.value).toEqual({});
  const settings = { blue_robot: 'robots/standard', rules: rules({ zone_room: 1 }), variation: 0 };
  rememberSettings(settings);
  expect(ownSettings.value).toEqual(settings);
});

test('stored settings that are damaged, out of range or newer are not used', () => {
  expect(parseStored('robocon', '{"version":1,"settings":{"variation":0.3}}')).toEqual({ variation: 0.3 });
  for (const text of [
    '{"version":1,"sett',
    'null',
    '{"version":1,"settings":{"variation":3}}',
    '{"version":2,"settings":{}}',
  ]) {
    expect(parseStored('robocon', text), text).toBeNull();
  }
});

test('a design that both drops and improves one thing is refused', () => {
  const check = (design: string) => refusalOf(() => checkedSettings('robocon', { red_robot: design }));
  expect(check('-weeds +drive')).toBe('');
  expect(check('-weeds +weeds')).toMatch(/red_robot/);
});

test('a file of another kind is refused by name', () => {
  const refusal = refusalOf(() => fileOf('robot', { kind: 'rules', file: rules({}) }));
  expect(refusal).toMatch(/holds rules.*a robot is needed/);
});

test('the example of a design is one that the core accepts, in both languages', () => {
  for (const language of ['ja', 'en'] as const) {
    lang.value = language;
    expect(inFull(exampleDesign())).toMatchObject({ without: ['herbicide'], boosted: ['weeds'] });
  }
});

test('a robot is called by its own name, or its design in proper spelling', () => {
  lang.value = 'ja';
  expect(robotName('robots/standard')).toBe('標準機');
  expect(robotName('-herbicide +weeds')).toBe('−除草剤 +雑草');
  expect(robotName({ format: 'sakusen-robot', version: 1 })).toBe('名前のない機体');
});

test('only what differs from the defaults is listed as a change', () => {
  lang.value = 'en';
  expect(changesIn({ rules: rules({ match_seconds: 180 }) })).toEqual([]);
  expect(changesIn({ variation: 0.07, rules: rules({ match_seconds: 90, keep_half_bloom: false }) })).toEqual(
    ['Robot variation: ±7%', expect.stringMatching(/: 90 s/), expect.stringMatching(/: no$/)],
  );
});
