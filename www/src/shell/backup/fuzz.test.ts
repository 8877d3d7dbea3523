import { expect, test, vi } from 'vitest';
import { isRefusal } from '../../base/core/problems';
import { Mutator, rounds } from '../../testing/mutations';
import { openOrigin, sample } from '../../testing/origin';
import { pack, unpack } from './archive';

vi.setConfig({ testTimeout: rounds(240_000) });

test('a backup with any contents is refused or restored, and the next backup can be restored', async () => {
  const { made, parts } = Object(await unpack(new Blob([sample('backup-1.sakusen')])));
  const [app, mutator] = [await openOrigin(), new Mutator(1)];
  const faults: string[] = [];
  let accepted = 0;
  for (let round = 0; round < rounds(100); round += 1) {
    const name = mutator.pick(Object.keys(parts));
    // Packed anew, since gzip's checksum would stop any damage to the file itself.
    const file = await pack({ made, parts: { [name]: mutator.value(parts[name]) } });
    try {
      const { merged } = await app.restoreBackup(file);
      for (const { failure } of merged) if (failure) faults.push(`${name}, round ${round}: ${failure.en}`);
      accepted += 1;
    } catch (thrown) {
      if (!isRefusal(thrown)) faults.push(`${name}, round ${round}: ${thrown}`);
    }
  }
  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(rounds(10));

  const next = await app.makeBackup();
  expect(next.held.filter(({ isWhole }) => !isWhole)).toEqual([]);
  const { merged } = await (await openOrigin()).restoreBackup(next.file);
  expect(merged.filter(({ failure }) => failure)).toEqual([]);
});
