import { fileURLToPath } from 'node:url';
import { sakusen } from './cli';
import { expect, test } from './fixtures';

test('at least 1,000 matches have the same hashes natively and in the browser', async ({ page }) => {
  // The app has no button for the bench, so the page takes the bindings that the site was built from.
  await page.route('**/generated/*', (route) => {
    const name = route.request().url().split('/').at(-1);
    return route.fulfill({ path: fileURLToPath(new URL(`../src/generated/${name}`, import.meta.url)) });
  });
  await page.goto('./#/help');
  const inBrowser = await page.evaluate(async () => {
    const core = await import(new URL('generated/sakusen_web.js', location.href).href);
    await core.default();
    return core.bench();
  });
  const { signature, matches, model } = JSON.parse(sakusen('bench', '--json'));
  expect(matches).toBeGreaterThanOrEqual(1000);
  expect(signature).toMatch(/^[0-9a-f]{16,}$/);
  expect(inBrowser).toEqual({ signature, matches, model });
});
