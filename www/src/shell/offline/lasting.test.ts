import { expect, test } from 'vitest';
import { placeOf } from './lasting';

const APPLE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)';
const ANDROID = 'Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0';

test.each([
  [`${APPLE} Version/16.4 Mobile/15E148 Safari/604.1`, false, 'safari'],
  [`${APPLE} CriOS/130.0 Mobile/15E148 Safari/604.1`, false, 'safari'],
  [`${APPLE} Version/16.4 Mobile/15E148 Safari/604.1`, true, 'apple-app'],
  [`${APPLE} Mobile/15E148 Safari Line/15.12.1`, false, 'line'],
  [`${ANDROID} Mobile Safari/537.36 Line/15.20.1/IAB`, false, 'line'],
  [`${ANDROID} Mobile Safari/537.36`, true, 'other'],
  ['Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0', false, 'other'],
])('%s, installed: %s, is %s', (userAgent, isInstalled, place) => {
  expect(placeOf(userAgent, isInstalled)).toBe(place);
});
