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

/** A CSV of the app's without the conditions that it adds to the command line's. */
export function withoutConditions(csv: Buffer): string {
  const text = csv.toString();
  const count = text.slice(0, text.indexOf('\n')).split('"条件: ').length - 1;
  return text.replace(new RegExp(`(,"(?:[^"]|"")*"){${count}}\r\n`, 'g'), '\r\n');
}
