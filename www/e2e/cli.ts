import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs the native CLI and gives its standard output. `SAKUSEN_BIN` names one that is already built. */
export function sakusen(...args: string[]): string {
  const built = process.env.SAKUSEN_BIN;
  return execFileSync(built ?? 'cargo', built ? args : ['run', '--quiet', '--', ...args], {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
}
