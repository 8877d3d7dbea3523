import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Host } from '../../e2e/host';

export const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));

type Running = { address: string; stop(): unknown };

/** Starts each package as its user would, with `folder` as an empty folder to do that in. */
export const PACKAGES = {
  async site(): Promise<Running> {
    const host = await Host.start();
    host.sites.set('/~club/sakusen/', join(DIST, 'site'));
    return { address: `http://club.localhost:${host.port}/~club/sakusen/`, stop: () => host.stop() };
  },

  async file(folder: string): Promise<Running> {
    mkdirSync(folder, { recursive: true });
    const copy = join(folder, '作戦 (1).html');
    copyFileSync(join(DIST, 'sakusen.html'), copy);
    return { address: pathToFileURL(copy).href, stop() {} };
  },

  async binary(folder: string): Promise<Running> {
    const binary = process.env.SAKUSEN_BIN;
    if (!binary) throw new Error('Set SAKUSEN_BIN to a binary with the app inside.');
    mkdirSync(folder, { recursive: true });
    const options = ['--no-open', '--json', '--port', String(await freePort())];
    const server = spawn(binary, ['serve', ...options], {
      cwd: folder,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const ended = once(server, 'exit');
    const [said] = await Promise.race([once(server.stdout, 'data'), ended]);
    if (server.exitCode !== null) throw new Error('`sakusen serve` did not start.');
    return { address: JSON.parse(said).address, stop: () => server.kill() && ended };
  },
};

async function freePort(): Promise<number> {
  const host = await Host.start();
  const { port } = host;
  host.stop();
  return port;
}
